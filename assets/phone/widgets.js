// Controls that several screens share.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { listed, signed } from "./words/language.js";

/**
 * @param {string} name @param {import("./dom.js").Child | import("./dom.js").Child[]} content
 * @param {() => void} onclick @param {string} [role] @param {import("./dom.js").Attributes} [more]
 */
export function button(name, content, onclick, role = "plain", more = {}) {
  return h(`button.${role}`, { type: "button", key: name, name, onclick, ...more }, content);
}

/**
 * @param {import("./art.js").Icon} name Its icon's too.
 * @param {string} label @param {() => void} onclick
 * @param {import("./dom.js").Attributes} [more]
 */
export function tool(name, label, onclick, more = {}) {
  return button(name, icon(name), onclick, "tool", { "aria-label": label, ...more });
}

/**
 * @param {string} name @param {string} value @param {(typed: string) => void} keep
 * @param {import("./dom.js").Attributes} more
 */
export function field(name, value, keep, more) {
  const oninput = (/** @type {Event} */ event) =>
    keep(/** @type {HTMLInputElement} */ (event.target).value);
  return h("input", { key: name, name, value, oninput, ...more });
}

/** @param {string} role @param {() => void} submit @param {import("./dom.js").Child[]} children */
export function form(role, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h(`form.${role}`, { onsubmit, novalidate: true }, children);
}

/** @param {number} value */
export function points(value) {
  return h("span.points", { states: { loss: value < 0, gain: value > 0 } }, signed(value));
}

/** In its own direction, so that a long one loses its end and not its start. A pair's names are a
 * list, which runs the way that the page does. @param {string} name */
export function nameLabel(name) {
  return h("b.name", name.includes(listed(["", ""])) ? {} : { dir: "auto" }, name);
}
