// At a table, Back must not leave the page. One more history entry stands guard: each step back
// from it is undone, and handed to the page as a request.

const GUARD = "at the table";

let guarding = false;
let onGuard = history.state === GUARD;

/** @param {() => void} back */
export function onBack(back) {
  addEventListener("popstate", () => {
    // A new fragment is a QR code that was scanned again, and not a step back.
    const steppedBack = onGuard && history.state !== GUARD && !location.hash;
    onGuard = history.state === GUARD;
    if (!steppedBack) return;
    if (!guarding) return history.back();
    // Chrome lets Back skip an entry that was pushed with no tap, so the old one is used again.
    history.forward();
    back();
  });
}

/** @param {boolean} wanted */
export function guardHistory(wanted) {
  const begins = wanted && !guarding;
  guarding = wanted;
  if (!begins || history.state === GUARD) return;
  // The code or the secret need not stay in the address bar or the browser's history.
  history.replaceState(null, "", location.pathname);
  history.pushState(GUARD, "");
  onGuard = true;
}
