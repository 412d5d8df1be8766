import { translator } from "../lib/i18n.js";

export const t = translator({
  en: {
    mode: "“{mode}” is no mode. Use play, replay or puzzle.",
    seat: "“{seat}” is no player. Use human, easy, medium, hard, perfect, or 1 to 12.",
    again: "Start again",
    resume: "Continue",
    thinking: "Thinking…",
    games: "Games",
    game: "Game {number}",
  },
  "zh-Hant": {
    mode: "沒有「{mode}」這種模式。請用 play、replay 或 puzzle。",
    seat: "沒有「{seat}」這種玩家。請用 human、easy、medium、hard、perfect，或 1 至 12。",
    again: "重新開始",
    resume: "繼續",
    thinking: "思考中…",
    games: "對局",
    game: "第 {number} 局",
  },
  "zh-Hans": {
    mode: "没有“{mode}”这种模式。请用 play、replay 或 puzzle。",
    seat: "没有“{seat}”这种玩家。请用 human、easy、medium、hard、perfect，或 1 至 12。",
    again: "重新开始",
    resume: "继续",
    thinking: "思考中…",
    games: "对局",
    game: "第 {number} 局",
  },
});
