/** The opening book, fetched a volume at a time. `engine/book.py` describes the files. */

import assets from "../assets.json" with { type: "json" };
import { loadText } from "../lib/assets.js";
import { canonical, mirror, mirrorMove, Position } from "../rules/index.js";
import { prepare } from "./packing.js";

/** @typedef {{value: import("./index.js").Value, plies?: number}} Verdict */
/** @typedef {{entries?: Map<string, string>, waited: Promise<unknown>}} Volume */

const BRIDGES = 3;
/** @type {Record<string, Verdict>} */
const VERDICTS = { w: { value: "win" }, d: { value: "draw" }, l: { value: "loss" } };
// The book only saves time, so on a bad connection the search begins without it.
const PATIENCE_MS = 1500;
const RETRY_MS = 30_000;

/** @type {Map<string, Volume>} */
const volumes = new Map();
/** @type {Map<string, number>} */
const failedAt = new Map();

/** Its `entries` are there once it has arrived. @param {string} title @returns {Volume | undefined} */
export function volumeOf(title) {
  const name = [`book-${title}.txt`, `extra-book-${title}.txt`].find((each) => each in assets);
  if (name && (!volumes.has(title) || Date.now() - (failedAt.get(title) ?? NaN) > RETRY_MS)) {
    failedAt.delete(title);
    /** @type {Volume} */
    const volume = {
      waited: new Promise((resolve) => {
        const timer = setTimeout(resolve, PATIENCE_MS);
        loadText(name)
          .then((text) => {
            volume.entries = entriesIn(text);
          })
          .catch(() => failedAt.set(title, Date.now()))
          .then(() => resolve(clearTimeout(timer)));
      }),
    };
    volumes.set(title, volume);
  }
  return volumes.get(title);
}

/** @param {string} text */
function entriesIn(text) {
  const [version, , , ...lines] = text.trim().split("\n");
  if (version !== "konigsberg-book 2") throw new Error("this is not the book");
  return new Map(lines.map((line) => /** @type {[string, string]} */ (line.split(" "))));
}

/**
 * A volume as the kernel is taught it.
 * @param {Map<string, string>} entries @param {string} rules
 * @returns {import("./runtime.js").Lessons}
 */
export function lessonsIn(entries, rules) {
  return [...entries].map(([text, letters]) => ({
    fields: prepare(Position.parse(text, rules)).fields,
    letters,
  }));
}

/** For every move, or for none. @param {Position} position @returns {Promise<Map<string, Verdict>>} */
export async function verdictsFor(position) {
  const { rules, bridges } = position;
  const title = `${rules}${bridges.size > BRIDGES ? "-further" : ""}`;
  const volume = bridges.size <= 3 * BRIDGES ? volumeOf(title) : undefined;
  await volume?.waited;
  if (!volume?.entries) return new Map();
  const standard = canonical(position);
  const letters = volume.entries.get(String(standard));
  const back = rules.board.symmetries.find((each) => playsAs(mirror(standard, each), position));
  if (!letters || !back) return new Map();
  return new Map(
    standard.legalMoves().map((move, at) => [mirrorMove(move, back), verdictOf(letters[at])]),
  );
}

/** @param {string} letter @returns {Verdict} */
function verdictOf(letter) {
  const plies = letter.charCodeAt(0) - "0".charCodeAt(0);
  return VERDICTS[letter] ?? { value: plies % 2 ? "win" : "loss", plies };
}

/** @param {Position} image @param {Position} position */
function playsAs(image, position) {
  const bridges = (/** @type {Position} */ each) => String(each).split("/").slice(2).join("/");
  const pawns = position.pawn(position.mover) + position.prey;
  return image.pawns === pawns && bridges(image) === bridges(position);
}
