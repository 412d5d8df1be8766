/** The lab's answers, kept in the browser. Each can be worked out again, so the oldest make room. */

import { store } from "../lib/storage.js";

/** @typedef {"1" | "=" | "2"} Sign The number of the player who wins, or a draw. */

/** @param {import("../engine/index.js").Value} value the mover's @param {number} turn @returns {Sign} */
export function signOf(value, turn) {
  if (value === "draw") return "=";
  return (value === "win") === (turn === 1) ? "1" : "2";
}

/** Answers of one kind, each a text. Those that this visit has seen stay known, even if storage drops them. */
class Shelf {
  /** @param {string} name @param {number} limit @param {RegExp} form what does not match is damaged */
  constructor(name, limit, form) {
    this.kept = store(`lab.${name}`, 1, /** @type {Record<string, string>} */ ({}));
    this.limit = limit;
    this.form = form;
    this.known = new Map(this.#sound(this.kept.read()));
  }

  /** @param {string} key */
  get(key) {
    return this.known.get(key);
  }

  /** @param {string} key @param {string} answer */
  set(key, answer) {
    this.known.set(key, answer);
    this.kept.update((table) => {
      const others = this.#sound(table).filter(([other]) => other !== key);
      return Object.fromEntries([...others, [key, answer]].slice(-this.limit));
    });
  }

  /** @param {Record<string, string>} table */
  #sound(table) {
    return Object.entries(table).filter(
      ([, answer]) => typeof answer === "string" && this.form.test(answer),
    );
  }
}

export class Notebook {
  /** A sign for each case. */
  values = new Shelf("values", 2000, /^[1=2]$/);
  /** For a rule set, a sign or `?` for each first move, in alphabetical order. */
  moves = new Shelf("moves", 24, /^[1=2?]+$/);
  /** For a rule set and a pairing, each game's sign and plies: `17 =30`. */
  games = new Shelf("games", 80, /^[1=2]\d+( [1=2]\d+)*$/);
  /** See `examples.js`. */
  examples = new Shelf("examples", 120, /^(-|[A-Z ]*;[A-Z]*(;([1=2?][A-Z ]*)?){2})$/);
}
