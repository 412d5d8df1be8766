/** A game with its variations, made from a record and turned back into one. */

import { SEAT_TAGS } from "../../records/format.js";
import { endsPass, Game } from "../../rules/index.js";
import { joinEnding, splitEnding } from "./ending.js";
import { TreeNode } from "./node.js";

/**
 * @typedef {object} Ply
 * @property {string} move
 * @property {string} [mark]
 * @property {string} [comment]
 * @property {string} [intro]
 * @property {Ply[][]} [variations] Lines played instead of this move.
 *
 * @typedef {object} TreeSource A record, of which only the start and the moves are needed.
 * @property {import("../../rules/index.js").Position} start
 * @property {Ply[]} plies
 * @property {Record<string, string>} [tags]
 * @property {string} [comment]
 * @property {Pick<import("./ending.js").Ending, "reason" | "winner"> | null} [declared]
 */

/** The names in a record's tags, by pawn. @param {Record<string, string>} tags */
export function playersIn(tags) {
  return SEAT_TAGS.map((tag) => tags[tag]);
}

/** @param {(string | null)[]} names by pawn @returns {Record<string, string>} */
export function playerTags(names) {
  return Object.fromEntries(names.flatMap((name, at) => (name ? [[SEAT_TAGS[at], name]] : [])));
}

export class GameTree {
  /** The position after a node, and the number of the move that follows. @type {WeakMap<TreeNode, {position: import("../../rules/index.js").Position, number: number}>} */
  #reached = new WeakMap();

  /** @param {TreeSource} record */
  constructor({ start, plies, tags = {}, comment = "", declared = null }) {
    this.start = start;
    this.tags = { ...tags };
    this.root = new TreeNode(null, { move: "", comment });
    grow(this.root, plies);
    for (const node of this.root.subtree())
      Object.assign(
        node,
        splitEnding(node.comment, () => this.game(node)),
      );
    const end = this.root.last();
    if (declared)
      end.declared = this.#after(end).position.outcomeBy(declared.reason, declared.winner);
  }

  /** The main line's ending is the record's result. Any other goes into a comment. */
  record() {
    const end = this.root.last();
    /** @param {TreeNode} node */
    const commentOf = (node) => joinEnding(node.comment, node === end ? null : node.declared);
    /** @param {TreeNode | undefined} first @returns {import("../../records/record.js").Ply[]} */
    const pliesFrom = (first) => {
      const plies = [];
      for (let node = first; node; node = node.children[0]) {
        const { move, mark, intro } = node;
        const variations = node.variations().map(pliesFrom);
        plies.push({ move, mark, comment: commentOf(node), intro, variations });
      }
      return plies;
    };
    return {
      start: this.start,
      plies: pliesFrom(this.root.children[0]),
      tags: { ...this.tags },
      comment: commentOf(this.root),
      declared: end.declared,
    };
  }

  /**
   * The node that these moves lead to, added if it is new. They are not checked.
   * @param {TreeNode} from
   * @param {readonly string[]} moves
   */
  follow(from, moves) {
    let node = deepestMatch(from, moves);
    const rest = moves.slice(node.ply - from.ply);
    // Looking past a resignation must not change the game, so it goes into a variation.
    if (rest.length && node.parent && node.declared) {
      const { parent, move } = node;
      node =
        parent.children.find((twin) => twin.move === move && !twin.declared) ??
        new TreeNode(parent, { move });
    }
    for (const move of rest) {
      node = node.children.find((child) => child.move === move) ?? new TreeNode(node, { move });
    }
    return node;
  }

  /** The game up to a node. It can be played on past a declared ending. @param {TreeNode} node */
  game(node) {
    return new Game(this.start, node.moves());
  }

  /** The same as text, as links take it. @param {TreeNode} node */
  line(node) {
    return { rules: `${this.start.rules}`, start: `${this.start}`, moves: node.moves() };
  }

  /** Such as "3." for a move that begins a pass through the order of turns, and "3…" for a later one. @param {TreeNode} node */
  number(node) {
    const { number, position } = this.#after(node.parent ?? node);
    const earlier = node.parent?.parent && this.#after(node.parent.parent).number;
    const opens = earlier ? earlier < number : position.place === 1;
    return `${number}${opens ? "." : "…"}`;
  }

  /** @param {TreeNode} node */
  #after(node) {
    const unknown = [];
    let from = node;
    for (; from.parent && !this.#reached.has(from); from = from.parent) unknown.unshift(from);
    let state = this.#reached.get(from) ?? { position: this.start, number: 1 };
    for (const each of unknown) {
      const position = state.position.after(each.move);
      state = {
        position,
        number: state.number + Number(endsPass(each.move, state.position, position)),
      };
      this.#reached.set(each, state);
    }
    return state;
  }
}

/** @param {TreeNode} from @param {Ply[]} plies */
function grow(from, plies) {
  let parent = from;
  for (const ply of plies) {
    const node = new TreeNode(parent, ply);
    for (const variation of ply.variations ?? []) grow(parent, variation);
    parent = node;
  }
}

/**
 * Two variations may begin with the same move, so all are followed together.
 * @param {TreeNode} from
 * @param {readonly string[]} moves
 */
function deepestMatch(from, moves) {
  let matches = [from];
  for (const move of moves) {
    const next = matches.flatMap((node) => node.children.filter((child) => child.move === move));
    if (!next.length) break;
    matches = next;
  }
  return matches[0];
}
