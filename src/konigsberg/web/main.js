import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/controls.css";
import "./styles/dialog.css";
import "./styles/move-list.css";
import "./styles/board.css";
import "./styles/board-art.css";
import "./styles/game-layout.css";
import { hasServer, isFramed } from "./lib/assets.js";
import { startRouter } from "./lib/router.js";
import { loadScreen } from "./screens/table.js";
import { buildShell, showFailure, startShell } from "./ui/shell.js";

startShell();
startRouter({ load: loadScreen, frame: buildShell, fail: showFailure });
// An online move that was made offline is sent whichever screen opens next.
if (hasServer && !isFramed) import("./online/outbox.js").then((outbox) => outbox.sendKeptMoves());
