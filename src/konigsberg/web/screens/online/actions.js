/** What a player can do besides moving: offers and their answers, resigning, and what follows the end. */

import { h } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { button, linkButton } from "../../ui/controls.js";
import { confirmResignation } from "../../ui/ending.js";
import { exportButton } from "../../ui/export.js";
import { reviewLink } from "../../ui/game-links.js";
import { t as shared } from "../../ui/game-messages.js";
import { t } from "./messages.js";
import { asSaved } from "./seats.js";
import { nameOf } from "./words.js";

/** @typedef {import("./feed.js").News} News */
/** @typedef {import("./feed.js").Offer} Offer */
/** @typedef {(route: "offers" | "resign", body: object) => void} Send */

const OFFERS = /** @type {const} */ (["draw", "takeback", "rematch"]);

/** A notice for each standing offer. @param {News} news @param {Send} send */
export function offerNotices({ game, you }, send) {
  return OFFERS.map((kind) => {
    const maker = game.offers[kind];
    if (!maker) return null;
    /** @param {"accept" | "decline" | "withdraw"} answer */
    const reply = (answer) => {
      const body = { kind, action: answer === "accept" ? answer : "decline" };
      return button(
        answer === "withdraw" ? t(answer) : shared(answer),
        () => send("offers", body),
        {
          kind: answer === "accept" ? "primary" : undefined,
          "data-action": `${answer}-${kind}`,
        },
      );
    };
    const mine = maker === you;
    const text = t(mine ? `sent.${kind}` : `offered.${kind}`, { name: nameOf(game, maker) });
    const replies = you && (mine ? [reply("withdraw")] : [reply("accept"), reply("decline")]);
    return h("div", { class: "notice online-offer" }, h("p", null, text), replies);
  });
}

/** @param {News} news @param {Send} send */
export function actionButtons(news, send) {
  const { game, you } = news;
  /** @param {Offer} kind @param {import("../../ui/controls.js").Look} look @param {string} label */
  const offer = (kind, look, label, possible = true) =>
    button(label, () => send("offers", { kind }), {
      ...look,
      "data-action": kind,
      disabled: !possible || kind in game.offers,
    });
  if (game.status === "over") {
    const next = game.rematch
      ? linkButton(t("rematch.open"), link("online", { game: game.rematch }), { icon: "again" })
      : you && offer("rematch", { icon: "again", kind: "primary" }, shared("rematch"));
    return [next, ...afterwards(news)];
  }
  if (!you || game.status === "waiting") return [];

  async function resign() {
    if (you && (await confirmResignation(you))) send("resign", {});
  }

  const hasMoved = game.ply >= (game.turn === you ? 2 : 1);
  return [
    offer("takeback", { icon: "undo" }, t("takeback"), hasMoved),
    offer("draw", { icon: "draw" }, game.ply < game.max_plies ? shared("draw") : t("draw.claim")),
    button(shared("resign"), resign, { icon: "flag", "data-action": "resign" }),
  ];
}

/** @param {News} news */
function afterwards({ game }) {
  const saved = asSaved(game);
  return [
    linkButton(shared("review"), reviewLink(saved), { icon: "review" }),
    linkButton(t("analyse"), reviewLink(saved, "analysis"), { icon: "analysis" }),
    exportButton(() => saved),
  ];
}
