/** Telling what has just happened, by sound, notification and passing message. */

import { formatList } from "../lib/i18n.js";
import { playEnding, playSound } from "../ui/sounds.js";
import { announce, toast } from "../ui/toast.js";
import { callPlayer } from "./alerts.js";
import { headline } from "./game-view.js";
import { awaited } from "./holdings.js";
import { t } from "./messages.js";
import { otherSide } from "./seats.js";
import { nameOf } from "./words.js";

/** @typedef {import("./api.js").News} News */

/** @param {News} earlier @param {News} news */
export function tellChanges(earlier, news) {
  const [before, { game, you }] = [earlier.game, news];
  const opponent = you && nameOf(game, otherSide(you));
  const [need, moved] = [awaited(news), game.ply > before.ply];
  const joined = earlier.you && before.status === "waiting" && game.status !== "waiting";
  if (game.version < before.version) toast(t("restored"), "bad");
  else if (game.takebacks > before.takebacks && game.ply < before.ply) {
    toast(t("takeback.done", { moves: formatList(before.moves.slice(game.ply)) }));
  } else if (moved) {
    announce(t("played", { name: nameOf(game, otherSide(game.turn)), move: game.moves.at(-1) }));
  } else if (joined) toast(t("joined", { name: opponent }), "good");
  else if (game.status === before.status && !game.rematch) {
    const gone = Object.entries(before.offers).filter(([kind]) => !(kind in game.offers));
    if (gone.some(([, maker]) => maker === you)) toast(t("offer.gone"));
  }

  if (game.status === "over" && before.status !== "over") playEnding(game.winner, you);
  else if (joined) callPlayer(t("joined", { name: opponent }), game.id);
  else if (need && need !== "move" && !(need in before.offers)) {
    const text = `${opponent} · ${t(`list.${need}`)}`;
    announce(text);
    callPlayer(text, game.id);
  } else if (need === "move" && (moved || before.turn !== you)) {
    callPlayer(`${headline(news)} · ${t("list.against", { name: opponent })}`, game.id);
  } else if (moved) playSound("move");
}
