/** The built-in features that scripts use. The type checker tells `list.at` from `study.at`. */

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { entry, lacking } from "./support.js";

const IN_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;
// Where MDN files what TypeScript declares on a mixin, such as ParentNode.
const COMMON_OWNERS = ["HTMLElement", "Element", "Document", "Window", "Navigator"];
const PATTERNS = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
};

/** @param {string[]} paths @returns {{path: string, line: number, feature: string, lacking: string[]}[]} */
export function unsupportedInScripts(paths) {
  const api = new API({});
  const options = { allowJs: true, checkJs: true, noEmit: true, resolveJsonModule: true };
  try {
    const program = api.createProgram(paths, {
      ...options,
      lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    });
    const { checker } = program.getProject();
    return paths.flatMap((path) => {
      const file = program.getSourceFile(path);
      return uses(file, checker)
        .map(({ node, feature }) => {
          const line = file.text.slice(0, node.end).split("\n").length;
          return { path, line, feature, lacking: lacking(feature) };
        })
        .filter((use) => use.lacking.length > 0);
    });
  } finally {
    api.close();
  }
}

/** Data may hold regular expressions too. @param {string} text */
export function unsupportedInData(text) {
  return patternFeatures(text).map((feature) => ({ feature, lacking: lacking(feature) }));
}

function patternFeatures(text) {
  return Object.keys(PATTERNS).filter((feature) => PATTERNS[feature].test(text));
}

function uses(file, checker) {
  const [names, found] = [[], []];
  const visit = (node) => {
    if (node.kind === SyntaxKind.Identifier) names.push(node);
    else if (typeof node.text === "string" && node !== file) {
      found.push(...patternFeatures(node.text).map((feature) => ({ node, feature })));
    }
    node.forEachChild(visit);
  };
  visit(file);
  checker.getSymbolAtLocation(names).forEach((symbol, index) => {
    const node = names[index];
    if (!symbol?.declarations.some(({ path }) => IN_LIBRARY.test(path))) return;
    const feature = candidates(node, symbol, checker).find(entry);
    const owner = feature?.split(".").slice(0, -1).join(".") ?? "";
    // Asking for a missing interface covers its members too.
    const asked = [node.text, ...(lacking(owner).length > 0 ? [owner.split(".").pop()] : [])];
    if (feature && !asked.some((name) => isTestedFor(name, file.text)))
      found.push({ node, feature });
  });
  return found;
}

function candidates(node, symbol, checker) {
  const name = node.text;
  const declared = symbol.getParent()?.name;
  if (!declared) return [`api.${name}`, `javascript.builtins.${name}`, `api.Window.${name}`];
  const owners = [declared.replace(/^Readonly|Constructor$/, "").replace(/.+Array$/, "TypedArray")];
  if (node.parent.kind === SyntaxKind.PropertyAccessExpression) {
    const { expression } = node.parent;
    const type = checker.getNonNullableType(checker.getTypeAtLocation(expression));
    owners.push(expression.text, type.getSymbol()?.name, ...COMMON_OWNERS);
  }
  return owners.flatMap((owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `javascript.builtins.${owner}.${name}`,
    `javascript.builtins.Intl.${owner}.${name}`,
    ...(owner === "WebAssembly" ? [`webassembly.api.${name}_static`] : []),
  ]);
}

/** A file may use what it asks about first: `"name" in`, `typeof name`, `name?.` or `.name ||`. */
function isTestedFor(name, text) {
  const forms = [`"${name}" in `, `typeof [\\w.]*\\b${name}\\b`, `\\.${name}(\\?\\.| \\|\\|)`];
  return new RegExp(forms.join("|")).test(text);
}
