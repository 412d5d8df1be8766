// The moves of the game with their variations and comments, and the ways to step through them.

import { h, isShortcut } from "../../lib/dom.js";
import { outcomeText } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { t as shared } from "../../ui/messages.js";
import { t } from "./messages.js";

/**
 * @typedef {import("./tree.js").TreeNode} TreeNode
 * @typedef {import("./tree.js").GameTree} GameTree
 * @typedef {(node: TreeNode) => TreeNode | null | undefined} Step
 */

/** @type {Record<string, Step>} */
const STEPS = {
  first: (node) => node.path()[0]?.parent,
  previous: (node) => node.parent,
  next: (node) => node.children[0],
  last: (node) => node.children[0]?.last(),
  above: (node) => sibling(node, -1),
  below: (node) => sibling(node, 1),
};
/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
/** @type {Record<string, string>} These scroll the page unless the focus is on a move. */
const KEYS_IN_TREE = { ...KEYS, ArrowUp: "above", ArrowDown: "below" };

export class TreeView {
  #moves = h("div", { class: "study-tree", role: "group", "aria-label": t("moves") });
  /** @type {TreeNode | null} */
  #node = null;

  /**
   * @param {object} host
   * @param {AbortSignal} host.signal
   * @param {(node: TreeNode) => void} host.goTo
   * @param {() => void} host.promote
   * @param {() => void} host.remove
   */
  constructor({ signal, goTo, promote, remove }) {
    this.goTo = goTo;
    this.steppers = /** @type {const} */ (["first", "previous", "next", "last"]).map((name) => ({
      name,
      element: button(shared(`moves.${name}`), () => this.#step(name), {
        icon: name,
        iconOnly: true,
      }),
    }));
    this.promote = button(t("promote"), promote, { icon: "promote", iconOnly: true });
    this.remove = button(t("remove"), remove, { icon: "trash", iconOnly: true });
    const buttons = [...this.steppers.map(({ element }) => element), this.promote, this.remove];
    this.element = h("div", {}, h("div", { class: "study-steps" }, ...buttons), this.#moves);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /**
   * @param {GameTree} tree
   * @param {TreeNode} current
   * @param {Set<TreeNode>} mistakes
   */
  show(tree, current, mistakes) {
    this.#node = current;
    const hadFocus = this.#moves.contains(document.activeElement);
    /** @type {(node: TreeNode, numbered: boolean) => HTMLElement} */
    const moveButton = (node, numbered) =>
      h(
        "button",
        {
          type: "button",
          class: `study-move notation${mistakes.has(node) ? " is-mistake" : ""}`,
          tabindex: node === current ? "0" : "-1",
          "aria-current": node === current && "step",
          onclick: () => this.goTo(node),
        },
        numbered && h("span", { class: "study-number" }, `${tree.number(node.ply)} `),
        node.parent ? node.move + (node.mark || (mistakes.has(node) ? "?" : "")) : t("start"),
      );
    const ending = tree.declaredAt(tree.root.last());
    this.#moves.replaceChildren(
      moveButton(tree.root, false),
      ...comment(tree.root.comment),
      ...line(tree, tree.root.children[0], moveButton),
      ...comment(ending ? outcomeText(ending.result, ending.reason) : ""),
    );
    for (const { name, element } of this.steppers) setEnabled(element, STEPS[name]?.(current));
    setEnabled(this.promote, current.branch());
    setEnabled(this.remove, current.parent);
    this.#reveal(hadFocus);
  }

  focus() {
    this.#reveal(true);
  }

  /**
   * Scroll only the list: on a phone, scrolling the page would take the board out of sight.
   * @param {boolean} focus
   */
  #reveal(focus) {
    const current = this.#moves.querySelector("[aria-current]");
    if (!(current instanceof HTMLElement)) return;
    this.#moves.scrollTop = current.offsetTop - this.#moves.clientHeight / 2 + 16;
    if (focus) current.focus({ preventScroll: true });
  }

  /** @param {string} name */
  #step(name) {
    const target = this.#node && STEPS[name]?.(this.#node);
    if (target) this.goTo(target);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const name = (this.#moves.contains(document.activeElement) ? KEYS_IN_TREE : KEYS)[event.key];
    if (!name || !isShortcut(event)) return;
    event.preventDefault();
    this.#step(name);
  }
}

/**
 * A button that is really disabled would drop the keyboard's focus at the end of a line.
 * @param {HTMLElement} element
 * @param {unknown} enabled
 */
function setEnabled(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {TreeNode} node
 * @param {number} offset
 */
function sibling(node, offset) {
  const fork = node.path().findLast(({ parent }) => (parent?.children.length ?? 0) > 1);
  const siblings = fork?.parent?.children ?? [];
  return fork && siblings[siblings.indexOf(fork) + offset];
}

/** @param {string} text */
function comment(text) {
  return text ? [h("span", { class: "study-comment" }, text)] : [];
}

/**
 * @param {GameTree} tree
 * @param {TreeNode | undefined} first
 * @param {(node: TreeNode, numbered: boolean) => HTMLElement} moveButton
 * @returns {Element[]}
 */
function line(tree, first, moveButton) {
  const parts = [];
  let interrupted = true;
  for (let node = first; node; node = node.children[0]) {
    const [leader, ...others] = node.parent?.children ?? [];
    const variations = (leader === node ? others : []).map((other) =>
      h("div", { class: "study-variation" }, ...line(tree, other, moveButton)),
    );
    const numbered = interrupted || tree.player(node.ply) === 1;
    parts.push(...comment(node.intro), moveButton(node, numbered), ...comment(node.comment));
    parts.push(...variations);
    interrupted = variations.length > 0 || node.comment !== "";
  }
  return parts;
}
