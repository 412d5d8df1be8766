/** An online game, for its players and for watchers. The socket alone says what is true. */

import { ApiError, get, getState, patiently, post } from "../../lib/api.js";
import { h, setChildren, useStyles } from "../../lib/dom.js";
import { link, navigate, remount } from "../../lib/router.js";
import { linkButton } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { Feed } from "./feed.js";
import { t } from "./messages.js";
import { Panel } from "./panel.js";
import { join, noteGame, noteMissing, seatIn } from "./seats.js";
import { Table } from "./table.js";
import { refusalText } from "./words.js";

await useStyles(import.meta.resolve("./online.css"));

/** @param {import("../../lib/router.js").Screen} screen */
export async function mount({ root, params, signal }) {
  // A chat program may have taken the sentence's full stop into the link.
  const id = /^\w*/.exec(params.get("game") ?? "")?.[0].toLowerCase() || "none";
  const leaving = new AbortController();
  signal.addEventListener("abort", () => leaving.abort());

  /** @param {ApiError} error */
  function refuse(error) {
    leaving.abort();
    if (error.code === "no-such-game") noteMissing(id);
    const onward = linkButton(t("refused.onward"), link("invite"), { kind: "primary" });
    const parts = [h("h1", null, t("refused")), h("p", { role: "alert" }, refusalText(error))];
    setChildren(root, h("div", { class: "card stack online-narrow" }, parts, onward));
  }

  try {
    const { rules, start } = await get(`games/${id}`, {}, signal);
    const opening = await getState({ rules, start }, signal);
    const { joining } = seatIn(id);
    if (joining) await join(id, joining.name, signal).catch(() => signal.throwIfAborted());
    follow(root, id, opening, refuse, leaving.signal);
  } catch (error) {
    if (!(error instanceof ApiError && error.status)) throw error;
    refuse(error);
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {import("../../lib/api.js").State} opening
 * @param {(error: ApiError) => void} onRefusal
 * @param {AbortSignal} signal
 */
function follow(root, id, opening, onRefusal, signal) {
  const { token } = seatIn(id);
  /** @type {import("./feed.js").News | undefined} */
  let latest;
  const table = new Table(opening, move, signal);
  const panel = new Panel({ moveList: table.list.element, token, send, signal });
  const layout = h("div", { class: "game-layout online" }, table.board.element, panel.element);
  table.board.show(opening, { playable: false });
  setChildren(root, layout);
  const feed = new Feed(id, token, { onNews, onRefusal, onLost: () => panel.showLost() }, signal);
  // Another tab of this browser has joined.
  addEventListener("storage", () => !token && seatIn(id).token && remount(), { signal });

  /** @param {import("./feed.js").News} news */
  function onNews(news) {
    const [{ game, you }, earlier] = [news, latest?.game];
    latest = news;
    if (game.version !== earlier?.version) noteGame(game);
    if (you && game.rematch && earlier && !earlier.rematch) {
      navigate(link("online", { game: game.rematch }));
      return;
    }
    layout.dataset.status = game.status;
    layout.classList.toggle("watching", !you);
    table.update(news);
    panel.show(news);
  }

  /** @param {string} route @param {object} body */
  async function command(route, body) {
    const { version } = await post(`games/${id}/${route}`, body, { token, signal });
    if (version !== latest?.game.version) feed.check();
  }

  /** @type {import("./actions.js").Send} */
  function send(route, body) {
    command(route, body).catch((error) => signal.aborted || toast(refusalText(error), "bad"));
  }

  /** Safe to send again and again until the server answers. @param {string} walk */
  async function move(walk) {
    const body = { move: walk, ply: latest?.game.ply, takebacks: latest?.game.takebacks };
    table.board.say(t("sending", { move: walk }));
    try {
      await patiently(() => command("moves", body), signal);
    } catch (error) {
      if (signal.aborted) return;
      table.show(latest?.game.ply ?? 0);
      table.board.say(refusalText(error), "bad");
      feed.check();
    }
  }
}
