/** One move of a game with variations, and all that follows it. */

/** @typedef {import("./ending.js").Ending} Ending */

export class TreeNode {
  /** @type {TreeNode[]} The first goes on with this line; the rest are variations. */
  children = [];
  /** @type {Ending | null} A resignation, a loss on time or an agreed draw after this move. */
  declared = null;
  ply = 0;

  /**
   * @param {TreeNode | null} parent
   * @param {{move: string, mark?: string, comment?: string, intro?: string}} ply
   */
  constructor(parent, { move, mark = "", comment = "", intro = "" }) {
    this.parent = parent;
    if (parent) this.ply = parent.ply + 1;
    this.move = move;
    this.mark = mark;
    this.comment = comment;
    this.intro = intro;
    parent?.children.push(this);
  }

  /** The nodes from the first move to this one. */
  path() {
    const nodes = [];
    for (let node = /** @type {TreeNode} */ (this); node.parent; node = node.parent) {
      nodes.push(node);
    }
    return nodes.reverse();
  }

  moves() {
    return this.path().map((node) => node.move);
  }

  /** Where this line ends. */
  last() {
    let node = /** @type {TreeNode} */ (this);
    while (node.children[0]) node = node.children[0];
    return node;
  }

  /** The first move of the variation that holds this node; nothing on the main line. */
  branch() {
    return this.path()
      .reverse()
      .find((node) => node.parent?.children[0] !== node);
  }

  /** The lines played instead of this move, where it is the first of them. */
  variations() {
    const [leader, ...others] = this.parent?.children ?? [];
    return leader === this ? others : [];
  }

  /** This node and all below it, the nearest first. */
  subtree() {
    const nodes = [/** @type {TreeNode} */ (this)];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }

  /** This node, or the last before it that has not been removed. */
  surviving() {
    const removed = this.path().find((node) => !node.parent?.children.includes(node));
    return removed?.parent ?? this;
  }

  promote() {
    const branch = this.branch();
    branch?.remove();
    branch?.parent?.children.unshift(branch);
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((each) => each !== this);
  }
}
