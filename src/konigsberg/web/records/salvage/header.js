/** A game's tags, from its tags and fields under whatever names they go. */

import { Position, Rules } from "../../rules/index.js";
import { startOf } from "../builder.js";
import { unlessRefused } from "../problems.js";
import { fieldNamed, rulesIn } from "./fields.js";
import { Item, LIKELY } from "./items.js";
import { fold, has, isA, WORDS } from "./words.js";

export const CLAIMS = ["Result", "Winner", "Loser"];
export const SETTINGS = ["Rules", "Option", "Position"];
const MOST_HEEDED = 100; // Items, in following the moves. Keeps a head of any length linear.

export class Header {
  /** @type {Item[]} */
  items = [];
  /** The first tag or field of each name. @type {Map<string, Item>} */
  names = new Map();
  hasTags = false;
  /** @type {Set<string>} */
  #tagNames = new Set();
  #assumed;
  /** @type {Position | null} */
  #start = null;

  /** @param {Rules} assumed */
  constructor(assumed) {
    this.#assumed = assumed;
  }

  /** @param {Item} item */
  add(item) {
    if (this.items.push(item) < MOST_HEEDED) this.#start = null;
    if (!this.names.has(item.name)) this.names.set(item.name, item);
    if (item.kind !== "tag") return;
    this.hasTags = true;
    this.#tagNames.add(item.name);
  }

  /** Whether it has a value for this name already. @param {Item} item */
  has({ name }) {
    return this.names.has(name) && name !== "Option";
  }

  /** Whether the writer may have written it. Its other tags are then only kept. */
  get #isAsWritten() {
    return this.#tagNames.has("Rules") && this.#tagNames.has("Result");
  }

  claims() {
    return this.items.filter(({ name }) =>
      this.#isAsWritten ? name === "Result" : CLAIMS.includes(fieldNamed(name)),
    );
  }

  /** What gives the rules, the options or the start: only those of the most exact kind. @param {string} name */
  stated(name) {
    const own = this.items.filter((item) => item.name === name);
    const exact = own.filter((item) => item.isSure);
    if (this.#isAsWritten) return exact;
    const outranked = this.#tagNames.has("Rules") || this.#tagNames.has("Position");
    const tags = outranked ? [] : this.items.filter((item) => item.kind === "tag");
    const others = tags.filter((tag) => tag.name !== name);
    const aliases = others.map(asSetting).filter((item) => item.name === name);
    if (name === "Option") return own.concat(aliases);
    const likely = own.filter((item) => item.odds === LIKELY);
    return [exact, aliases, likely].find((items) => items.length) ?? own;
  }

  /** The remarks that may be setting something that it does not state. @param {Item[]} hints */
  unsettled(hints) {
    if (!hints.length || this.#tagNames.has("Rules")) return [];
    const rules = String(this.start.rules).split(",");
    const stated = ["Rules", "Position"].filter((name) => this.stated(name).length);
    return hints.filter(
      ({ kind, name, text }) =>
        !(stated.includes(name) || rules.includes(text)) &&
        !(kind === "hint" && name === "Option" && rules.length > 1),
    );
  }

  /** @returns {import("../tokens.js").Token[]} */
  tokens() {
    const [rules, options] = [this.stated("Rules"), this.stated("Option")];
    if (options.length && !rules.length) {
      rules.push(new Item("field", this.#assumed.name, options[0].line, "Rules"));
    }
    const added = new Set(
      options.flatMap(({ text }) => (rules[0].text.includes(text) ? [] : text)),
    );
    const whole = rules.map(
      ({ text, line }) => new Item("tag", [notation(text), ...added].join(), line, "Rules"),
    );
    const unsettled = this.items.filter((item) => !SETTINGS.includes(item.name));
    return [...whole, ...this.stated("Position"), ...unsettled]
      .filter((item) => item.kind === "tag" || CLAIMS.indexOf(item.name) < 1)
      .sort((one, other) => one.line - other.line)
      .map(({ text, line, name }) => ({ kind: "tag", text, line, name }));
  }

  /** Where the game begins, or the usual start if the tags are at fault. */
  get start() {
    const tags = () => new Map(this.tokens().map((tag) => [tag.name ?? "", tag]));
    this.#start ??= unlessRefused(() => startOf(tags(), this.#assumed));
    this.#start ??= Position.start(this.#assumed);
    return this.#start;
  }
}

/**
 * Tell of each tag such as FEN or Variant that would have given another game.
 * @param {Iterable<import("../tokens.js").Token>} tags @param {Position} start
 * @param {import("../problems.js").Notices} notices
 */
export function warnOfUnused(tags, start, notices) {
  for (const { name = "", text, line } of tags) {
    if (WORDS.fields.includes(name)) continue;
    const setting = asSetting(new Item("tag", text, line, name));
    if (!unlessRefused(() => agrees(setting, start)))
      notices.add("tag-unused", line, { name, text });
  }
}

/** @param {Item} setting @param {Position} start */
function agrees({ name, text }, start) {
  const { rules } = start;
  if (name === "Position") return String(Position.parse(text, rules)) === String(start);
  if (!SETTINGS.includes(name)) return true;
  const given = Rules.parse((name === "Option" ? `${rules.name},` : "") + notation(text));
  const inForce = String(rules).split(",");
  return String(given)
    .split(",")
    .every((part) => inForce.includes(part));
}

/** The rules as they were typed, if that is their notation. @param {string} rules */
function notation(rules) {
  return unlessRefused(() => Rules.parse(rules)) ? rules : rulesIn(rules);
}

/** A tag such as FEN or Variant, under the name of what it sets, if anything. @param {Item} tag */
function asSetting(tag) {
  let [name, value] = [fieldNamed(tag.name), fold(tag.text).trim()];
  const [vague, option] = [isA("vague-key", tag.name), `${tag.name}=${value}`];
  const mayBeRules = vague || name === "Rules" || has("rules-word", value);
  if (isA("position", value)) {
    name = has("later-position", tag.name.replaceAll("Pos", " Pos")) ? "" : "Position";
  } else if (isA("option", option)) [name, value] = ["Option", rulesIn(option)];
  else if (name === "Rules" && (isA("option", value) || isA("any-option", value))) {
    [name, value] = ["Option", rulesIn(value)];
  } else if (isA("rules-value", value) && has("edition", value) && mayBeRules) {
    name = "Rules";
  } else if (vague || isA("usual-rules", value) || isA("unfinished", value)) name = "";
  return new Item("tag", value, tag.line, name);
}
