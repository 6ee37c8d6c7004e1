// What only https allows: the page on the home screen, and a store that the browser does not clear.

/** Lets a reload show the last table while the relay is down. */
export function installWorker() {
  // @ts-expect-error The checker's DOM has no Trusted Types. This policy can yield only one URL.
  const policy = window.trustedTypes?.createPolicy("worker", {
    createScriptURL: () => "/worker.js",
  });
  navigator.serviceWorker?.register(policy?.createScriptURL("") ?? "/worker.js").catch(() => {});
}

/** Firefox would ask the player, which is not worth it for play chips. */
export function keepStore() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}
