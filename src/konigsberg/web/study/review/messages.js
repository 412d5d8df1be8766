import { translator } from "../../lib/i18n.js";

export const t = translator({
  en: {
    graph: "Who wins with best play, move by move",
    noMoves: "Play some moves or open a record, and its review appears here.",
    keep: "Write these into the record",
    reviewing: "Solved {solved} of {total} moves, from the last…",
    stopped: "Solved the last {solved} of {total} moves. The others are not known yet.",
  },
  "zh-Hant": {
    graph: "每一手之後，雙方都不犯錯時的勝負",
    noMoves: "下幾手或開啟棋譜，覆盤就會顯示在這裡。",
    keep: "寫入棋譜",
    reviewing: "由最後一手起，已算出 {solved} / {total} 手…",
    stopped: "已算出最後 {solved} 手（共 {total} 手），其餘尚未算出。",
  },
  "zh-Hans": {
    graph: "每一手之后，双方都不犯错时的胜负",
    noMoves: "下几手或打开棋谱，复盘就会显示在这里。",
    keep: "写入棋谱",
    reviewing: "由最后一手起，已算出 {solved} / {total} 手…",
    stopped: "已算出最后 {solved} 手（共 {total} 手），其余尚未算出。",
  },
});
