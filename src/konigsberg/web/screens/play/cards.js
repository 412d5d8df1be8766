/** The cards at the head of the panel: a welcome, and how the game ended. */

import { h } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { outcomeText, winnerOf } from "../../lib/words.js";
import { button, linkButton } from "../../ui/controls.js";
import { whyEnded } from "../../ui/ending.js";
import { reviewLink } from "../../ui/game-links.js";
import { t as shared } from "../../ui/game-messages.js";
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
    h("p", { class: "small muted" }, whyEnded({ ...session.state, reason }) || t("why.declared")),
    h(
      "div",
      { class: "play-pair" },
      button(shared("rematch"), () => rematch(session), { kind: "primary", icon: "again" }),
      session.match.moves.length > 0 && linkButton(shared("review"), review, { icon: "review" }),
    ),
  );
}
