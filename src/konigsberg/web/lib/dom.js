/** Making elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function s(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace an element's children, leaving out those that are false or null.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function setChildren(element, ...children) {
  element.replaceChildren();
  fill(element, null, children);
}

/**
 * Change a text only if it differs, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Give an element attributes and children. An attribute that is a function is a listener.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes | null | undefined} attributes
 * @param {(Child | Child[])[]} [children]
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, name.startsWith("aria-") ? "true" : "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child !== false && child != null)
      element.append(child instanceof Node ? child : `${child}`);
  }
  return element;
}

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  const url = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {string} text @returns {Promise<boolean>} whether it was copied */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages on plain HTTP, as on a home network, have only the older way.
    const focused = document.activeElement;
    const area = h("textarea", { class: "visually-hidden", readonly: true }, text);
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/**
 * Whether a key press is free to be a shortcut: no field, dialog or chord has it.
 * @param {KeyboardEvent} event
 * @param {Element} [owner] in a shadow root, it hears only the keys pressed in that root
 */
export function isShortcut(event, owner) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (owner && !event.composedPath().includes(owner.getRootNode())) return false;
  if (rootOf(owner).querySelector("dialog[open]")) return false;
  const fields = "input:not([type=checkbox]), textarea, select, [contenteditable]";
  return !targetOf(event)?.closest(fields);
}

/** The element that an event happened to, even inside a shadow root. @param {Event} event */
export function targetOf(event) {
  const [target] = event.composedPath();
  return target instanceof Element ? target : null;
}

/** Whether the focus is on the element or inside it. @param {Element} element */
export function hasFocus(element) {
  return element.contains(rootOf(element).activeElement);
}

/** @param {Element} [element] */
function rootOf(element) {
  const root = element?.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
