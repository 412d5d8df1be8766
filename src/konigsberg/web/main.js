import { startRouter } from "./lib/router.js";
import { buildShell, showFailure } from "./ui/shell.js";

startRouter(buildShell, showFailure);
