import { translator } from "../../lib/i18n.js";

export const t = translator({
  en: {
    title: "Lobby",
    make: "Post a challenge",
    open: "Open challenges",
    "open.none":
      "Nobody is waiting. Post a challenge: one for days a move stays up while you are away.",
    live: "Games to watch",
    "live.none": "No public game is being played.",
    nameless: "Someone",
    yours: "Your challenge",
    here: "Waiting now",
    away: "Away just now",
    moves: "Moves: {count}",
  },
  "zh-Hant": {
    title: "大廳",
    make: "發出挑戰",
    open: "等候對手",
    "open.none": "目前沒有人在等。不妨發出挑戰：每手以天計的挑戰，你離開後也會保留。",
    live: "觀戰",
    "live.none": "目前沒有公開的對局。",
    nameless: "無名氏",
    yours: "你的挑戰",
    here: "正在線上等候",
    away: "目前不在線上",
    moves: "已走 {count} 手",
  },
  "zh-Hans": {
    title: "大厅",
    make: "发出挑战",
    open: "等待对手",
    "open.none": "目前没有人在等。不妨发出挑战：每手以天计的挑战，你离开后也会保留。",
    live: "观战",
    "live.none": "目前没有公开的对局。",
    nameless: "无名氏",
    yours: "你的挑战",
    here: "正在线等待",
    away: "目前不在线",
    moves: "已走 {count} 手",
  },
});
