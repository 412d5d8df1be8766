/** The HTML that puts a replay into someone's page. */

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** @param {string} text */
const quoted = (text) => `"${escaped(text).replaceAll('"', "&#34;")}"`;

/**
 * WordPress leaves the quotes in `<code>` alone, and would end the element at a blank line.
 * @param {{script: string, record: string, lang?: string}} parts
 */
export function snippet({ script, record, lang }) {
  const text = escaped(record.trim()).replace(/\n(?=\s*\n)/g, "&#10;");
  const attributes = `mode="replay"${lang ? ` lang=${quoted(lang)}` : ""}`;
  return (
    `<script type="module" src=${quoted(script)}></script>\n` +
    `<konigsberg-board ${attributes}><code>${text}</code></konigsberg-board>`
  );
}
