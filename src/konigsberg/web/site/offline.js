/** Starts the service worker, and has it look for a newer version. */

import { hasServer, scriptAddress } from "../lib/assets.js";

export function keepOffline() {
  // Our server's page must match its routes, so it is never kept.
  if (hasServer || !scriptAddress()) return;
  addEventListener("load", async () => {
    try {
      const registration = await navigator.serviceWorker?.register("konigsberg-worker.js", {
        scope: "./",
      });
      await registration?.update();
    } catch {
      // Offline, or the browser keeps nothing for this site. The page works all the same.
    }
  });
}
