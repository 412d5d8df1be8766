/** One game by link. Storage is the truth, so a reload or another tab shows the same. */

import { BoardView } from "../../board/view.js";
import { announcement, players } from "../../embed/parts.js";
import { h, setChildren } from "../../lib/dom.js";
import { fullLink, gameParams, link, replaceParams } from "../../lib/router.js";
import { pawnName, rulesName } from "../../lib/words.js";
import { keep, keptGame, receive } from "../../postal/kept.js";
import { gameOf, paramsOf } from "../../postal/letter.js";
import { button, linkButton } from "../../ui/controls.js";
import { copyLinkButton, linkField } from "../../ui/copying.js";
import { confirmResignation } from "../../ui/ending.js";
import { gameLayout } from "../../ui/game-layout.js";
import { t as gameWords } from "../../ui/game-messages.js";
import { t } from "./messages.js";
import { nameOf, pasteForm } from "./parts.js";

/** @typedef {import("../../postal/letter.js").Letter} Letter */
/** @typedef {import("../../postal/kept.js").KeptGame} KeptGame */

/** @param {import("../../lib/router.js").Screen} screen @param {Letter} arrived */
export function showGame({ root, signal }, arrived) {
  const verdict = receive(arrived);
  let doubt = verdict && ["ahead", "fork"].includes(verdict.relation) ? verdict : null;
  const stored = keptGame(arrived.id);
  let kept = /** @type {KeptGame} */ (stored.read());
  const [head, offers, tools] = ["stack", "stack", "row"].map((name) => h("div", { class: name }));
  const board = new BoardView({
    signal,
    onMove: (move) => takeTurn({ moves: [...kept.letter.moves, move] }),
  });

  /** @param {Partial<Letter>} change */
  function takeTurn(change) {
    // A tab that slept may not have heard that another took this turn.
    if ((stored.read() ?? kept).changed !== kept.changed) draw();
    else keep({ ...kept.letter, ...change }, kept.side);
  }

  async function resign() {
    const asked = kept;
    const sure = await confirmResignation(kept.side, gameOf(kept.letter).position);
    if (sure && asked === kept && !signal.aborted) takeTurn({ resigned: true });
  }

  /** @param {boolean} follow */
  function settle(follow) {
    doubt = null;
    if (follow) keep(arrived);
    else draw();
  }

  function draw() {
    kept = stored.read() ?? kept;
    const { letter, side, replaced } = kept;
    const game = gameOf(letter);
    const { outcome } = game;
    const myTurn = !outcome && !doubt && game.position.turn === side;
    if (!doubt) replaceParams(paramsOf(letter));
    board.show(game, { playable: myTurn });
    board.element.classList.toggle("barless", !myTurn);
    board.setStatus(doubt ? "" : status(game, myTurn));
    setChildren(head, players(names(kept, game.rules), game.rules));
    setChildren(
      offers,
      announcement(outcome, game.rules),
      doubt ? question(doubt, letter, arrived, settle) : !myTurn && sending(letter),
    );
    const switchSide = () => keep(letter, 3 - side);
    setChildren(
      tools,
      myTurn && button(gameWords("resign"), resign, { icon: "flag", "data-action": "resign" }),
      outcome && linkButton(gameWords("review"), reviewOf(letter), { icon: "review" }),
      !outcome && !doubt && button(t("otherSide"), switchSide, { icon: "swap", kind: "quiet" }),
      replaced.map((old, index) => linkButton(t("replaced", { number: index + 1 }), reviewOf(old))),
      h(
        "p",
        { class: "muted small postal-moves" },
        [rulesName(letter.rules), ...letter.moves].join(" · "),
      ),
    );
  }

  const onDisk = location.protocol === "file:" && h("p", { class: "notice small" }, t("onDisk"));
  setChildren(root, gameLayout({ board, head, offers, panel: [onDisk, tools, pasteForm()] }));
  stored.watch(draw, signal);
  draw();
  if (verdict?.relation === "older") board.say(t("older"), "bad");
}

/** @param {import("../../rules/index.js").Game} game @param {boolean} myTurn */
function status(game, myTurn) {
  return myTurn ? gameWords("turn.yours") : t(game.outcome ? "send.last" : "waiting");
}

/** One person moves both pawns of a team. @param {KeptGame} kept @param {import("../../rules/index.js").Rules} rules */
function names({ letter, side: mine }, { lineup }) {
  return lineup.pawns.map((pawn) => {
    const side = lineup.sideOf(pawn);
    const name = [letter.first, letter.second][side - 1] ? nameOf(letter, side) : pawnName(pawn);
    return side === mine ? t("you", { name }) : name;
  });
}

/** @param {Letter} letter */
function reviewOf(letter) {
  const { result, reason } = gameOf(letter).outcome ?? {};
  const names = { first: nameOf(letter, 1), second: nameOf(letter, 2) };
  return link("review", { ...gameParams(letter), result, reason, ...names });
}

/** @param {Letter} letter */
function sending(letter) {
  const url = fullLink("postal", paramsOf(letter));
  const copier = copyLinkButton(() => url, { kind: "primary" });
  const share = () =>
    navigator.share({ url }).catch(({ name }) => name === "AbortError" || copier.click());
  return h(
    "div",
    { class: "postal-row" },
    linkField(t("link"), url),
    "share" in navigator && button(t("share"), share, { icon: "share", iconOnly: true }),
    copier,
  );
}

/**
 * @param {{relation: string, shared: number}} doubt
 * @param {Letter} known
 * @param {Letter} arrived
 * @param {(follow: boolean) => void} settle
 */
function question({ relation, shared }, known, arrived, settle) {
  const [ours, theirs] = [known, arrived].map(({ moves, resigned }) => {
    const turns = [...moves, ...(resigned ? [gameWords("resign")] : [])];
    return turns.slice(shared).join(" ") || "—";
  });
  const cause = relation === "fork" ? t("fork", { number: shared + 1 }) : t("ahead");
  return h(
    "div",
    { class: "notice bad stack small", role: "alert" },
    h("p", null, cause, " ", t("versions", { ours, theirs })),
    h(
      "div",
      { class: "row" },
      button(t("stay"), () => settle(false), { kind: "primary", "data-action": "stay" }),
      button(t("follow"), () => settle(true), { "data-action": "follow" }),
    ),
  );
}
