/** Buttons and form fields. */

import { h, setChildren } from "../lib/dom.js";
import { icon } from "./icons.js";

/** @typedef {import("../lib/dom.js").Attributes} Attributes */
/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {{icon?: import("./icons.js").IconName, kind?: "primary" | "quiet" | "danger", iconOnly?: boolean} & Attributes} Look */
/** @typedef {readonly (readonly string[])[]} Choices each a value and its label */

let groups = 0;

/** @param {string} label @param {Look} look @returns {[Attributes, ...Child[]]} */
function dressed(label, { icon: name, kind, iconOnly, ...attributes }) {
  const classes = ["button", kind, iconOnly && "icon-only", attributes.class].filter(Boolean);
  const naming = iconOnly ? { "aria-label": label, title: label } : {};
  return [
    { ...naming, ...attributes, class: classes.join(" ") },
    name && icon(name),
    !iconOnly && h("span", null, label),
  ];
}

/** @param {string} label @param {((event: MouseEvent) => unknown) | null} onclick @param {Look} [look] */
export function button(label, onclick, look = {}) {
  return h("button", ...dressed(label, { type: "button", onclick, ...look }));
}

/** @param {string} label @param {string} href @param {Look} [look] */
export function linkButton(label, href, look = {}) {
  return h("a", ...dressed(label, { href, ...look }));
}

/** @param {Child | Child[]} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", null, label), control);
}

/** @param {Choices} choices @param {string} value @param {(value: string) => unknown} [onchange] @param {Attributes} [attributes] */
export function select(choices, value, onchange, attributes) {
  const control = h("select", attributes);
  setChoices(control, choices, value);
  control.addEventListener("change", () => onchange?.(control.value));
  return control;
}

/** @param {HTMLSelectElement} control @param {Choices} choices @param {string} value @param {string} [fallback] if the value is no choice */
export function setChoices(control, choices, value, fallback = value) {
  const options = choices.map(([key, label]) => h("option", { value: key }, label));
  setChildren(control, options);
  control.value = choices.some(([key]) => key === value) ? value : fallback;
}

/** A checkbox for a stored preference. @param {string} label @param {{read: () => boolean, write: (on: boolean) => unknown}} preference */
export function switchFor(label, preference) {
  return checkbox(label, preference.read(), preference.write);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} [onchange] */
export function checkbox(label, checked, onchange) {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => onchange?.(box.checked));
  return h("label", { class: "checkbox" }, box, h("span", null, label));
}

/**
 * Radio buttons in a row.
 * @param {string} legend
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: any) => unknown} onchange
 */
export function segmented(legend, choices, value, onchange) {
  const name = `segmented-${groups++}`;
  const options = choices.map(([key, label]) => {
    const radio = { type: "radio", name, value: key, checked: key === value };
    return h(
      "label",
      null,
      h("input", { ...radio, onchange: () => onchange(key) }),
      h("span", null, label),
    );
  });
  return h("fieldset", { class: "segmented" }, h("legend", null, legend), h("div", null, options));
}

/** Word of what went wrong. It shows only while it has text. @param {string} [text] */
export function complaint(text) {
  return h("p", { class: "notice bad", role: "alert" }, text);
}
