/** The endings that the moves do not show: a resignation, a loss on time and an agreed draw. */

import { endedBy } from "../../lib/query.js";

/** @typedef {import("../../rules/index.js").Outcome} Ending */
/** @typedef {import("../../rules/index.js").Game} Game */

// A record has one result, so a line that is not the main one keeps its ending in a comment.
const IN_COMMENT = / ?\[%end (\S+) (\w+)\]$/;

/** @param {string} comment @param {Ending | null} ending */
export function joinEnding(comment, ending) {
  if (!ending) return comment;
  return `${comment}${comment && " "}[%end ${ending.result} ${ending.reason}]`;
}

/** @param {string} text @param {() => Game} game that it follows */
export function splitEnding(text, game) {
  const found = IN_COMMENT.exec(text);
  const declared =
    (found && endedBy(game(), { result: found[1], reason: found[2] })?.outcome) ?? null;
  return { comment: found && declared ? text.slice(0, found.index) : text, declared };
}
