import { fromAddress } from "../../../src/konigsberg/web/play/address.js";
import { Keeper } from "../../../src/konigsberg/web/play/keeper.js";
import { Session } from "../../../src/konigsberg/web/play/session.js";
import { settled } from "../lib/browser-storage.js";

export const matchAt = (query) => fromAddress(new URLSearchParams(query)).match;

/** A kept session whose computer answers only when the test says so, and heeds no signal. */
export function openTab(context, match) {
  const leaving = new AbortController();
  const asked = [];
  const choose = (game, level, options) =>
    new Promise((resolve, reject) => asked.push({ game, level, options, resolve, reject }));
  const session = new Session({
    match: typeof match === "string" ? matchAt(match) : match,
    engine: () => ({ choose }),
    signal: leaving.signal,
    onChange: () => keeper.save(),
  });
  const keeper = new Keeper(session, leaving.signal);
  context.after(() => leaving.abort());
  session.start();
  return { session, keeper, asked };
}

/** Stops time for the test, and gives the way to move it on. */
export function stopTime(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  return async (seconds) => {
    await settled();
    context.mock.timers.tick(1000 * seconds);
    await settled();
  };
}
