/** The study that is open on the analysis board, kept in step with what other tabs store of it. */

import { newId } from "../../lib/storage.js";
import { mergeText, mergeTrees } from "../tree/merge.js";
import { GameTree } from "../tree/tree.js";
import { toStored, treeOf } from "./stored-record.js";
import { findStudy, saveStudy } from "./studies.js";

/**
 * @typedef {import("./stored-record.js").StoredRecord} StoredRecord
 * @typedef {import("./studies.js").StoredStudy} StoredStudy
 */

export class Study {
  /** What this tab last read or wrote, against which another tab's changes show. */
  #base;

  /** @param {Pick<StoredStudy, "records"> & Partial<StoredStudy>} study @param {number} [index] of its open game */
  constructor({ records, id, name = "", source }, index = 0) {
    this.isStored = id !== undefined;
    this.id = id ?? newId();
    this.name = name;
    this.source = source;
    this.records = [...records];
    this.index = index;
    this.tree = treeOf(records[index]);
    this.node = this.tree.root;
    this.#base = { name, record: records[index] };
  }

  /** Open another of its games. @param {number} index */
  turnTo(index) {
    this.catchUp();
    this.index = index;
    this.tree = treeOf(this.records[index]);
    this.node = this.tree.root;
    this.#base.record = this.records[index];
  }

  /** Take in what another tab has stored. True if the name or the open game changed there. */
  catchUp() {
    const stored = findStudy(this.id);
    const record = stored?.records[this.index];
    if (!stored || !record) return false;
    const base = this.#base;
    this.#base = { name: stored.name, record };
    this.records = stored.records;
    if (JSON.stringify(base) === JSON.stringify(this.#base)) return false;
    this.name = mergeText(this.name, stored.name, base.name, " / ");
    mergeTrees(this.tree, treeOf(record), treeOf(base.record));
    this.node = this.node.surviving();
    return true;
  }

  /**
   * Delete from the open move on.
   * @returns {() => void} puts it back in storage, whatever has been opened or changed since
   */
  removeLine() {
    const { id, index, node, tree } = this;
    const before = new GameTree(tree.record());
    node.remove();
    this.node = node.surviving();
    const after = new GameTree(tree.record());
    return () => {
      const stored = findStudy(id);
      if (!stored) return;
      const restored = new Study(stored, index);
      mergeTrees(restored.tree, before, after);
      restored.save();
    };
  }

  /** Keep an edit. False if the browser cannot hold all of the study. */
  save() {
    this.catchUp();
    const { id, name, source, records, index } = this;
    records[index] = toStored(this.tree.record());
    this.#base = { name, record: records[index] };
    this.isStored = true;
    const date = new Date().toISOString();
    if (saveStudy({ id, date, name, source, records })) return true;
    if (records.length > 1) {
      saveStudy({ id: excerptId(id, index), date, name, records: [records[index]] });
    }
    return false;
  }
}

/** Of a file that is too large to keep, each game that is worked on is kept alone. @param {string} id @param {number} index */
export function excerptId(id, index) {
  return `${id}-${index + 1}`;
}
