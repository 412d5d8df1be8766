/** The HTML that puts a board into someone's page. */

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** @param {string} text */
const quoted = (text) => `"${escaped(text).replaceAll('"', "&#34;")}"`;

/**
 * WordPress leaves the quotes in `<code>` alone, and would end the element at a blank line.
 * @param {{script: string, record?: string} & import("../lib/query.js").Params} parts
 *   the rest are attributes. With no record, it is a board to play on.
 */
export function snippet({ script, record, ...given }) {
  const text = record && escaped(record.trim()).replace(/\n(?=\s*\n)/g, "&#10;");
  const attributes = Object.entries({ mode: text ? "replay" : "play", ...given })
    .flatMap(([name, value]) => (value ? `${name}=${quoted(`${value}`)}` : []))
    .join(" ");
  return (
    `<script type="module" src=${quoted(script)}></script>\n` +
    `<konigsberg-board ${attributes}>${text ? `<code>${text}</code>` : ""}</konigsberg-board>`
  );
}
