/** A position as SVG: the board, and under it the supply and the pawn that is to move. */

import { GONE, KonigsbergError, opponent, parseMove, stepsOf, walksOf } from "../rules/index.js";
import { plainSigns } from "../rules/text.js";
import { Art, LAYOUT, number, paletteOf, pawnName } from "./art.js";

export const MIN_WIDTH = 100;
const MAX_WIDTH = 4000;
/** Of the bridges in the supply, where there is room. */
const PITCH = 17;
const ORDER_PITCH = 84;

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {{walk?: string | null, lastMove?: string | null, before?: Position | null, theme?: string, width?: number}} StillOptions */
/** @typedef {[pawn: number, walk: string]} Walked */

/**
 * The position, with a legal move to come drawn as `walk`, or else the move that led to it.
 * With the position `before` that move, a pawn that it put out is shown where it fell.
 * @param {Position} position @param {StillOptions} options
 */
export function svg(position, { walk, lastMove, before, theme = "light", width = 640 } = {}) {
  checkRange("width", width, MIN_WIDTH, MAX_WIDTH, "a width is from {0} to {1} pixels");
  const { board, together } = position.rules;
  if (walk) {
    const onePick = together && !plainSigns(walk).includes("+");
    const side = onePick && parseMove(walk, board)[0] === position.cylinder ? 2 : 1;
    const checked = onePick ? position.view(side) : position;
    checked.play(walk);
    return draw(position, paletteOf(theme), width, { walk: checked.read(walk) });
  }
  const played = lastMove ? position.read(lastMove) : "";
  if (!walksIn(position, played).every((each) => mayHaveWalked(position, each))) {
    const sentence = `${played} cannot have led to ${position}`;
    throw new KonigsbergError("error", sentence, { cause: "last-move" });
  }
  return draw(position, paletteOf(theme), width, { lastMove: played, before });
}

/** @param {string} cause @param {number} value @param {number} least @param {number} most @param {string} sentence */
export function checkRange(cause, value, least, most, sentence) {
  if (least <= value && value <= most) return;
  const range = sentence.replace("{0}", String(least)).replace("{1}", String(most));
  throw new KonigsbergError("error", `${range}, not ${value}`, { cause, least, most });
}

/** @param {Position} position @param {import("./art.js").Colours} colours @param {number} width @param {StillOptions} marks */
export function draw(position, colours, width, { walk, lastMove, before } = {}) {
  const [{ rules, bars }, walked] = [position, walksIn(position, lastMove)];
  const [art, figures] = [new Art(rules.board, colours), figuresOf(position, walked, before)];
  const fallen = figures.filter(({ pose }) => pose === "fallen");
  const captures = walked.filter(([pawn, each]) =>
    fallen.some((figure) => each.endsWith(figure.island) && figure.pawn !== pawn),
  );
  // Named after its colour, so that diagrams of either theme can share one HTML page.
  const id = `konigsberg-water-${colours.water.slice(1)}`;
  const layers = [art.part("sea", { id, width: art.width, height: art.height }), art.water()];
  for (const [pawn, each] of walked) {
    layers.push(art.band(each, colours[`${pawnName(pawn)}-trail`], 0.62));
  }
  for (const [, each] of walksIn(position, walk)) {
    const unbuilt = stepsOf(each).filter((step) => !position.bridges.has(step));
    layers.push(art.band(each, colours.walk, 0.88), art.onSteps(unbuilt, art.part("pointer")));
  }
  for (const island of rules.board.islands) {
    const occupied = figures.some((figure) => figure.island === island);
    layers.push(art.group(art.at(island), art.island(island, occupied)));
  }
  for (const material of /** @type {const} */ (["wood", "iron"])) {
    for (const arrow of position[material]) {
      layers.push(art.onSteps([arrow], art.bridge(material, art.span(arrow))));
    }
  }
  for (const [index, each] of walked.entries()) {
    if (captures.includes(each)) continue;
    layers.push(art.strides(each[1], each[0], index ? walked[0][1] : ""));
  }
  layers.push(...bars.map((bar) => art.bar(bar)));
  for (const { pawn, island, pose } of figures) {
    layers.push(art.group(art.at(island), art.pawn(pawn, pose, teamOf(position, pawn))));
  }
  for (const { island, trapped } of figures) if (trapped) layers.push(art.trap(island));
  for (const [, each] of captures) layers.push(art.onSteps(stepsOf(each), art.part("charge")));
  let down = art.height;
  for (const row of position.pawns.length > 2 ? [strip, order] : [strip]) {
    const parts = { width: art.width, height: LAYOUT.strip, content: row(art, position) };
    layers.push(art.group(`translate(0 ${down})`, art.part("strip", parts)));
    down += LAYOUT.strip;
  }
  const title = [position, bars.length && `barred ${bars}`, walk].filter(Boolean).join(", ");
  return art.part("diagram", {
    title: rules.unofficial ? `${title} (${rules}, unofficial)` : title,
    content: layers.map((layer) => `\n${layer}`).join(""),
    across: art.width,
    down,
    width,
    height: Math.round((width * down) / art.width),
  });
}

