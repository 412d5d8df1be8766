/** The features that a style sheet uses, once it is lowered. */

import { parse, walk } from "css-tree";
import { entry, lacking } from "./support.js";

const UNITS = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};

/** @param {string} styles @returns {{feature: string, lacking: string[]}[]} */
export function unsupportedInStyles(styles) {
  const found = [];
  const note = (feature, prefixes) => found.push({ feature, lacking: lacking(feature, prefixes) });
  walk(parse(styles, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Atrule") note(`css.at-rules.${node.name}`);
    if (/^Pseudo/.test(node.type)) note(`css.selectors.${node.name}`);
    if (node.type === "NestingSelector") note("css.selectors.nesting");
    if (node.type !== "Declaration" || !this.block) return undefined;

    const siblings = this.block.children.toArray();
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      siblings.some(({ property }) => property === prefix + node.property),
    );
    note(`css.properties.${node.property}`, prefixes);
    // A browser that cannot read a value keeps the one declared before it.
    if (siblings.find(({ property }) => property === node.property) !== node) return undefined;
    walk(node.value, (part) => note(valueFeature(part, node.property), prefixes));
  });
  return found.filter((use) => use.lacking.length > 0);
}

function valueFeature({ type, name, unit }, property) {
  if (type === "Identifier") return `css.properties.${property}.${name}`;
  if (type === "Dimension") {
    return `css.types.length.${Object.keys(UNITS).find((key) => UNITS[key].test(unit)) ?? unit}`;
  }
  const homes = ["", "color.", "gradient.", "image.", "easing-function.", "basic-shape."];
  return (type === "Function" && homes.map((home) => `css.types.${home}${name}`).find(entry)) || "";
}
