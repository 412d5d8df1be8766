/** The moves of a game with their variations and comments, and the ways to step through them. */

import { h, isShortcut, setChildren } from "../../lib/dom.js";
import { moveText, outcomeText } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { t as shared } from "../../ui/messages.js";
import { t } from "./messages.js";

/**
 * @typedef {import("./node.js").TreeNode} TreeNode
 * @typedef {import("./tree.js").GameTree} GameTree
 * @typedef {(node: TreeNode, numbered: boolean) => HTMLElement} MoveButton
 */

/** @type {Record<string, (node: TreeNode) => TreeNode | null | undefined>} */
const STEPS = {
  first: (node) => node.path()[0]?.parent,
  previous: (node) => node.parent,
  next: (node) => node.children[0],
  last: (node) => node.children[0]?.last(),
  above: (node) => sibling(node, -1),
  below: (node) => sibling(node, 1),
};
const BUTTONS = /** @type {const} */ (["first", "previous", "next", "last"]);
/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
/** @type {Record<string, string>} These scroll the page unless the focus is on a move. */
const KEYS_IN_TREE = { ...KEYS, ArrowUp: "above", ArrowDown: "below" };

/** Its host places `steps` and `moves`, and calls `show` again after each `goTo`. */
export class TreeView {
  moves = h("div", { class: "tree-moves", role: "group", "aria-label": t("moves") });
  /** @type {TreeNode | null} */
  #node = null;
  #goTo;
  #buttons = BUTTONS.map((name) =>
    button(shared(`moves.${name}`), () => this.#step(name), { icon: name, iconOnly: true }),
  );
  steps = h("div", { class: "tree-steps", "data-repeatable": true }, this.#buttons);

  /**
   * @param {object} host
   * @param {(node: TreeNode) => void} host.goTo
   * @param {EventTarget} host.keys where the arrow keys are heard
   * @param {AbortSignal} host.signal
   */
  constructor({ goTo, keys, signal }) {
    this.#goTo = goTo;
    keys.addEventListener("keydown", (event) => this.#press(/** @type {KeyboardEvent} */ (event)), {
      signal,
    });
  }

  /**
   * @param {GameTree} tree
   * @param {TreeNode} current
   * @param {Map<TreeNode, string>} [marks] a review's, shown where the author gave none
   */
  show(tree, current, marks = new Map()) {
    this.#node = current;
    const hadFocus = this.#hasFocus;
    /** @type {MoveButton} */
    const moveButton = (node, numbered) =>
      h(
        "button",
        {
          type: "button",
          class: `tree-move notation${marks.has(node) ? " is-mistake" : ""}`,
          tabindex: node === current ? "0" : "-1",
          "aria-current": node === current && "step",
          "data-repeatable": true,
          onclick: () => this.#goTo(node),
        },
        numbered && h("span", { class: "tree-number" }, `${tree.number(node)} `),
        node.parent ? moveText(node.move) + (node.mark || marks.get(node) || "") : t("start"),
      );
    setChildren(
      this.moves,
      moveButton(tree.root, false),
      remarks(tree, tree.root),
      line(tree, tree.root.children[0], moveButton),
    );
    // A button that is really disabled would drop the keyboard's focus at the end of a line.
    for (const [index, name] of BUTTONS.entries()) {
      this.#buttons[index].setAttribute("aria-disabled", `${!STEPS[name](current)}`);
    }
    this.#reveal(hadFocus);
  }

  focus() {
    this.#reveal(true);
  }

  get #hasFocus() {
    return this.moves.querySelector(":focus") !== null;
  }

  /**
   * Scroll only the list: on a phone, scrolling the page would take the board out of sight.
   * @param {boolean} focus
   */
  #reveal(focus) {
    const current = this.moves.querySelector("[aria-current]");
    if (!(current instanceof HTMLElement)) return;
    const middle = current.offsetTop + current.offsetHeight / 2;
    this.moves.scrollTop = middle - this.moves.clientHeight / 2;
    if (focus) current.focus({ preventScroll: true });
  }

  /** @param {string} name */
  #step(name) {
    const target = this.#node && STEPS[name](this.#node);
    if (target) this.#goTo(target);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const name = (this.#hasFocus ? KEYS_IN_TREE : KEYS)[event.key];
    if (!name || !isShortcut(event)) return;
    event.preventDefault();
    this.#step(name);
  }
}

/** @param {TreeNode} node @param {number} offset */
function sibling(node, offset) {
  const fork = node
    .path()
    .reverse()
    .find(({ parent }) => parent && parent.children.length > 1);
  const siblings = fork?.parent?.children ?? [];
  return fork && siblings[siblings.indexOf(fork) + offset];
}

/** @param {string} text */
function comment(text) {
  return text ? [h("span", { class: "tree-comment" }, text)] : [];
}

/** @param {GameTree} tree @param {TreeNode} node */
function remarks({ start }, { comment: text, declared }) {
  const ending = declared ? outcomeText(declared.result, declared.reason, start.rules) : "";
  return [...comment(text), ...comment(ending)];
}

/** @param {GameTree} tree @param {TreeNode | undefined} first @param {MoveButton} moveButton @returns {Element[]} */
function line(tree, first, moveButton) {
  const parts = [];
  let interrupted = true;
  for (let node = first; node; node = node.children[0]) {
    const numbered = interrupted || tree.number(node).endsWith(".");
    const variations = node
      .variations()
      .map((other) => h("div", { class: "tree-variation" }, line(tree, other, moveButton)));
    const after = [...remarks(tree, node), ...variations];
    parts.push(...comment(node.intro), moveButton(node, numbered), ...after);
    interrupted = after.length > 0;
  }
  return parts;
}
