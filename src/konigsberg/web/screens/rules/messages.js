import { translator } from "../../lib/i18n.js";

export const t = translator({
  en: {
    title: "The rules",
    aim: "Two players take turns, and nobody may pass. Capture your opponent, or leave them with no move.",
    learn: "Learn by playing",
    board: "Ten islands",
    "board.text":
      "Cube starts on D and moves first. Cylinder starts on G. Each dotted line is a slot for one bridge.",
    walk: "Walk and build",
    "walk.text":
      "A move is a walk of any length that is on no island twice. Crossing an empty slot builds a bridge that points your way.",
    wood: "Wood turns round",
    "wood.text":
      "When the walk is over, every wooden bridge that it crossed turns round, the new ones too.",
    arrows: "Follow the arrows",
    "arrows.text":
      "Either player may cross any bridge, but only the way that it points. Here Cylinder can use F to E to D, and cannot go from F to C.",
    iron: "Iron never turns",
    "iron.text":
      "When the 12 wooden bridges are gone, the last 7 are iron. The one from E to A will point that way for good.",
    capture: "Win by capture",
    "capture.text": "End on your opponent’s island with a walk that builds nothing, and you win.",
    pass: "Build, and you must walk on",
    "pass.text":
      "A walk may always pass through your opponent. If it builds even one bridge, it may not end there.",
    trap: "Win by trapping",
    "trap.text":
      "A player with no legal move loses. Here both bridges at H point inward, and building to D would end on Cylinder.",
    draws: "Draws",
    "draws.text":
      "The same position stands for the third time, with the same player to move.\nNo sequence of moves can lead to a capture or a trap.\nThe players agree.",
    sets: "Rule sets",
    "sets.text":
      "January 2025 is the default, shown here: building is optional.\nJune 2025 is the designer’s latest: a move must build while wood is left.\n2023 is the older rule: a move must build while a slot is empty.\nFree start, other boards, a limit of steps and no passing through are unofficial.",
    readings: "Our readings",
    "readings.text":
      "The designer’s text leaves some points open. Here, new wood turns at the end of the move that built it, and capture is a right and not a duty.\nNobody can capture while building is compulsory, unless you allow it.\nThe three draws, the letters and Cube’s first move are our choices.",
  },
  "zh-Hant": {
    title: "遊戲規則",
    aim: "兩人輪流行棋，不能跳過不走。吃掉對手，或讓對手無路可走，就能獲勝。",
    learn: "邊玩邊學",
    board: "十座島",
    "board.text": "立方從 D 出發，先行；圓柱從 G 出發。每條虛線是一個橋位，可建一座橋。",
    walk: "行走與建橋",
    "walk.text":
      "每一手走一條路線，長短不限，但同一座島不能走兩次。經過空的橋位，就順著行走的方向建一座橋。",
    wood: "木橋會掉頭",
    "wood.text": "走完之後，這一手經過的每座木橋都會掉頭，剛建的也一樣。",
    arrows: "順著箭頭走",
    "arrows.text":
      "所有的橋雙方共用，但只能順著箭頭走。圖中圓柱可以由 F 經 E 到 D，卻不能由 F 到 C。",
    iron: "鐵橋永不掉頭",
    "iron.text": "12 座木橋用完之後，餘下 7 座是鐵橋。圖中由 E 到 A 的鐵橋，方向不會再變。",
    capture: "吃子獲勝",
    "capture.text": "整條路線都沒有建橋，並停在對手的島上，就吃掉對手，獲得勝利。",
    pass: "建了橋就不能吃子",
    "pass.text": "路線隨時可以經過對手的島；但只要建了一座橋，就不能停在那裡。",
    trap: "困住對手也獲勝",
    "trap.text":
      "輪到行棋卻無路可走的一方判負。圖中 H 島的兩座橋都指向島內；建橋到 D，又只能停在圓柱的島。",
    draws: "和棋",
    "draws.text":
      "同一局面（輪到同一方）第三次出現。\n無論怎麼走，都不會再出現吃子或困住對手。\n雙方同意。",
    sets: "規則版本",
    "sets.text":
      "2025 年 1 月版是預設規則，即本頁所示：可以不建橋。\n2025 年 6 月版是設計者的最新版：還有木橋時，每一手都必須建橋。\n2023 年版是舊規則：還有空位時，每一手都必須建橋。\n自選起點、其他棋盤、步數上限和不能經過對手，都屬非官方玩法。",
    readings: "本程式的解讀",
    "readings.text":
      "設計者的原文有幾處沒有說明。在這裡，新建的木橋在該手結束時就掉頭；吃子是權利，不是義務。\n必須建橋期間不能吃子，除非另外選擇允許。\n三種和棋、島的字母和立方先行，都是本程式的選擇。",
  },
  "zh-Hans": {
    title: "游戏规则",
    aim: "两人轮流行棋，不能跳过不走。吃掉对手，或让对手无路可走，就能获胜。",
    learn: "边玩边学",
    board: "十座岛",
    "board.text": "立方从 D 出发，先行；圆柱从 G 出发。每条虚线是一个桥位，可建一座桥。",
    walk: "行走与建桥",
    "walk.text":
      "每一手走一条路线，长短不限，但同一座岛不能走两次。经过空的桥位，就顺着行走的方向建一座桥。",
    wood: "木桥会掉头",
    "wood.text": "走完之后，这一手经过的每座木桥都会掉头，刚建的也一样。",
    arrows: "顺着箭头走",
    "arrows.text":
      "所有的桥双方共用，但只能顺着箭头走。图中圆柱可以由 F 经 E 到 D，却不能由 F 到 C。",
    iron: "铁桥永不掉头",
    "iron.text": "12 座木桥用完之后，余下 7 座是铁桥。图中由 E 到 A 的铁桥，方向不会再变。",
    capture: "吃子获胜",
    "capture.text": "整条路线都没有建桥，并停在对手的岛上，就吃掉对手，获得胜利。",
    pass: "建了桥就不能吃子",
    "pass.text": "路线随时可以经过对手的岛；但只要建了一座桥，就不能停在那里。",
    trap: "困住对手也获胜",
    "trap.text":
      "轮到行棋却无路可走的一方判负。图中 H 岛的两座桥都指向岛内；建桥到 D，又只能停在圆柱的岛。",
    draws: "和棋",
    "draws.text":
      "同一局面（轮到同一方）第三次出现。\n无论怎么走，都不会再出现吃子或困住对手。\n双方同意。",
    sets: "规则版本",
    "sets.text":
      "2025 年 1 月版是默认规则，即本页所示：可以不建桥。\n2025 年 6 月版是设计者的最新版：还有木桥时，每一手都必须建桥。\n2023 年版是旧规则：还有空位时，每一手都必须建桥。\n自选起点、其他棋盘、步数上限和不能经过对手，都属非官方玩法。",
    readings: "本程序的解读",
    "readings.text":
      "设计者的原文有几处没有说明。在这里，新建的木桥在该手结束时就掉头；吃子是权利，不是义务。\n必须建桥期间不能吃子，除非另外选择允许。\n三种和棋、岛的字母和立方先行，都是本程序的选择。",
  },
});
