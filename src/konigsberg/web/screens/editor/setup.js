/** Set-ups as the editor has them, which need not be positions. */

import { GONE, reversed, slotOf } from "../../rules/index.js";
import { parseSetup } from "../../rules/setup.js";

/** @typedef {import("../../rules/index.js").Setup} Setup */

/** The set-up that a text spells, if the board has a place for all of it. @param {string} text @param {import("../../rules/index.js").Rules} rules */
export function drawable(text, rules) {
  const { board } = rules;
  try {
    const setup = parseSetup(text, rules);
    const pawns = [...setup.pawns].every((island) => `${board.islands}${GONE}`.includes(island));
    return pawns && [...setup.wood, ...setup.iron].every((arrow) => board.arrows.has(arrow))
      ? setup
      : null;
  } catch {
    return null;
  }
}

/** Where pawns can leave, one that is put on its own island does. @param {Setup} setup @param {number} pawn @param {string} island */
export function placed({ pawns }, pawn, island) {
  const leaves = pawns.length > 2 && pawns[pawn - 1] === island;
  return {
    pawns: [...pawns]
      .map((at, index) => (index === pawn - 1 ? (leaves ? GONE : island) : at))
      .join(""),
  };
}

/**
 * A slot goes from empty to a bridge, to that bridge turned round, to empty again.
 * A bridge of the other material is first rebuilt in this one.
 * @param {Setup} setup
 * @param {string} slot
 * @param {"wood" | "iron"} material
 */
export function cycled(setup, slot, material) {
  const here = (/** @type {string} */ arrow) => slotOf(arrow) === slot;
  const [wood, iron] = [setup.wood, setup.iron].map((arrows) => arrows.filter((a) => !here(a)));
  const bridges = { wood, iron };
  const present = setup[material].find(here);
  if (!present) bridges[material].push([...setup.wood, ...setup.iron].find(here) ?? slot);
  else if (present === slot) bridges[material].push(reversed(slot));
  return bridges;
}
