// Screens are described afresh from the state, and the document is patched to match. An element
// that stays is kept, so a tap, the focus or half-typed text outlives a message from the table.
// A string only ever becomes a text node.

/** @typedef {Tag | string | false | null | undefined} Child */
/** @typedef {Record<string, unknown>} Attributes */

export class Tag {
  /** @param {string} selector @param {Attributes} attributes @param {Child[]} children */
  constructor(selector, attributes, children) {
    const [name, ...classes] = selector.split(".");
    const { key, states = {}, ...rest } = attributes;
    const active = Object.entries(Object(states)).flatMap(([state, on]) => (on ? [state] : []));
    this.name = name || "div";
    /** An element is replaced, and so animated again, when this changes. */
    this.identity = `${selector} ${key}`;
    /** @type {Attributes} */
    this.attributes = { ...rest, class: [...classes, ...active].join(" ") || null };
    this.children = children;
  }
}

/**
 * Describes an element, as in `h("p.small", { id: "x" }, "text")`. Among the attributes, `key`
 * tells it from others, `states` turns classes on, and `vars` sets custom properties.
 * @param {string} selector
 * @param {(Attributes | Child | Child[])[]} parts
 */
export function h(selector, ...parts) {
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  return new Tag(selector, Object(attributes), /** @type {Child[]} */ (parts.flat()));
}

/** @type {WeakMap<Node, Tag>} */
const described = new WeakMap();

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = child instanceof Tag ? element(old, child) : text(old, child || "");
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node | undefined} old @param {string} words */
function text(old, words) {
  return old instanceof Text && old.data === words ? old : new Text(words);
}

/** @param {Node | undefined} old @param {Tag} tag */
function element(old, tag) {
  const same = old instanceof HTMLElement && described.get(old)?.identity === tag.identity;
  const node = same ? old : document.createElement(tag.name);
  const before = described.get(node)?.attributes ?? {};
  for (const name of Object.keys({ ...before, ...tag.attributes })) {
    if (before[name] !== tag.attributes[name]) assign(node, name, tag.attributes[name]);
  }
  described.set(node, tag);
  patch(node, tag.children);
  return node;
}

/** @param {HTMLElement} node @param {string} name @param {unknown} value */
function assign(node, name, value) {
  if (name === "vars") {
    for (const [key, each] of Object.entries(Object(value))) {
      node.style.setProperty(`--${key}`, String(each));
    }
  } else if (name.startsWith("on")) {
    const handle = (/** @type {Event} */ event) => {
      if (typeof value === "function") value(event);
      redraw();
    };
    Reflect.set(node, name, handle);
  } else if (name === "value" && node instanceof HTMLInputElement) {
    if (node.value !== value) node.value = String(value);
  } else if (value === null || value === undefined || value === false) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value === true ? "" : String(value));
  }
}

let draw = () => {};
let due = false;

/** @param {() => void} everything */
export function drawWith(everything) {
  draw = everything;
  redraw();
}

/** Once a frame at most. Every handler given to `h` is followed by one. */
export function redraw() {
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    draw();
  });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
