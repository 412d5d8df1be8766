/** Games as the parameters of an address, for the page and the API alike. */

export const DEFAULT_RULES = "2025-01";
export const DEFAULT_START = "DG/1/-/-";

/** @typedef {Record<string, string | number | boolean | readonly string[] | null | undefined>} Params */
/** @typedef {{rules: string, start: string, moves: string[]}} Line */

/** Lists are joined by commas, and empty values left out. @param {Params} params */
export function queryOf(params) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value != null && value !== false && `${value}`) query.set(name, `${value}`);
  }
  // Commas and slashes are safe in a query, and keep a shared link readable.
  const text = query.toString().replace(/%2C|%2F/g, decodeURIComponent);
  return text && `?${text}`;
}

/** @param {{rules?: string, start?: string, moves?: readonly string[]}} line */
export function gameParams({ rules, start, moves }) {
  return {
    rules: rules === DEFAULT_RULES ? undefined : rules,
    position: start === DEFAULT_START ? undefined : start,
    moves,
  };
}

/** The game as the address spells it. The server checks it. @param {URLSearchParams} params @returns {Line} */
export function readGame(params) {
  const moves = (params.get("moves") ?? "").normalize("NFKC").split(/[,、]/);
  return {
    rules: params.get("rules") || DEFAULT_RULES,
    start: params.get("position") || DEFAULT_START,
    moves: moves.map((move) => move.trim()).filter(Boolean),
  };
}
