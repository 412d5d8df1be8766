import { translator } from "../lib/i18n.js";

export const t = translator({
  en: {
    devices: "Other devices",
    lead: "Make a private link to go on from another device, or a feed that tells you of your turn while this page is closed.",
    "scope.game": "This game",
    "scope.player": "All my games",
    "scope.feed": "Feed",
    "made.secret":
      "Open this on your other device. Whoever has it plays as you, so send it to nobody else. It is shown only now.",
    "made.feed":
      "Add this address to a feed reader. It lists the games that wait for you, and cannot make a move. It is shown only now.",
    list: "Links in use",
    "row.game": "One game",
    revoke: "Revoke",
    "take.title": "Play your games here too?",
    "take.text":
      "Both devices will have the same games, and any that you begin from now on. Go on only if you made this link yourself.",
    take: "Link this device",
    "take.not": "Not now",
  },
  "zh-Hant": {
    devices: "其他裝置",
    lead: "建立私人連結，就能在另一部裝置上繼續；或建立訂閱，在頁面關閉時也知道輪到你了。",
    "scope.game": "這一局",
    "scope.player": "我所有的對局",
    "scope.feed": "訂閱",
    "made.secret":
      "請在你的另一部裝置上開啟。持有它的人能以你的身分下棋，請勿傳給別人。它只會顯示這一次。",
    "made.feed": "把這個網址加入 RSS 閱讀器。它列出等你回應的對局，不能走棋。它只會顯示這一次。",
    list: "使用中的連結",
    "row.game": "單一對局",
    revoke: "撤銷",
    "take.title": "也在這部裝置上下你的棋？",
    "take.text": "兩部裝置會有相同的對局，包括今後開始的對局。只有連結是你自己建立的，才請繼續。",
    take: "連結這部裝置",
    "take.not": "暫時不要",
  },
  "zh-Hans": {
    devices: "其他设备",
    lead: "创建私人链接，就能在另一台设备上继续；或创建订阅，在页面关闭时也知道轮到你了。",
    "scope.game": "这一局",
    "scope.player": "我所有的对局",
    "scope.feed": "订阅",
    "made.secret":
      "请在你的另一台设备上打开。持有它的人能以你的身份下棋，请勿发给别人。它只会显示这一次。",
    "made.feed": "把这个网址加入 RSS 阅读器。它列出等你回应的对局，不能走棋。它只会显示这一次。",
    list: "使用中的链接",
    "row.game": "单个对局",
    revoke: "撤销",
    "take.title": "也在这台设备上下你的棋？",
    "take.text": "两台设备会有相同的对局，包括今后开始的对局。只有链接是你自己创建的，才请继续。",
    take: "关联这台设备",
    "take.not": "暂时不要",
  },
});
