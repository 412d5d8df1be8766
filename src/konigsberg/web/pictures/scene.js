/** A position as SVG: the board, and under it the supply and the pawn that is to move. */

import { KonigsbergError, opponent, parseMove, stepsOf } from "../rules/index.js";
import { Art, LAYOUT, number, paletteOf, pawnName } from "./art.js";

export const MIN_WIDTH = 100;
const MAX_WIDTH = 4000;
/** Of the bridges in the supply, where there is room. */
const PITCH = 17;

/** @typedef {import("../rules/index.js").Position} Position */
/** @typedef {{walk?: string | null, lastMove?: string | null, theme?: string, width?: number}} StillOptions */

/** The position, with a legal move to come drawn as `walk`, or else the move that led to it. @param {Position} position @param {StillOptions} options */
export function svg(position, { walk, lastMove, theme = "light", width = 640 } = {}) {
  checkRange("width", width, MIN_WIDTH, MAX_WIDTH, "a width is from {0} to {1} pixels");
  const { board } = position.rules;
  if (walk) {
    position.play(walk);
    return draw(position, paletteOf(theme), width, { walk: parseMove(walk, board) });
  }
  const played = lastMove ? parseMove(lastMove, board) : "";
  const arrives = played.endsWith(position.pawn(opponent(position.turn)));
  if (played && !(arrives && stepsOf(played).every((step) => board.arrows.has(step)))) {
    const sentence = `${played} cannot have led to ${position}`;
    throw new KonigsbergError("error", sentence, { cause: "last-move" });
  }
  return draw(position, paletteOf(theme), width, { lastMove: played });
}

/** @param {string} cause @param {number} value @param {number} least @param {number} most @param {string} sentence */
export function checkRange(cause, value, least, most, sentence) {
  if (least <= value && value <= most) return;
  const range = sentence.replace("{0}", String(least)).replace("{1}", String(most));
  throw new KonigsbergError("error", `${range}, not ${value}`, { cause, least, most });
}

/** @param {Position} position @param {import("./art.js").Colours} colours @param {number} width */
export function draw(position, colours, width, { walk = "", lastMove = "" } = {}) {
  const { rules, turn } = position;
  const [art, other] = [new Art(rules.board, colours), opponent(turn)];
  const [mover, waiter] = [position.pawn(turn), position.pawn(other)];
  const captured = mover === waiter;
  // Named after its colour, so that diagrams of either theme can share one HTML page.
  const id = `konigsberg-water-${colours.water.slice(1)}`;
  const layers = [art.part("sea", { id, width: art.width, height: art.height }), art.water()];
  if (lastMove) layers.push(art.band(lastMove, colours[`${pawnName(other)}-trail`], 0.62));
  if (walk) {
    const unbuilt = stepsOf(walk).filter((step) => !position.bridges.has(step));
    layers.push(art.band(walk, colours.walk, 0.88), art.onSteps(unbuilt, art.part("pointer")));
  }
  for (const island of rules.board.islands) {
    layers.push(art.group(art.at(island), art.island(island, [mover, waiter].includes(island))));
  }
  for (const material of /** @type {const} */ (["wood", "iron"])) {
    for (const arrow of position[material]) {
      layers.push(art.onSteps([arrow], art.bridge(material, art.span(arrow))));
    }
  }
  if (lastMove && !captured) layers.push(art.strides(lastMove, other));
  layers.push(art.group(art.at(mover), art.pawn(turn, captured ? "fallen" : "standing")));
  layers.push(art.group(art.at(waiter), art.pawn(other)));
  if (position.outcome?.reason === "trapped") layers.push(art.trap(mover));
  if (lastMove && captured) layers.push(art.onSteps(stepsOf(lastMove), art.part("charge")));
  layers.push(art.group(`translate(0 ${art.height})`, strip(art, position)));
  const down = art.height + LAYOUT.strip;
  const title = walk ? `${position}, ${walk}` : String(position);
  return art.part("diagram", {
    title: rules.unofficial ? `${title} (${rules}, unofficial)` : title,
    content: layers.map((layer) => `\n${layer}`).join(""),
    across: art.width,
    down,
    width,
    height: Math.round((width * down) / art.width),
  });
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
  if (!position.outcome) {
    const sign = art.part("to-move", { content: art.pawn(position.turn) });
    content += art.group(`translate(${art.width / 2} 0)`, sign);
  }
  return art.part("strip", { width: art.width, height: LAYOUT.strip, content });
}
