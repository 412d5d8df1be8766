/** Bringing together two versions of a game, so that nothing written in either is lost. */

import { TreeNode } from "./node.js";

/** @typedef {import("./tree.js").GameTree} GameTree */

/**
 * Take into `mine` what `theirs` has changed since `base`. Without a base, nothing was deleted.
 * @param {GameTree} mine
 * @param {GameTree} theirs
 * @param {GameTree} [base]
 */
export function mergeTrees(mine, theirs, base) {
  for (const tag of Object.keys({ ...mine.tags, ...theirs.tags })) {
    const value = mergeText(mine.tags[tag], theirs.tags[tag], base?.tags[tag], " / ");
    if (value) mine.tags[tag] = value;
    else if (base?.tags[tag]) delete mine.tags[tag];
  }
  /** @type {[TreeNode, TreeNode, TreeNode | undefined][]} */
  const pairs = [[mine.root, theirs.root, base?.root]];
  for (const [ours, other, was] of pairs) {
    ours.comment = mergeText(ours.comment, other.comment, was?.comment);
    ours.intro = mergeText(ours.intro, other.intro, was?.intro);
    if (ours.mark === (was?.mark ?? "")) ours.mark = other.mark;
    ours.declared = ours.declared ?? other.declared;
    const [own, others, old] = [ours, other, was].map(childrenByKey);
    const keepsOrder = !was || [...old.keys()].join() !== [...own.keys()].join();
    const keys = keepsOrder ? [...own.keys(), ...others.keys()] : [...others.keys(), ...own.keys()];
    const kept = [];
    for (const key of new Set(keys)) {
      const [child, twin, earlier] = [own.get(key), others.get(key), old.get(key)];
      // A line that one deleted stays only if the other has worked on it.
      if (!(child && twin) && earlier && content(earlier) === content(child ?? twin)) continue;
      const node = child ?? new TreeNode(ours, { move: twin?.move ?? "" });
      if (twin) pairs.push([node, twin, child && earlier]);
      kept.push(node);
    }
    ours.children = kept;
  }
}

/** Where both have changed a text, and neither holds the other, both stay. */
export function mergeText(mine = "", theirs = "", base = "", separator = "\n") {
  if (mine === base) return theirs;
  if (theirs === base || mine.includes(theirs)) return mine;
  return theirs.includes(mine) ? theirs : mine + separator + theirs;
}

/** Two variations may begin with the same move. @param {TreeNode | undefined} node */
function childrenByKey(node) {
  /** @type {Map<string, TreeNode>} */
  const children = new Map();
  for (const child of node?.children ?? []) {
    let key = child.declared ? `${child.move}.` : child.move;
    while (children.has(key)) key += "'";
    children.set(key, child);
  }
  return children;
}

/** @param {TreeNode | undefined} node */
function content(node) {
  const parts = node?.subtree().map((each) => {
    return [each.move, each.mark, each.comment, each.intro, each.children.length];
  });
  return JSON.stringify(parts);
}
