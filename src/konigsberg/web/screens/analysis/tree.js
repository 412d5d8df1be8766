// A game with its variations. It knows no rules: every move that enters it came from the server.

/**
 * @typedef {object} Ply
 * @property {string} move
 * @property {string} [mark]
 * @property {string} [comment]
 * @property {string} [intro]
 * @property {Ply[][]} [variations] Lines played instead of this move.
 *
 * @typedef {object} GameRecord As the record routes give and take it.
 * @property {string} rules
 * @property {string} position
 * @property {Record<string, string>} tags
 * @property {string} comment
 * @property {Ply[]} plies
 * @property {string} result
 * @property {string | null} reason
 */

/** The endings that the moves do not show. */
const DECLARED = new Set([
  ...["1-0", "0-1"].flatMap((result) => [`${result} resignation`, `${result} time`]),
  "1/2-1/2 agreement",
]);

/** @param {{result: string, reason: string | null}} ending */
export function isDeclared({ result, reason }) {
  return DECLARED.has(`${result} ${reason}`);
}

export class TreeNode {
  /** @type {TreeNode[]} The first goes on with this line; the rest are variations. */
  children = [];
  ply = 0;

  /**
   * @param {TreeNode | null} parent
   * @param {Ply} ply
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
    return this.path().findLast((node) => node.parent?.children[0] !== node);
  }

  /** This node and all below it. */
  size() {
    const nodes = [/** @type {TreeNode} */ (this)];
    for (const node of nodes) nodes.push(...node.children);
    return nodes.length;
  }

  promote() {
    const branch = this.branch();
    branch?.remove();
    branch?.parent?.children.unshift(branch);
  }

  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }
}

export class GameTree {
  /** @param {GameRecord} record */
  constructor({ rules, position, tags, comment, plies, result, reason }) {
    this.rules = rules;
    this.start = position;
    this.tags = { ...tags };
    this.root = new TreeNode(null, { move: "", comment });
    grow(this.root, plies);
    this.ending = { result, reason, node: this.root.last() };
  }

  /**
   * The resignation, loss on time or agreed draw that ends the main line at this node.
   * @param {TreeNode} node
   */
  declaredAt(node) {
    const ending = this.#standingEnding;
    return ending?.node === node && isDeclared(ending) ? ending : null;
  }

  /** The record's result holds until its main line is changed. */
  get #standingEnding() {
    return this.ending.node === this.root.last() ? this.ending : null;
  }

  /**
   * The node that these moves lead to, added if it is new.
   * @param {TreeNode} from
   * @param {string[]} moves
   */
  follow(from, moves) {
    let node = deepestMatch(from, moves, from.ply);
    const rest = moves.slice(node.ply - from.ply);
    // Looking past a resignation must not change the game, so it goes into a variation.
    if (rest.length && node.parent && this.declaredAt(node)) {
      const twin = node.parent.children.slice(1).find(({ move }) => move === node.move);
      if (twin) return this.#followOn(twin, rest);
      node = new TreeNode(node.parent, { move: node.move });
    }
    return this.#followOn(node, rest);
  }

  /**
   * @param {TreeNode} from
   * @param {string[]} moves
   */
  #followOn(from, moves) {
    return moves.reduce(
      (node, move) =>
        node.children.find((child) => child.move === move) ?? new TreeNode(node, { move }),
      from,
    );
  }

  /**
   * The player who makes this move of the game, counting from 1.
   * @param {number} ply
   * @returns {1 | 2}
   */
  player(ply) {
    return (ply + this.#offset) % 2 ? 1 : 2;
  }

  /**
   * "3." or "3…".
   * @param {number} ply
   */
  number(ply) {
    return `${Math.ceil((ply + this.#offset) / 2)}${this.player(ply) === 1 ? "." : "…"}`;
  }

  get #offset() {
    return this.start.includes("/2/") ? 1 : 0;
  }

  /**
   * The game up to a node, as routes and links take it.
   * @param {TreeNode} node
   */
  game(node) {
    return { rules: this.rules, start: this.start, moves: node.moves() };
  }

  /** @returns {GameRecord} */
  record() {
    const ending = this.#standingEnding;
    return {
      rules: this.rules,
      position: this.start,
      tags: this.tags,
      comment: this.root.comment,
      plies: pliesFrom(this.root.children[0]),
      result: ending?.result ?? "*",
      reason: ending?.reason ?? null,
    };
  }
}

/**
 * @param {TreeNode} from
 * @param {Ply[]} plies
 */
function grow(from, plies) {
  let parent = from;
  for (const ply of plies) {
    const node = new TreeNode(parent, ply);
    for (const variation of ply.variations ?? []) grow(parent, variation);
    parent = node;
  }
}

/**
 * @param {TreeNode | undefined} first
 * @returns {Ply[]}
 */
function pliesFrom(first) {
  const plies = [];
  for (let node = first; node; node = node.children[0]) {
    const { move, mark, comment, intro } = node;
    const [leader, ...others] = node.parent?.children ?? [];
    const variations = leader === node ? others.map(pliesFrom) : [];
    plies.push({ move, mark, comment, intro, variations });
  }
  return plies;
}

/**
 * Two variations may begin with the same move, so each is tried.
 * @param {TreeNode} node
 * @param {string[]} moves
 * @param {number} firstPly
 * @returns {TreeNode}
 */
function deepestMatch(node, moves, firstPly) {
  return node.children
    .filter((child) => child.move === moves[node.ply - firstPly])
    .map((child) => deepestMatch(child, moves, firstPly))
    .reduce((best, match) => (match.ply > best.ply ? match : best), node);
}
