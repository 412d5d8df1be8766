/** The optional warning before a move that allows a capture. */

import { picture } from "../../board/index.js";
import { getState } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { store } from "../../lib/storage.js";
import { sideName } from "../../lib/words.js";
import { checkbox } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { t } from "./messages.js";

/** @typedef {import("../../lib/api.js").State} State */

const preference = store("warn", 1, /** @type {boolean} */ (false));
let wanted = preference.read();

export function warningSwitch() {
  return checkbox(t("warn.option"), wanted, (checked) => {
    wanted = checked;
    preference.write(checked);
  });
}

/** No warning is given where every move allows a capture. @param {State} state @param {string} move */
export function isRisky({ risky, legal }, move) {
  return wanted && risky.includes(move) && risky.length < legal.length;
}

/** Show the capture that would follow, and ask. @param {State} state @param {string} move @param {AbortSignal} signal */
export async function playAnyway(state, move, signal) {
  const line = { ...state, moves: [...state.moves, move] };
  const after = await getState(line, signal).catch(() => null);
  if (signal.aborted) return false;
  const capture = after?.captures[0];
  const text = t("warn.text", { move, side: sideName(3 - state.turn) });
  const shown = picture(state.after[move], { walk: capture, tone: "loss", label: text });
  const body = h("div", { class: "stack" }, h("p", null, text), shown);
  return confirmDialog(t("warn.title"), body, t("warn.play"), t("warn.back"));
}
