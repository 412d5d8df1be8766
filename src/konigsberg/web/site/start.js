/** The built page's entry: fallbacks first, then the page, then its copy for use offline. */

import "./fallbacks.js";
import "./dialog.js";
import { keepOffline } from "./offline.js";

// Once this script has returned. If Chromium takes a stack trace with the script's top level in it,
// it parses all of the script again, twice.
import("../main.js").then(() => {
  document.documentElement.dataset.started = "";
  keepOffline();
});
