/** An online game, for its players and for watchers. Private links arrive here too. */

import { h } from "../../lib/dom.js";
import { replaceParams } from "../../lib/router.js";
import { linkingCard, tokenInAddress } from "../../online/devices.js";
import { FollowedGame } from "../../online/following.js";
import { keepSeat, seatIn } from "../../online/seats.js";
import { idIn } from "../../online/words.js";

/** @param {import("../../lib/router.js").Screen} screen */
export function mount({ root, params, signal }) {
  const [player, link] = [tokenInAddress("player"), tokenInAddress("seat")];
  if (player) {
    root.append(h("div", { class: "online-narrow" }, linkingCard(player, signal)));
    return;
  }
  const id = idIn(params.get("game"));
  if (link) {
    keepSeat(id, { links: [...new Set([link, ...(seatIn(id).links ?? [])])] });
    replaceParams({ game: id }); // The address may be copied for a watcher.
  }
  new FollowedGame(id, root, signal);
}
