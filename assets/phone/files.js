// What the page fetches from its host, besides its own code and pictures.

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** Once for each path, unless it fails. @param {string} path */
export function fetchJson(path) {
  const json = fetched.get(path) ?? fetch(path).then((response) => response.json());
  fetched.set(path, json);
  json.catch(() => fetched.delete(path));
  return json;
}

export const figures = /** @type {Figures} */ ({});

export async function loadFigures() {
  Object.assign(figures, await fetchJson("/figures.json"));
}
