/** Game records: the twin of Python's `konigsberg.records`, held to it by tests/vectors/records. */

export { describe } from "./describe.js";
export { LIMITS, MARKS, SEAT_TAGS } from "./format.js";
export { RecordError } from "./problems.js";
export { read, readInSteps } from "./reader.js";
export { gameOf, recordOf } from "./record.js";
export { write } from "./writer.js";

/** @typedef {import("./problems.js").Problem} Problem */
/** @typedef {import("./reader.js").Reading} Reading */
/** @typedef {import("./record.js").GameRecord} GameRecord */
/** @typedef {import("./record.js").Ply} Ply */