/** Each walk of a move, after the pawn that has made it. @param {Position} position @param {string | null} [move] @returns {Walked[]} */
function walksIn({ rules, pawns, turn }, move) {
  return (move ? walksOf(move) : []).map((walk, index) => {
    if (rules.together) return [index + 1, walk];
    return [pawns.length > 2 ? pawns.indexOf(walk.slice(-1)) + 1 : opponent(turn), walk];
  });
}

/** @param {Position} position @param {Walked} walked */
function mayHaveWalked({ rules, pawns }, [pawn, walk]) {
  // After a clash or a capture in simultaneous play, nobody has moved.
  const ends = [walk.slice(-1), rules.together && walk[0]];
  return (
    stepsOf(walk).every((step) => rules.board.arrows.has(step)) && ends.includes(pawns[pawn - 1])
  );
}

/** From back to front: a captured pawn lies behind its captor. @param {Position} position @param {Walked[]} walked @param {Position | null} [before] */
function figuresOf(position, walked, before) {
  const { pawns, outcome, mover } = position;
  /** @type {{pawn: number, island: string, pose: "standing" | "fallen" | "gone", trapped: boolean}[]} */
  const figures = [];
  for (const pawn of position.rules.lineup.pawns) {
    const [island, earlier] = [position.pawn(pawn), (before ?? position).pawn(pawn)];
    if (island !== GONE) {
      const reason = pawns.length === 2 && outcome?.winner !== pawn && outcome?.reason;
      const pose = reason === "capture" ? "fallen" : "standing";
      figures.push({ pawn, island, pose, trapped: reason === "trapped" });
    } else if (earlier !== GONE) {
      const captured = pawns.includes(earlier);
      const trapped = walked.length > 0 && !captured;
      figures.push({ pawn, island: earlier, pose: captured ? "fallen" : "gone", trapped });
    }
  }
  /** @param {typeof figures[number]} figure */
  const depth = ({ pose, pawn }) => 2 * Number(pose !== "fallen") + Number(pawn !== mover);
  return figures.sort((one, other) => depth(one) - depth(other));
}

/** @param {Position} position @param {number} pawn */
function teamOf({ rules: { lineup } }, pawn) {
  const side = lineup.sideOf(pawn);
  return lineup.pawnsOf(side).length > 1 ? side : 0;
}

/** The order of turns, with a frame round the present one. @param {Art} art @param {Position} position */
function order(art, position) {
  const signs = position.rules.lineup.order.map((pawn, index, { length }) => {
    const pose = position.pawn(pawn) === GONE ? "gone" : "standing";
    let sign = art.part("in-order", { content: art.pawn(pawn, pose, teamOf(position, pawn)) });
    if (index + 1 === position.place && !position.outcome) sign += art.part("due");
    if (index) sign += art.group(`translate(${-ORDER_PITCH / 2} 0)`, art.part("then"));
    const across = (art.width + ORDER_PITCH * (2 * index + 1 - length)) / 2;
    return art.group(`translate(${across} 0)`, sign);
  });
  return signs.join("");
}

/** @param {Art} art @param {Position} position */
function strip(art, position) {
  const { wood, iron } = position.rules;
  const squeeze = Math.min(1, (art.width / 2 - 52) / (PITCH * Math.max(wood, iron)));
  const piles = /** @type {const} */ ([
    ["spare-wood", wood, position.woodLeft, 16],
    ["spare-iron", iron, position.ironLeft, art.width - 12 - PITCH * squeeze * iron],
  ]);
  let content = "";
  for (const [name, supply, left, start] of piles) {
    for (let index = 0; index < supply; index++) {
      const place = `translate(${number(start + PITCH * squeeze * index)} 0)`;
      const spare = art.part(name, { opacity: index < left ? 1 : 0.13 });
      content += art.group(`${place} scale(${number(squeeze)} 1)`, spare);
    }
  }
  if (position.outcome) return content;
  const { together } = position.rules;
  let sign = art.part("to-move", { content: art.pawn(position.mover) });
  if (together) sign += art.part("also-to-move", { content: art.pawn(2) });
  return content + art.group(`translate(${art.width / 2 - (together ? 16 : 0)} 0)`, sign);
}
