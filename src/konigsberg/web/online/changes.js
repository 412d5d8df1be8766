/** Telling what has just happened, by sound, notification and passing message. */

import { describeMove } from "../board/descriptions.js";
import { formatList } from "../lib/i18n.js";
import { playEnding, playSound } from "../ui/sounds.js";
import { announce, toast } from "../ui/toast.js";
import { callPlayer } from "./alerts.js";
import { headline } from "./game-view.js";
import { awaited } from "./holdings.js";
import { t } from "./messages.js";
import { sideOf } from "./table.js";
import { matchName, nameOf, offerText } from "./words.js";

/** @typedef {import("./api.js").News} News */

/** @param {News} earlier @param {News} news @param {import("../rules/index.js").Game} [played] as the board shows it */
export function tellChanges(earlier, news, played) {
  const [before, { game, you }] = [earlier.game, news];
  const [need, moved] = [awaited(news), game.ply > before.ply];
  const guests = before.free_seats.filter((seat) => earlier.you && game.players[seat]);
  const joined = guests.length > 0 && t("joined", { name: nameOf(game, ...guests) });
  if (game.version < before.version) toast(t("restored"), "bad");
  else if (game.takebacks > before.takebacks && game.ply < before.ply) {
    toast(t("takeback.done", { moves: formatList(before.moves.slice(game.ply)) }));
  } else if (moved && played) {
    announce(describeMove(played.positions[game.ply - 1], game.moves[game.ply - 1]));
  } else if (joined) toast(joined, "good");
  else if (game.status === before.status && !game.rematch) {
    const gone = Object.entries(before.offers).filter(([kind]) => !(kind in game.offers));
    if (gone.some(([, maker]) => maker === you)) toast(t("offer.gone"));
  }

  if (game.status === "over" && before.status !== "over") {
    playEnding(game.winner, you && sideOf(game, you));
  } else if (joined && game.status === "playing") callPlayer(joined, game.id);
  else if (need && need !== "move" && !(need in before.offers)) {
    const text = offerText(game, need);
    announce(text);
    callPlayer(text, game.id);
  } else if (you && need === "move" && (moved || !before.awaited.includes(you))) {
    callPlayer(`${headline(news)} · ${matchName(game, you)}`, game.id);
  } else if (moved) playSound("move");
}
