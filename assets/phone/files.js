// What the page fetches from its host. Every file's address begins with the edition, which changes
// whenever any file does, so the browser keeps each one and never mixes two editions.

export const EDITION = new URL("..", import.meta.url).pathname;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @param {string} path */
export function served(path) {
  return EDITION + path;
}

/** Once for each path, unless it fails. @param {string} path */
export function fetchJson(path) {
  const json = fetched.get(path) ?? fetch(served(path)).then((response) => response.json());
  fetched.set(path, json);
  json.catch(() => fetched.delete(path));
  return json;
}

export const figures = /** @type {Figures} */ ({});

export async function loadFigures() {
  Object.assign(figures, await fetchJson("figures.json"));
}

/** The page may have come from the browser's cache, or have outlived an update of its host. */
export async function reloadIfOutdated() {
  try {
    const response = await fetch("/", { cache: "no-cache" });
    if (response.ok && !(await response.text()).includes(EDITION)) location.reload();
  } catch {
    // The host is down, and is asked again when it answers.
  }
}
