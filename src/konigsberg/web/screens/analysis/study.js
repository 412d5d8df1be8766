// What is open on the analysis board, and how it outlives a reload: the line being looked at is
// in the address, and variations, comments and other games are in the browser's storage.

import { getState } from "../../lib/api.js";
import { gameParams, readGame } from "../../lib/router.js";
import { store } from "../../lib/storage.js";
import { GameTree, isDeclared } from "./tree.js";

/**
 * @typedef {import("./tree.js").GameRecord} GameRecord
 * @typedef {import("./tree.js").TreeNode} TreeNode
 * @typedef {{id: string, date: string, name: string, records: GameRecord[]}} SavedStudy
 */

const MOST_STUDIES = 30;
// Browsers give a site about five million characters, which other screens need too.
const MOST_CHARACTERS = 2_000_000;

const shelf = store("studies", 1, /** @type {SavedStudy[]} */ ([]));

/** Newest first. */
export function savedStudies() {
  return shelf.read();
}

/** @param {string} id */
export function forgetStudy(id) {
  shelf.write(shelf.read().filter((study) => study.id !== id));
}

export class Study {
  /**
   * @param {GameRecord[]} records
   * @param {{id?: string, name?: string, index?: number}} [options]
   */
  constructor(records, { id = "", name = "", index = 0 } = {}) {
    this.id = id;
    this.name = name;
    this.records = records;
    this.index = index;
    this.tree = new GameTree(/** @type {GameRecord} */ (records[index]));
    this.node = this.tree.root;
  }

  /**
   * The study that an address names. Without it in storage, the address's own line.
   * @param {URLSearchParams} params
   * @param {AbortSignal} signal
   */
  static async at(params, signal) {
    const state = await getState(readGame(params), signal);
    const saved = savedStudies().find(({ id }) => id === params.get("study"));
    const asked = Number(params.get("game") ?? 1) - 1;
    const index = saved?.records.length === 1 ? 0 : asked;
    const record = saved?.records[index];
    const study =
      saved && record?.rules === state.rules && record.position === state.start
        ? new Study(saved.records, { ...saved, index })
        : new Study([recordOf(state, params)]);
    const end = study.tree.follow(study.tree.root, state.moves);
    const ply = Number(params.get("ply") || Number.NaN);
    study.node = [study.tree.root, ...end.path()][ply] ?? end;
    return study;
  }

  /** The parameters that bring the board back to this node. */
  address() {
    const end = this.node.last();
    const ending = this.tree.declaredAt(end);
    return {
      ...gameParams(this.tree.game(end)),
      ply: end === this.node ? "" : String(this.node.ply),
      result: ending?.result ?? "",
      reason: ending?.reason ?? "",
      first: this.id ? "" : (this.tree.tags.First ?? ""),
      second: this.id ? "" : (this.tree.tags.Second ?? ""),
      study: this.id,
      game: this.index ? String(this.index + 1) : "",
    };
  }

  /** @param {number} index */
  turnTo(index) {
    this.index = index;
    this.tree = new GameTree(/** @type {GameRecord} */ (this.records[index]));
    this.node = this.tree.root;
  }

  /** Keep an edit. False if the browser cannot hold all of the study. */
  save() {
    this.records[this.index] = this.tree.record();
    this.id ||= Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    if (this.#shelve(this.records)) return true;
    this.#shelve(this.records.slice(this.index, this.index + 1));
    return false;
  }

  /** @param {GameRecord[]} records */
  #shelve(records) {
    const saved = { id: this.id, date: new Date().toISOString(), name: this.name, records };
    let room = MOST_CHARACTERS;
    const kept = [saved, ...savedStudies().filter(({ id }) => id !== this.id)]
      .slice(0, MOST_STUDIES)
      .filter((study) => {
        const size = JSON.stringify(study).length;
        if (size > room) return false;
        room -= size;
        return true;
      });
    return kept[0] === saved && shelf.write(kept);
  }
}

/**
 * @param {import("../../lib/api.js").State} state
 * @param {URLSearchParams} [params] Names, and an ending that the moves do not show.
 * @returns {GameRecord}
 */
export function recordOf(state, params = new URLSearchParams()) {
  const names = { First: params.get("first") ?? "", Second: params.get("second") ?? "" };
  const told = { result: params.get("result") ?? "*", reason: params.get("reason") };
  const { result, reason } = !state.reason && isDeclared(told) ? told : state;
  return {
    rules: state.rules,
    position: state.start,
    tags: Object.fromEntries(Object.entries(names).filter(([, name]) => name)),
    comment: "",
    plies: state.moves.map((move) => ({ move })),
    result,
    reason,
  };
}
