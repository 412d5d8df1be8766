/** Play by link: a new game and those under way, or with `id` in the address, one of them. */

import { setTitle } from "../../lib/router.js";
import { errorText } from "../../lib/words.js";
import { gameOf, readLetter } from "../../postal/letter.js";
import { Rules } from "../../rules/index.js";
import { showGame } from "./game.js";
import { t } from "./messages.js";
import { showOverview } from "./overview.js";
import "./postal.css";

/** @param {import("../../lib/router.js").Screen} screen */
export function mount(screen) {
  setTitle(t("title"));
  if (!screen.params.has("id")) return showOverview(screen);
  const letter = readLetter(screen.params);
  if (!letter) return showOverview(screen, t("broken"));
  try {
    const { solvable, together } = Rules.parse(letter.rules);
    if (!solvable) return showOverview(screen, t(together ? "refused.together" : "refused.three"));
    gameOf(letter);
  } catch (error) {
    return showOverview(screen, errorText(error));
  }
  return showGame(screen, letter);
}
