/** A game with its comments and variations as the fragment of an address, which no server sees. */

import { deflateSync, inflateSync } from "fflate";
import { read, write } from "../../records/index.js";
import { toStored } from "../library/stored-record.js";
import { listStudies } from "../library/studies.js";
import { Study } from "../library/study.js";
import { GameTree } from "../tree/tree.js";

const MOST_BYTES = 2 ** 20;

/**
 * `kgn` is the record, deflated and in base64url, whose signs no chat program cuts a link at.
 * `at` counts to the move on the board, level by level through the tree.
 * @param {GameTree} tree
 * @param {import("../tree/node.js").TreeNode} node
 * @param {string} [name]
 */
export function fragmentOf(tree, node, name = "") {
  const bytes = deflateSync(new TextEncoder().encode(write([tree.record()])), { level: 9 });
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const kgn = btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  const at = `${tree.root.subtree().indexOf(node)}`;
  return `#${new URLSearchParams({ ...(name && { name }), kgn, at })}`;
}

/**
 * The study that a shared link holds. Opening it again gives the same one, with what was added here.
 * Null where the address holds none, and false where it is damaged.
 * @param {string} fragment
 */
export function sharedStudy(fragment) {
  const params = new URLSearchParams(fragment.slice(1));
  const kgn = params.get("kgn");
  if (kgn === null) return null;
  const record = unpack(kgn);
  if (!record) return false;
  const source = `link ${checksum(kgn)}`;
  const earlier = listStudies().find((study) => study.source === source);
  const study = new Study(
    earlier ?? { records: [toStored(record)], name: params.get("name") ?? "", source },
  );
  const { root } = new GameTree(record);
  const shown = root.subtree()[Number(params.get("at"))] ?? root;
  study.node = study.tree.follow(study.tree.root, shown.moves());
  return study;
}

/** @param {string} kgn */
function unpack(kgn) {
  try {
    const binary = atob(kgn.replace(/-/g, "+").replace(/_/g, "/"));
    const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const bytes = inflateSync(packed, { out: new Uint8Array(MOST_BYTES) });
    const { records } = read(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return records.length === 1 && bytes.length < MOST_BYTES ? records[0] : null;
  } catch {
    return null;
  }
}

/** @param {string} text */
function checksum(text) {
  const sum = [...text].reduce((hash, each) => Math.imul(hash ^ each.charCodeAt(0), 16777619), 0);
  return `${text.length} ${sum >>> 0}`;
}
