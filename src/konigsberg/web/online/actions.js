/** What a player can do besides moving: offers and their answers, resigning, and what follows the end. */

import { h } from "../lib/dom.js";
import { sentences } from "../lib/i18n.js";
import { link } from "../lib/router.js";
import { Position } from "../rules/index.js";
import { button, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { confirmResignation } from "../ui/ending.js";
import { exportButton } from "../ui/export.js";
import { reviewLink } from "../ui/game-links.js";
import { t as shared } from "../ui/game-messages.js";
import { t } from "./messages.js";
import { asSaved } from "./seats.js";
import { isOut, seatsOf, sideOf } from "./table.js";
import { nameOf, offerText } from "./words.js";

/** @typedef {import("./api.js").News} News */
/** @typedef {import("./api.js").Offer} Offer */
/** @typedef {(route: "offers" | "resign" | "call-off", body: object) => unknown} Send */

const OFFERS = /** @type {const} */ (["draw", "takeback", "rematch"]);

/** A notice for each standing offer. @param {News} news @param {Send} send */
export function offerNotices({ game, you }, send) {
  return OFFERS.map((kind) => {
    const maker = game.offers[kind];
    if (!maker) return null;
    /** @param {"accept" | "decline" | "withdraw"} answer */
    const reply = (answer) => {
      const body = { kind, action: answer === "accept" ? answer : "decline" };
      const label = answer === "withdraw" ? t(answer) : shared(answer);
      return button(label, () => send("offers", body), {
        kind: answer === "accept" ? "primary" : undefined,
        icon: answer === "accept" ? "check" : "close",
        "aria-label": label,
        "data-action": `${answer}-${kind}`,
      });
    };
    const [waited, crowd] = [game.yet_to_agree[kind] ?? [], seatsOf(game).length > 2];
    const asked = you && waited.includes(you);
    const agreed = you !== null && !asked && (kind === "rematch" || !isOut(game, you));
    const voice = maker === you ? "sent" : asked && !crowd ? "asked" : "offered";
    const text = sentences(
      offerText(game, kind, voice),
      agreed && crowd && t("waitingFor", { name: nameOf(game, ...waited) }),
    );
    const replies = asked ? [reply("accept"), reply("decline")] : agreed && reply("withdraw");
    return h("div", { class: "notice online-offer" }, h("p", null, text), replies);
  });
}

/** What stands beside the result. @param {News} news @param {Send} send */
export function onwardButton({ game, you }, send) {
  if (game.rematch) {
    return linkButton(t("rematch.open"), link("online", { game: game.rematch }), { icon: "again" });
  }
  if (game.club)
    return linkButton(t("club.table"), link("club", { id: game.club }), { kind: "primary" });
  if (!you || game.offers.rematch) return null;
  const look = /** @type {const} */ ({ icon: "again", kind: "primary", "data-action": "rematch" });
  return button(shared("rematch"), () => send("offers", { kind: "rematch" }), look);
}

/** @param {News} news @param {Send} send @param {AbortSignal} signal */
export function actionButtons({ game, you }, send, signal) {
  if (game.status === "over") {
    const saved = asSaved(game);
    return [
      linkButton(shared("review"), reviewLink(saved), { icon: "review" }),
      linkButton(shared("analyse"), reviewLink(saved, "analysis"), { icon: "analysis" }),
      exportButton(() => saved),
    ];
  }
  if (!you || isOut(game, you)) return [];
  const side = sideOf(game, you);

  /** @param {Offer} kind @param {"undo" | "draw"} icon @param {string} label */
  const offer = (kind, icon, label, possible = true) =>
    button(label, () => send("offers", { kind }), {
      icon,
      "data-action": kind,
      disabled: !possible || kind in game.offers,
    });

  async function resign() {
    const sure = await confirmResignation(side, Position.parse(game.position, game.rules));
    if (sure && !signal.aborted) send("resign", {});
  }

  async function callOff() {
    const words = /** @type {const} */ ([t("callOff.title"), t("callOff.text"), t("callOff")]);
    if (await confirmDialog(...words, t("callOff.not"), signal)) send("call-off", {});
  }

  return [
    offer("takeback", "undo", t("takeback"), you in game.may_take_back),
    offer("draw", "draw", game.ply < game.max_plies ? shared("draw") : t("draw.claim")),
    button(shared("resign"), resign, { icon: "flag", "data-action": "resign" }),
    game.may_call_off.includes(you) &&
      button(t("callOff"), callOff, { icon: "close", "data-action": "call-off" }),
  ];
}
