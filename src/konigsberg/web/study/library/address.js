/**
 * How a study outlives a reload: the line being looked at is in the address, and variations,
 * comments and other games are in the browser's storage.
 */

import { endedBy, gameParams, openGame, readGame } from "../../lib/query.js";
import { namedSeats, SEAT_NAMES } from "../../play/seats.js";
import { playersIn, playerTags } from "../tree/tree.js";
import { toStored } from "./stored-record.js";
import { findStudy, listStudies } from "./studies.js";
import { excerptId, Study } from "./study.js";

/**
 * The study that an address names, or the one that began as the address's game. Otherwise a new one.
 * Its line goes as far as the address's moves are legal.
 * @param {URLSearchParams} params
 */
export function studyAt(params) {
  const { game, fault } = openGame(readGame(params));
  const ending = { result: params.get("result"), reason: params.get("reason") };
  const declared = fault ? null : endedBy(game, ending)?.outcome;
  const tags = playerTags(SEAT_NAMES.map((name) => params.get(name)));
  const plies = game.moves.map((move) => ({ move }));
  const record = toStored({ start: game.start, plies, tags, declared });
  const study = named(params, record) ?? begunAs(record);
  const end = study.tree.follow(study.tree.root, game.moves);
  study.node = [study.tree.root, ...end.path()][Number(params.get("ply") || Number.NaN)] ?? end;
  return study;
}

/** The parameters that bring the board back to the study's node. @param {Study} study */
export function addressOf({ tree, node, id, index, isStored }) {
  const end = node.last();
  return {
    ...gameParams(tree.line(end)),
    ply: end === node ? "" : node.ply,
    result: end.declared?.result,
    reason: end.declared?.reason,
    ...(!isStored && namedSeats(playersIn(tree.tags))),
    study: isStored && id,
    game: index > 0 && index + 1,
  };
}

/** @typedef {import("./stored-record.js").StoredRecord} StoredRecord */

/** @param {URLSearchParams} params @param {StoredRecord} asked */
function named(params, asked) {
  const [id, index] = [params.get("study"), Number(params.get("game") ?? 1) - 1];
  const stored = id ? (findStudy(id) ?? findStudy(excerptId(id, index))) : undefined;
  const found = stored?.records.length === 1 ? 0 : index;
  const record = stored?.records[found];
  const fits = record?.rules === asked.rules && record.position === asked.position;
  return stored && fits ? new Study(stored, found) : undefined;
}

/** So comments made in a game's review are there on the next visit. @param {StoredRecord} record */
function begunAs(record) {
  if (!record.plies.length) return new Study({ records: [record] });
  const source = sourceOf(record);
  const earlier = listStudies().find(({ records, source: began }) =>
    began ? began === source : records.length === 1 && sourceOf(records[0]) === source,
  );
  return new Study({ records: [record], ...earlier, source });
}

/** Names are left out, since a level's is in the page's language. @param {StoredRecord} record */
function sourceOf({ rules, position, plies, result }) {
  return [rules, position, ...plies.map(({ move }) => move), result].join(" ");
}
