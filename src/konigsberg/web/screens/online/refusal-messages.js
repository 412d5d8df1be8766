import { translator } from "../../lib/i18n.js";

export const t = translator({
  en: {
    "no-such-game": "There is no such game. Its invitation may have lapsed or been withdrawn.",
    "seat-taken": "Someone else took the seat first. You can watch.",
    "wrong-token": "This browser holds no seat in this game.",
    "invalid-name": "A name has at most {limit} characters, and no control characters.",
    "finished-start": "The game is already over in that position.",
    "not-started": "The game starts when a second player joins.",
    "not-your-turn": "It is not your turn.",
    stale: "The board changed before that move arrived, so it was not played.",
    "game-too-long": "The game is at its limit of {limit} moves. Either player may claim a draw.",
    "no-offer": "That is no longer possible.",
    "too-many-games": "One visitor may make {limit} games an hour. Try again later.",
    "too-many-sockets":
      "Too many pages are open on this game or server (the limit is {limit}). Close some, or reload later.",
    storage:
      "The server cannot use its disk, which may be full. Nothing was changed. Try again once there is room.",
    "online-off.storage":
      "Online play is off, because the server cannot write to its data folder. Start it with --data and a folder that it can write to.",
    "online-off.data-in-use":
      "Online play is off here, because another Königsberg server was using the same data. Use that one, or start this one with --data and another folder.",
    "online-off.newer-data":
      "Online play is off, because the saved games are from a newer version. They were left untouched. Upgrade, or start the server with --data and another folder.",
    "online-off.damaged-data":
      "Online play is off, because the database of games is damaged. It was left untouched. Restore a backup, or start the server with --data and another folder.",
  },
  "zh-Hant": {
    "no-such-game": "沒有這一局。邀請可能已過期或被撤回。",
    "seat-taken": "座位已被別人坐了。你可以觀戰。",
    "wrong-token": "這個瀏覽器在本局沒有座位。",
    "invalid-name": "名字最多 {limit} 個字元，且不能有控制字元。",
    "finished-start": "在那個局面下，對局已經結束。",
    "not-started": "第二位玩家加入後才開始。",
    "not-your-turn": "還沒輪到你。",
    stale: "這一手送達前棋局已經改變，所以沒有走出。",
    "game-too-long": "本局已達 {limit} 步的上限，任何一方都可以要求和棋。",
    "no-offer": "現在已經不能這樣做。",
    "too-many-games": "每位訪客每小時最多建立 {limit} 局，請稍後再試。",
    "too-many-sockets":
      "本局或伺服器上開著的頁面太多（上限 {limit}）。請關閉一些，或稍後重新載入。",
    storage: "伺服器無法使用磁碟，可能是空間已滿。對局沒有改變，請在騰出空間後再試。",
    "online-off.storage": "線上對局已關閉：伺服器無法寫入資料夾。請用 --data 指定可寫入的資料夾。",
    "online-off.data-in-use":
      "線上對局已關閉：另一個哥尼斯堡伺服器正在使用同一份資料。請改用那一個，或用 --data 指定另一個資料夾。",
    "online-off.newer-data":
      "線上對局已關閉：已存的對局來自較新的版本，未作任何更動。請升級，或用 --data 指定另一個資料夾。",
    "online-off.damaged-data":
      "線上對局已關閉：對局資料庫已損壞，未作任何更動。請還原備份，或用 --data 指定另一個資料夾。",
  },
  "zh-Hans": {
    "no-such-game": "没有这一局。邀请可能已过期或被撤回。",
    "seat-taken": "座位已被别人坐了。你可以观战。",
    "wrong-token": "这个浏览器在本局没有座位。",
    "invalid-name": "名字最多 {limit} 个字符，且不能有控制字符。",
    "finished-start": "在那个局面下，对局已经结束。",
    "not-started": "第二位玩家加入后才开始。",
    "not-your-turn": "还没轮到你。",
    stale: "这一手送达前棋局已经改变，所以没有走出。",
    "game-too-long": "本局已达 {limit} 步的上限，任何一方都可以要求和棋。",
    "no-offer": "现在已经不能这样做。",
    "too-many-games": "每位访客每小时最多创建 {limit} 局，请稍后再试。",
    "too-many-sockets": "本局或服务器上打开的页面太多（上限 {limit}）。请关闭一些，或稍后刷新。",
    storage: "服务器无法使用磁盘，可能是空间已满。对局没有改变，请在腾出空间后再试。",
    "online-off.storage":
      "在线对局已关闭：服务器无法写入数据文件夹。请用 --data 指定可写入的文件夹。",
    "online-off.data-in-use":
      "在线对局已关闭：另一个哥尼斯堡服务器正在使用同一份数据。请改用那一个，或用 --data 指定另一个文件夹。",
    "online-off.newer-data":
      "在线对局已关闭：已存的对局来自较新的版本，未作任何改动。请升级，或用 --data 指定另一个文件夹。",
    "online-off.damaged-data":
      "在线对局已关闭：对局数据库已损坏，未作任何改动。请还原备份，或用 --data 指定另一个文件夹。",
  },
});
