/** From a file's bytes or a pasted text to a study. */

import { unhurried } from "../../lib/abort.js";
import { readInSteps } from "../../records/index.js";
import { KonigsbergError, Position } from "../../rules/index.js";
import { plainSigns } from "../../rules/text.js";
import { toStored } from "../library/stored-record.js";
import { Study } from "../library/study.js";

const RESULTS = ["1-0", "0-1", "1/2-1/2", "*"];
const POSITION = /^[a-z-]{2,4} *\/ *\d *\/[^/\n]*\/[^/\n]*$/i;

/**
 * The study holds the good games, and is null where there is none.
 * @param {string | ArrayBuffer} source
 * @param {{name?: string, encoding?: string, rules: import("../../rules/index.js").Rules, signal?: AbortSignal}} options
 */
export async function readStudy(source, { name, encoding, rules, signal }) {
  const text = typeof source === "string" ? plainSigns(source) : "";
  const { records, ...remarks } = POSITION.test(text)
    ? readPosition(text, rules)
    : await unhurried(readInSteps(source, { rules, encoding: encoding || null }), signal);
  const stored = records.map((record) =>
    toStored(
      record,
      RESULTS.find((each) => each === record.tags.Result),
    ),
  );
  const study = records.length ? new Study({ name, records: stored }) : null;
  if (study) study.node = study.tree.root.last();
  return { study, ...remarks };
}

/** @param {string} text @param {import("../../rules/index.js").Rules} rules @returns {import("../../records/index.js").Reading} */
function readPosition(text, rules) {
  const nothing = { records: [], problems: [], notices: [], encoding: null };
  try {
    const start = Position.parse(text, rules);
    return { ...nothing, records: [{ start, plies: [], tags: {}, comment: "", declared: null }] };
  } catch (error) {
    if (!(error instanceof KonigsbergError)) throw error;
    const { code, message, details } = error;
    return { ...nothing, problems: [{ code, message, details, game: null, line: 1 }] };
  }
}
