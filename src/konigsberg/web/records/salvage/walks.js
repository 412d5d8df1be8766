/** Gathers the letters of a walk, across the arrows, words and notes between them. */

import { Board, STANDARD_BOARD } from "../../rules/index.js";
import { MAX_LENGTH } from "../../rules/text.js";
import { unlessRefused } from "../problems.js";
import { endOf, findAll, has, isA, matchAt, residue, search, without } from "./words.js";

/** The boards that a text may be about: the one assumed, and each one that it names. */
export class Boards {
  /** @param {Board} assumed @param {string[]} texts */
  constructor(assumed, texts) {
    const named = [...new Set(texts.flatMap((text) => findAll("rows", text)))];
    const others = named.flatMap((rows) => unlessRefused(() => Board.parse(rows)) ?? []);
    const boards = [assumed, STANDARD_BOARD, ...others];
    this.islands = boards.map((board) => board.islands).sort()[boards.length - 1];
    this.arrows = new Set(boards.flatMap((board) => [...board.arrows]));
  }

  /** @param {string} letters */
  stepsIn(letters) {
    return [...letters].filter((_, at) => this.arrows.has(letters.slice(at, at + 2))).length;
  }

  /** @param {string} letters */
  isWalk(letters) {
    const { length } = letters;
    return length > 1 && new Set(letters).size === length && this.stepsIn(letters) === length - 1;
  }

  /** Whether one slip of the hand could have made it from a walk. @param {string} letters */
  isNearlyWalk(letters) {
    const slips = [...letters].filter((letter) => !this.islands.includes(letter)).length;
    const { length } = letters;
    return length > 2 && slips <= 1 && this.stepsIn(letters) >= Math.max(1, length - 3);
  }
}

/**
 * @typedef {object} Spelling
 * @property {number} end
 * @property {string} form `walk`; `word`, for a walk that is a word too; `odd`, for a near miss; or `letter`
 * @property {string} value its letters
 * @property {number[]} [breaks]
 */

/**
 * What begins with the word in this span, unless it is plainly only a word.
 * @param {string} text @param {number} start @param {number} end @param {Boards} boards @param {boolean} numbered
 * @returns {Spelling | null}
 */
export function spellingAt(text, start, end, boards, numbered) {
  const word = text.slice(start, end);
  const leaving = word === word.toLowerCase() && matchAt("withdrawal", text, start);
  if (leaving) return { end: endOf(leaving), form: "walk", value: leaving[0] };
  const spelling = isPiece(word, boards) && gathered(text, word, end, boards);
  if (spelling) return spelling;
  const value = word.toUpperCase();
  if (word.length === 1) {
    const isLetter = boards.islands.includes(value) && !isArticle(text, start);
    return isLetter ? { end, form: "letter", value } : null;
  }
  const isWalk = boards.isWalk(value);
  if (!isWalk && (isA("verdict", word) || isA("drawn", word) || isA("side", word))) return null;
  if (word === value) return { end, form: isWalk ? "walk" : "odd", value };
  if (!numbered && matchAt("conjunction", text, start)) return null;
  if (!(isWalk || numbered || boards.isNearlyWalk(value))) return null;
  const [everyday, inSentence] = [isA("everyday", word), isInASentence(text, start, end, boards)];
  if (isWalk && (numbered || !(everyday && inSentence))) {
    return { end, form: everyday || inSentence ? "word" : "walk", value };
  }
  return inSentence || !residue(word) ? null : { end, form: "odd", value };
}

/** Whether the letter may be the English "a" or "I". @param {string} text @param {number} at */
function isArticle(text, at) {
  return matchAt("article", text, at) !== null && !/^. [A-Z]{2}/.test(text.slice(at, at + 4));
}

/** @param {string} word @param {Boards} boards */
function isPiece(word, boards) {
  return /^(?:[a-z]|[A-Z]+)$/.test(word) || boards.isWalk(word.toUpperCase());
}

/** @param {string} text @param {number} start @param {number} end @param {Boards} boards */
function isInASentence(text, start, end, boards) {
  const before = search("english-before", text.slice(Math.max(0, start - 22), start));
  return [before, matchAt("english-after", text, end)].some(
    (match) => match && residue(match[1]) && !boards.isWalk(match[1].toUpperCase()),
  );
}

