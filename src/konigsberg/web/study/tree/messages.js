import { translator } from "../../lib/i18n.js";

export const t = translator({
  en: { moves: "Moves and variations", start: "Start" },
  "zh-Hant": { moves: "著法與變化", start: "開局" },
  "zh-Hans": { moves: "着法与变化", start: "开局" },
});
