// The link that invites a relative from afar, as net/invitation.py reads it.

/** The page has come through a relay or a tunnel, where the six digits do not work. */
export const IS_FAR = location.protocol === "https:" || location.pathname.startsWith("/t/");

// Some chat apps add a query of their own, and some escape the "#".
const WHOLE =
  /(https?:\/\/[^/?#@]+)(\/t\/[\da-f]+)\/?(?:\?[^#]*)?(?:#|%23)([\da-f]{64})([\da-f]{32})/g;

/** @typedef {{ link: string, origin: string, path: string, key: string, secret: string }} Invitation */

/** Finds the last whole invitation among a chat's words, which is the newest.
 * @param {string} pasted @returns {Invitation | null} */
export function findInvitation(pasted) {
  const words = pasted.replace(/[\s\p{Cf}]/gu, "").toLowerCase();
  const found = [...words.matchAll(WHOLE)].pop();
  if (!found) return null;
  const [, origin, path, key, secret] = found;
  return { link: `${origin}${path}#${key}${secret}`, origin, path, key, secret };
}

/** Returns where on this page's server a table is called. @param {string | undefined} link */
export function pathOf(link) {
  return findInvitation(link ?? "")?.path ?? "/";
}
