// At a table, Back must not leave the page. One more history entry stands guard: each step back
// from it is undone, and handed to the page as a request.

const GUARD = "at the table";

let guarding = false;

/** @param {() => void} back */
export function onBack(back) {
  addEventListener("popstate", () => {
    if (!guarding || history.state === GUARD) return;
    // A new fragment is a QR code that was scanned again, and not a step back.
    if (location.hash) return;
    // Chrome lets Back skip an entry that was pushed with no tap, so the old one is used again.
    history.forward();
    back();
  });
}

/** @param {boolean} wanted */
export function guardHistory(wanted) {
  if (wanted === guarding) return;
  guarding = wanted;
  if (wanted && history.state !== GUARD) {
    // The code need not stay in the address bar or the browser's history.
    history.replaceState(null, "", "/");
    history.pushState(GUARD, "");
  } else if (!wanted && history.state === GUARD) {
    history.back();
  }
}
