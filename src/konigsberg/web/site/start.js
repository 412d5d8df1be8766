/** The built page's entry: fallbacks first, then the page, then its copy for use offline. */

import "./fallbacks.js";
import "./dialog.js";
import "../main.js";
import { keepOffline } from "./offline.js";

document.documentElement.dataset.started = "";
keepOffline();
