/** The player's rating: a line in the panel, and a dialog with its history. */

import { h, s } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { DEFAULT_RULES, DEFAULT_START } from "../../lib/query.js";
import { levelName } from "../../lib/words.js";
import { people } from "../../play/match.js";
import { isRated, progress } from "../../play/rating.js";
import { listedSeat } from "../../play/seats.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { nextSetup, sameSetup } from "./actions.js";
import { t } from "./messages.js";

/** @typedef {import("./index.js").Playing} Playing */
/** @typedef {ReturnType<typeof progress>} Progress */

/** Above this deviation a rating is little more than a guess. */
const SETTLED = 110;
const PLOT = { width: 400, height: 170, left: 42, right: 8, top: 8, bottom: 22 };

/** @param {Playing} playing @returns {import("./index.js").Part} */
export function ratingLine(playing) {
  const { session } = playing;
  const opener = button("", () => openProgress(playing), { kind: "quiet", icon: "review" });
  const next = button("", () => playProposed(playing));
  const element = h("div", { class: "play-line play-rating" }, opener, next);
  const label = /** @type {Element} */ (opener.lastElementChild);

  function update() {
    const { match, game } = session;
    element.hidden = people(match).length !== 1;
    if (element.hidden) return;
    const { present, history, proposed } = progress();
    const counted = game.outcome && history.find(({ id }) => id === match.id);
    const unrated = !counted && !isRated(match);
    // A newcomer hears of ratings when there is something to tell.
    element.hidden = history.length === 0 && !unrated;
    const text = history.length ? t("rating", { rating: ratingText(present) }) : t("rating.none");
    label.textContent = counted
      ? t("rating.change", { text, change: changeText(counted) })
      : [text, unrated && t("rating.unrated")].filter(Boolean).join(" · ");
    const playingIt = [match.first, match.second].map(listedSeat).includes(proposed);
    const between = game.outcome || (match.moves.length === 0 && history.length > 0);
    next.hidden = playingIt || !between;
    next.textContent = t("rating.next", { level: levelName(proposed) });
  }

  return { element, update };
}

/** @param {Playing} playing */
function playProposed({ session: { match, game }, startGame }) {
  const setup = game.outcome ? nextSetup(match) : sameSetup(match);
  const { proposed } = progress();
  const [first, second] = setup.first === "human" ? ["human", proposed] : [proposed, "human"];
  const rated = isRated({ ...match, unaided: true });
  const line = rated ? {} : { rules: DEFAULT_RULES, start: DEFAULT_START };
  startGame({ ...setup, ...line, first, second });
}

/** @param {Playing} playing */
function openProgress(playing) {
  const { present, history, byLevel, proposed } = progress();
  const values = { rating: Math.round(present.rating), range: Math.round(2 * present.deviation) };
  const figures = [
    h("p", { class: "play-figure" }, t("progress.rating", { ...values, count: history.length })),
    plot(history),
    resultsTable(byLevel),
  ];
  const start = () => {
    dialog.close();
    playProposed(playing);
  };
  const label = t("rating.next", { level: levelName(proposed) });
  const dialog = openDialog({
    title: t("progress"),
    body: [...(history.length ? figures : []), h("p", { class: "small muted" }, t("progress.how"))],
    actions: [button(label, start, { kind: "primary", icon: "start" })],
  });
}

/** @param {Progress["present"]} rating */
function ratingText({ rating, deviation }) {
  const rounded = Math.round(rating);
  return deviation > SETTLED ? t("rating.rough", { rating: rounded }) : rounded;
}

/** @param {Progress["history"][number]} game */
function changeText({ before, after }) {
  const change = Math.round(after.rating) - Math.round(before.rating);
  return `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
}

/** @param {Progress["byLevel"]} byLevel */
function resultsTable(byLevel) {
  const names = /** @type {const} */ (["level", "levelRating", "wins", "draws", "losses"]);
  const heads = names.map((name) => h("th", { scope: "col" }, t(`progress.${name}`)));
  const rows = byLevel
    .filter(({ games }) => games > 0)
    .map(({ level, rating, wins, draws, losses }) => {
      const cells = [Math.round(rating), wins, draws, losses].map((each) => h("td", null, each));
      return h("tr", null, h("th", { scope: "row" }, levelName(level)), cells);
    });
  return h("table", { class: "play-results small" }, h("tr", null, heads), rows);
}

/** The rating after each game, in a band of one deviation either way. @param {Progress["history"]} history */
function plot(history) {
  if (history.length === 0) return null;
  const { width, height, left, right, top, bottom } = PLOT;
  const ratings = [history[0].before, ...history.map(({ after }) => after)];
  const edge = (/** @type {number} */ sign) => ratings.map((r) => r.rating + sign * r.deviation);
  const low = Math.floor(Math.min(...edge(-1)) / 100) * 100;
  const high = Math.ceil(Math.max(...edge(1)) / 100) * 100;
  const x = (/** @type {number} */ at) => left + ((width - left - right) * at) / history.length;
  const y = (/** @type {number} */ value) =>
    top + ((height - top - bottom) * (high - value)) / (high - low);
  const points = (/** @type {number} */ sign) => edge(sign).map((v, at) => `${x(at)},${y(v)}`);
  const scale = [low, (low + high) / 2, high].flatMap((value) => [
    s("line", { x1: left, x2: width - right, y1: y(value), y2: y(value) }),
    s("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, value),
  ]);
  const day = (/** @type {number} */ at) =>
    new Date(history[at].date).toLocaleDateString(language(), { dateStyle: "medium" });
  const ends = {
    from: Math.round(ratings[0].rating),
    to: Math.round(ratings[history.length].rating),
  };
  const described = { role: "img", "aria-label": t("progress.plot", ends) };
  return s(
    "svg",
    { class: "play-plot", viewBox: `0 0 ${width} ${height}`, ...described },
    scale,
    s("polygon", { points: [...points(1), ...points(-1).reverse()].join(" ") }),
    s("polyline", { points: points(0).join(" ") }),
    s("text", { x: left, y: height - 4 }, day(0)),
    s("text", { x: width - right, y: height - 4, "text-anchor": "end" }, day(history.length - 1)),
  );
}
