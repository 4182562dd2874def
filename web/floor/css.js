// Finds the features that a style sheet uses.

import { find, parse, walk } from "css-tree";
import { data } from "./support.js";

/** @import { Use } from "./support.js" */

/** The units that MDN lists in groups. Any other is under its own name. */
const UNIT_GROUPS = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};

/** MDN files a function under the type of its result, or at the top: css.types.color.oklch, css.types.clamp. */
const FUNCTION_HOMES = ["css.types", ...Object.keys(data.css.types).map((type) => `css.types.${type}`)];

/**
 * What an `@supports` rule tests for may be used inside it.
 * @param {string} source
 * @returns {Use[]}
 */
export function usesInCss(source) {
  /** @type {Use[]} */
  const uses = [];
  /** @type {string[][]} */
  const tested = [];
  const sheet = parse(source, { positions: true, parseCustomProperty: true });
  walk(sheet, {
    /** @this {any} @param {any} node */
    enter(node) {
      if (isSupports(node)) {
        /** @type {string[]} */
        const features = [];
        walk(node.prelude, function (/** @type {any} */ part) {
          features.push(...featuresOf(part, this));
        });
        tested.push(features);
      }
      const prefixed = node.type === "Declaration" && this.block && declares(this.block, `-webkit-${node.property}`);
      for (const feature of featuresOf(node, this)) {
        if (tested.flat().includes(feature)) continue;
        uses.push({ feature, line: node.loc.start.line, prefix: prefixed ? "-webkit-" : undefined });
      }
    },
    /** @param {any} node */
    leave(node) {
      if (isSupports(node)) tested.pop();
    },
  });
  return uses;
}

/** @param {any} node */
function isSupports(node) {
  return node.type === "Atrule" && node.name === "supports";
}

/**
 * @param {any} block
 * @param {string} property
 */
function declares(block, property) {
  return block.children.some((/** @type {any} */ each) => each.property === property);
}

/**
 * The paths in MDN's data that a node may stand for. One that is not in the data is ignored later.
 * @param {any} node
 * @param {any} around The rule, block and declaration that it is in.
 * @returns {string[]}
 */
function featuresOf(node, around) {
  switch (node.type) {
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return around.declaration ? [`css.properties.${around.declaration.property}.${node.name}`] : [];
    case "Function":
      return FUNCTION_HOMES.map((home) => `${home}.${node.name}`);
    case "Dimension": {
      const group = Object.entries(UNIT_GROUPS).find(([, units]) => units.test(node.unit));
      return [`css.types.length.${group?.[0] ?? node.unit}`];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      if (node.name === "focus-visible" && isOnlyForFocus(around.rule)) return [];
      return [`css.selectors.${node.name}`, ...complexNegation(node)];
    case "Rule":
      return around.rule ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...(around.rule ? ["css.selectors.nesting"] : [])];
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Raw":
      // The parser leaves unread what it does not know, such as a nested rule that begins with a name.
      return node.value.includes("{") ? ["css.selectors.nesting"] : [];
    default:
      return [];
  }
}

/** @param {any} pseudo */
function complexNegation({ name, children }) {
  if (name !== "not") return [];
  const list = children.first.children;
  return list.size > 1 || list.first.children.size > 1 ? ["css.selectors.not.selector_list"] : [];
}

/**
 * Whether a rule styles nothing but the keyboard's focus. A browser that does not know :focus-visible drops the
 * whole rule, and then draws a focus ring of its own.
 * @param {any} rule
 */
function isOnlyForFocus(rule) {
  const forFocus = (/** @type {any} */ selector) =>
    find(selector, (/** @type {any} */ part) => part.name === "focus-visible");
  return Boolean(rule?.prelude.children.toArray().every(forFocus));
}
