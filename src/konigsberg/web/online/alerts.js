/** Calling a player who is looking elsewhere. */

import { button } from "../ui/controls.js";
import { playSound } from "../ui/sounds.js";
import { toast } from "../ui/toast.js";
import { apiUrl } from "./api.js";
import { t } from "./messages.js";

const available = () => typeof Notification !== "undefined" && isSecureContext;

/** A sound, and a notification if the player has asked for them. @param {string} text @param {string} id the game's */
export function callPlayer(text, id) {
  playSound("turn");
  if (!available() || Notification.permission !== "granted") return;
  if (!document.hidden && document.hasFocus()) return;
  try {
    const note = new Notification(text, { tag: id });
    note.onclick = () => focus();
    addEventListener("focus", () => note.close(), { once: true });
  } catch {
    notifyByWorker(text, id).catch(() => {});
  }
}

/** Android allows notifications only to a service worker. This one controls no page. @param {string} text @param {string} id */
async function notifyByWorker(text, id) {
  const registration = await navigator.serviceWorker.register(apiUrl("online/notifier.js"));
  const worker = registration.installing ?? registration.waiting;
  while (worker && !registration.active && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  const options = { tag: id, renotify: true, data: location.href };
  await registration.showNotification?.(text, options);
}

/** Null once the player has chosen, or where the browser has no notifications. */
export function notifyButton() {
  if (!available() || Notification.permission !== "default") return null;
  const asker = button(t("notify"), ask, { icon: "clock", "data-action": "notify" });

  async function ask() {
    const granted = (await Notification.requestPermission()) === "granted";
    toast(t(granted ? "notify.on" : "notify.off"));
    asker.disabled = true;
  }

  return asker;
}
