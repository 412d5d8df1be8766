/** The endings that the moves do not show: a resignation, a loss on time and an agreed draw. */

/** @typedef {import("../../records/record.js").Ending} Ending */

// A record has one result, so a line that is not the main one keeps its ending in a comment.
const IN_COMMENT = / ?\[%end (\S+) (\w+)\]$/;

/** @param {string | null} result @param {string | null} reason @returns {Ending | null} */
export function declaredEnding(result, reason) {
  if (reason === "agreement") return result === "1/2-1/2" ? { reason, winner: null } : null;
  if (reason !== "resignation" && reason !== "time") return null;
  if (result === "1-0") return { reason, winner: 1 };
  return result === "0-1" ? { reason, winner: 2 } : null;
}

/** @param {{winner: number | null} | null | undefined} ending */
export function resultOf(ending) {
  return ending ? ["1/2-1/2", "1-0", "0-1"][ending.winner ?? 0] : "*";
}

/** @param {string} comment @param {Ending | null} ending */
export function joinEnding(comment, ending) {
  if (!ending) return comment;
  return `${comment}${comment && " "}[%end ${resultOf(ending)} ${ending.reason}]`;
}

/** @param {string} text */
export function splitEnding(text) {
  const found = IN_COMMENT.exec(text);
  const declared = found && declaredEnding(found[1], found[2]);
  return { comment: found && declared ? text.slice(0, found.index) : text, declared };
}