/** The walk of several pieces that begins with this word, if one does. @param {string} text @param {string} word @param {number} from @param {Boards} boards */
function gathered(text, word, from, boards) {
  let [letters, piece, end] = [word.toUpperCase(), word, from];
  let [linked, listing, goal] = [false, false, 0];
  let stood = 1; // Its length when an island was last named twice.
  /** @type {number[]} */
  const breaks = [];
  /** The first joint, which the others are expected to be like. @type {string | null} */
  let usual = null;
  while (letters.length < MAX_LENGTH) {
    const joint = jointAt(text, end, letters, boards);
    if (!joint) break;
    const { sign, links } = joint;
    const fits = sign === usual || (links && (letters.length === 1 || sign.includes(">")));
    /** @type {boolean} */
    const partsRound = sign.includes("+") && letters.length > 1 && !usual?.includes("+");
    if (partsRound || (joint.isArticle && !fits)) break;
    if (letters.endsWith(joint.piece[0]) && (links || linked)) {
      // As in "D to E, E to F": one step begins where the other ended.
      if (joint.piece.length === 1 && (joint.isLast || letters.length === stood)) break;
      [stood, letters] = [letters.length, letters + joint.piece.slice(1)];
    } else {
      /** @type {boolean} */
      const listed = listing && joint.piece.length === 1 && [",", "and"].includes(sign.trim());
      const how = listed ? "join" : howJoined(piece, joint, usual);
      if (!how) break;
      if (how === "open") breaks.push(letters.length);
      const via = has("via", sign);
      // In "D to F via E" the goal comes before the way there.
      if (via && linked && !goal && !has("via", usual ?? "")) goal = letters.length - 1;
      else if (has("link", without("via", sign))) goal = 0;
      [letters, listing] = [letters + joint.piece, via || listed];
      usual ??= sign;
    }
    [piece, end, linked] = [joint.piece, joint.end, linked || links];
  }
  if (letters.length === word.length) return null;
  const value = goal ? letters.slice(0, goal) + letters.slice(goal + 1) + letters[goal] : letters;
  const plausible = [...value].every((island, at) => {
    const mayBreak = breaks.includes(at) && island !== value[at - 1] && at > 1;
    return !at || boards.arrows.has(value[at - 1] + island) || (mayBreak && at < value.length - 1);
  });
  return { end, form: plausible || (linked && word.length === 1) ? "walk" : "odd", value, breaks };
}

/** What stands between two pieces of a walk, and the second piece. @param {string} text @param {number} at @param {string} letters @param {Boards} boards */
function jointAt(text, at, letters, boards) {
  const match = matchAt("joint", text, at);
  if (!match || !isPiece(match[2], boards)) return null;
  // A bracket that names other islands is more than a note.
  const notes = findAll("note", match[1]).join(" ");
  const named = notes.match(/\b[A-Z]+\b/g) ?? [];
  if (named.some((word) => !letters.includes(word) && !letters.includes(backwards(word)))) {
    return null;
  }
  const [sign, onward] = [without("note", match[1]), matchAt("joint", text, endOf(match))];
  return {
    sign,
    noted: sign !== match[1],
    links: has("link", sign) || has("symbol", sign),
    piece: match[2].toUpperCase(),
    end: endOf(match),
    isArticle: isArticle(text, at + match[1].length),
    isLast: !(onward?.[2].length === 1 && has("link", onward[1])),
  };
}

/** @param {string} word */
function backwards(word) {
  return [...word].reverse().join("");
}

/**
 * `join`; `open`, where the board must say if a new move begins; or nothing, for a gap.
 * @param {string} piece @param {NonNullable<ReturnType<typeof jointAt>>} joint @param {string | null} usual
 */
function howJoined(piece, { sign, noted, links, isLast, piece: following }, usual) {
  const [spaced, single] = [sign.includes(" "), piece.length === 1];
  if (following.length > 1) return has("link", sign) && !/[ ,]/.test(sign) ? "open" : "";
  if (links) {
    const oddOne = spaced && (!single || !(usual || " ").includes(" "));
    return (oddOne || /[,.\n]/.test(sign)) && !isLast ? "open" : "join";
  }
  if (has("weak-link", sign)) return isLast ? "join" : "open";
  if (noted && isLast && (single || !sign.trim())) return sign ? "open" : "join";
  return single && (usual ?? sign) === sign && sign !== ". " ? "open" : "";
}
