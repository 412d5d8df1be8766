import { openGame, readGame } from "../../lib/query.js";
import { errorText } from "../../lib/words.js";
import { studyAt } from "../library/address.js";
import { sharedStudy } from "../share/fragment.js";
import { Workbench } from "./index.js";
import { t } from "./messages.js";

/**
 * Open the study that the address names or holds.
 * @param {import("../../lib/router.js").Screen} screen
 * @param {import("./index.js").Tab} firstTab
 */
export async function mountWorkbench(screen, firstTab) {
  const shared = sharedStudy(location.hash);
  const study = shared || studyAt(screen.params);
  const workbench = new Workbench(screen, study, firstTab);
  const shown = workbench.open(study, Boolean(shared));
  if (shared === false) workbench.opener.report("bad", t("damagedLink"));
  const { fault } = openGame(readGame(screen.params));
  if (fault) workbench.opener.report("bad", errorText(fault));
  if (screen.params.has("open")) workbench.opener.ask();
  await shown;
}
