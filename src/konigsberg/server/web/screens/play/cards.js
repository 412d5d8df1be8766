/** The cards at the head of the panel: a welcome, and how the game ended. */

import { bridgesOf, parsePosition, pawnOf, SLOTS } from "../../board/position.js";
import { h } from "../../lib/dom.js";
import { reviewLink } from "../../lib/games.js";
import { link } from "../../lib/router.js";
import { outcomeText, sideName, winnerOf } from "../../lib/words.js";
import { button, linkButton } from "../../ui/controls.js";
import { icon, pawnIcon } from "../../ui/icons.js";
import { rematch } from "./actions.js";
import { t } from "./messages.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {() => void} begin */
export function welcomeCard(begin) {
  return h(
    "section",
    { class: "card stack play-welcome" },
    h("h2", null, t("welcome.title")),
    h("p", { class: "small" }, t("welcome.text")),
    h(
      "div",
      { class: "play-pair" },
      button(t("welcome.play"), begin, { kind: "primary" }),
      linkButton(t("welcome.learn"), link("learn")),
    ),
  );
}

/** @param {Session} session @param {import("./match.js").Ending} ending */
export function endingCard(session, ending) {
  const { result, reason } = ending;
  const winner = winnerOf(result);
  const review = reviewLink({ ...session.match, ...ending });
  return h(
    "section",
    { class: "card stack play-ending", "data-result": result, "data-reason": reason },
    h("h2", null, winner ? pawnIcon(winner) : icon("draw"), outcomeText(result, reason)),
    h("p", { class: "small muted" }, explain(session.state, reason)),
    h(
      "div",
      { class: "play-pair" },
      button(t("rematch"), () => rematch(session), { kind: "primary", icon: "again" }),
      session.match.moves.length > 0 && linkButton(t("review"), review, { icon: "review" }),
    ),
  );
}

/** @param {import("../../lib/api.js").State} state @param {string} reason */
function explain(state, reason) {
  const position = parsePosition(state.position);
  const island = pawnOf(position, state.turn);
  const values = {
    island,
    path: [...(state.moves.at(-1) ?? island)].join("→"),
    loser: sideName(state.turn),
    winner: sideName(3 - state.turn),
  };
  if (reason === "trapped") {
    const bridges = bridgesOf(position);
    const exits = SLOTS.filter((slot) => slot.includes(island));
    if (exits.every((slot) => bridges.get(slot)?.arrow[1] === island)) return t("why.shut", values);
    return t(state.must_build ? "why.cannotBuild" : "why.occupied", values);
  }
  const key = `why.${reason}`;
  return t.has(key) ? t(key, values) : t("why.declared");
}
