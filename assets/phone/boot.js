// Runs before all else, and says so if the page cannot start. It is not a module, and its syntax is
// older than the rest's, so that an old browser can read it.

{
  const root = document.documentElement;
  // These came last of all that the page needs: in Safari 15.4, Chrome 108 and Firefox 101.
  const modern =
    "HTMLDialogElement" in window && "at" in Array.prototype && CSS.supports("height", "1dvh");
  if (!modern) root.setAttribute("data-trouble", "old");

  addEventListener(
    "error",
    ({ target }) => {
      const needed =
        target === window ||
        (target instanceof Element && target.matches("script, [rel=stylesheet]"));
      if (modern && needed) root.setAttribute("data-trouble", "broken");
    },
    true,
  );

  // The link works without this, but a reload keeps the code that is in the address.
  addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    location.reload();
  });
}
