/** The board and the move list of an online game. A move on its way shows as made. */

import { describeFall } from "../board/descriptions.js";
import { BoardView } from "../board/view.js";
import { openGame } from "../lib/query.js";
import { GONE } from "../rules/index.js";
import { whyEnded } from "../ui/ending.js";
import { t as shared } from "../ui/game-messages.js";
import { MoveList } from "../ui/move-list.js";
import { t } from "./messages.js";
import { keptMove } from "./outbox.js";
import { picksTogether } from "./table.js";

/** @typedef {import("./api.js").News} News */

export class GameBoard {
  view;
  list;
  /** @type {import("../rules/index.js").Game | undefined} */
  game;
  /** The seat, while it may enter a walk. @type {number | undefined} */
  #mover;
  /** One's own pick, while the other's is awaited. @type {string | null} */
  #pick = null;
  #shown = "";

  /** @param {(move: string) => unknown} onMove @param {AbortSignal} signal */
  constructor(onMove, signal) {
    this.view = new BoardView({ signal, onMove });
    this.list = new MoveList({ signal, onSelect: (ply) => this.#show(ply) });
  }

  /** News of presence or of an offer leaves the board, and any half-entered walk, alone. @param {News} news */
  update({ game, you }) {
    const [unsent, together] = [unsentMove(game), picksTogether(game)];
    const moves = unsent && !together ? [...game.moves, unsent] : game.moves;
    const yours = !unsent && game.ply < game.max_plies;
    this.#mover = game.awaited.find((seat) => yours && seat === you);
    this.#pick = together ? (game.pick ?? unsent) : null;
    const refusal = keptMove(game.id)?.refusal;
    const shown = [moves, this.#mover, this.#pick, game.status, game.takebacks, refusal];
    if (JSON.stringify(shown) === this.#shown) return;
    this.#shown = JSON.stringify(shown);
    this.game = openGame({ ...game, moves }).game;
    this.#show(this.game.moves.length);
    // Of three, the result names only the one who is left.
    const { position } = this.game;
    const pawn = position.sidesIn.find((side) => side !== game.winner);
    const { reason } = game;
    if (pawn && position.rules.players === "3" && (reason === "resignation" || reason === "time"))
      this.view.say(describeFall({ pawn, island: position.pawn(pawn), reason }));
  }

  /** @param {number} ply */
  #show(ply) {
    const [{ game, view }, side] = [this, this.#mover];
    if (!game) return;
    const latest = ply === game.moves.length;
    this.list.show(game, ply);
    view.show(game, { ply, playable: latest && Boolean(side), side });
    if (!latest) return;
    view.preview(this.#pick);
    // What a clash or a capture did matters more than advice.
    const calm = side && !game.position.bars.length && !game.position.pawns.includes(GONE);
    if (game.outcome) view.say(whyEnded(game));
    // A guest may never have seen the board before.
    else if (calm && game.rules.together && !ply) view.say(t("firstPick"));
    else if (calm && !game.rules.together && ply < game.rules.lineup.pawns.length)
      view.say(shared("firstSteps"));
    else if (calm && game.position.mustBuild) view.say(shared("mustBuild"));
  }
}

/** The move that this browser has made on this very board, and the server has not yet shown. @param {News["game"]} game */
export function unsentMove({ id, status, ply, takebacks }) {
  const kept = keptMove(id);
  const fits = status === "playing" && kept?.ply === ply && kept.takebacks === takebacks;
  return fits && !kept.refusal ? kept.move : null;
}
