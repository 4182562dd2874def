// Finds the features that scripts use. TypeScript tells whose `.at` or `.close` is meant.

import { Project, ts } from "ts-morph";
import { usesInCss } from "./css.js";
import { lookUp } from "./support.js";

/** @import { Use } from "./support.js" */

const SELECTOR_METHODS = ["matches", "closest", "querySelector", "querySelectorAll"];

/**
 * @param {Map<string, string>} sources By path.
 * @returns {Map<string, Use[]>}
 */
export function usesInScripts(sources) {
  const compilerOptions = {
    allowJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  };
  const project = new Project({ compilerOptions, useInMemoryFileSystem: true });
  const files = new Map([...sources].map(([path, source]) => [path, project.createSourceFile(path, source)]));
  const checker = project.getTypeChecker().compilerObject;
  return new Map([...files].map(([path, file]) => [path, usesInFile(file.compilerNode, checker)]));
}

/**
 * @param {ts.SourceFile} file
 * @param {ts.TypeChecker} checker
 */
function usesInFile(file, checker) {
  /** @type {Use[]} */
  const uses = [];
  const visit = (/** @type {ts.Node} */ node) => {
    for (const feature of [...syntaxOf(node), ...apisOf(node, checker), ...markupOf(node)]) {
      uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return uses;
}

/**
 * The floor has all of ES2021, class fields and private methods. This is the syntax that came later.
 * @param {ts.Node} node
 * @returns {string[]}
 */
function syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
  if (ts.isBinaryExpression(node) && ts.isPrivateIdentifier(node.left)) {
    return ["javascript.classes.private_class_fields_in"];
  }
  if (ts.isImportAttributes(node)) return ["javascript.statements.import.import_attributes"];
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) return ["javascript.statements.using"];
  if (node.kind === ts.SyntaxKind.AwaitKeyword || ts.isAwaitExpression(node)) {
    return ts.findAncestor(node, ts.isFunctionLike) ? [] : ["javascript.operators.await.top_level"];
  }
  if (!ts.isRegularExpressionLiteral(node)) return [];
  const later = {
    "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
    "javascript.regular_expressions.modifier": /\(\?[-ims]+:/,
    "javascript.builtins.RegExp.hasIndices": /\/\w*d\w*$/,
    "javascript.builtins.RegExp.unicodeSets": /\/\w*v\w*$/,
  };
  return Object.entries(later).flatMap(([feature, pattern]) => (pattern.test(node.text) ? [feature] : []));
}

/**
 * @param {ts.Node} node
 * @param {ts.TypeChecker} checker
 * @returns {string[]}
 */
function apisOf(node, checker) {
  if (!ts.isIdentifier(node)) return [];
  const { parent, text: name } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const isDestructured = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  if (!isMember && !isDestructured) {
    const globals = [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`].filter(lookUp);
    return globals.length && isBuiltIn(checker.getSymbolAtLocation(node)) ? globals.slice(0, 1) : [];
  }
  const owner = checker.getTypeAtLocation(isMember ? parent.expression : parent.parent).getNonNullableType();
  return (owner.isUnion() ? owner.types : [owner]).flatMap((each) => {
    const type = checker.getApparentType(each);
    const member = type.getProperty(name);
    if (!member || !isBuiltIn(member)) return [];
    // TypeScript may declare a member in a mixin, where MDN has it on the interface that takes the mixin.
    const declarers = (member.declarations ?? []).map((declaration) => nameOf(declaration.parent));
    const paths = [...lineage(type, checker), ...declarers].flatMap((owner) => memberPaths(owner, name));
    return paths.filter(lookUp).slice(0, 1);
  });
}

/** @param {ts.Symbol | undefined} symbol */
function isBuiltIn(symbol) {
  return Boolean(symbol?.declarations?.some((declaration) => declaration.getSourceFile().isDeclarationFile));
}

/**
 * The name of the interface, namespace or `declare var` that a declaration is in.
 * @param {ts.Node} node
 */
function nameOf(node) {
  const named = /** @type {any} */ (ts.findAncestor(node, (each) => Boolean(/** @type {any} */ (each).name)));
  return named?.name.text ?? "";
}

/**
 * The names of a type and of all that it extends.
 * @param {ts.Type} type
 * @param {ts.TypeChecker} checker
 * @returns {string[]}
 */
function lineage(type, checker) {
  if (type.isIntersection()) return type.types.flatMap((part) => lineage(part, checker));
  if (!type.symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(type.symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [type.symbol.name, ...bases.flatMap((base) => lineage(base, checker))];
}

/**
 * @param {string} owner TypeScript's name for it.
 * @param {string} member
 */
function memberPaths(owner, member) {
  const name = owner
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^IteratorObject$/, "Iterator")
    .replace(/^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/, "TypedArray");
  return [
    `api.${name}.${member}`,
    `api.${name}.${member}_static`,
    `javascript.builtins.${name}.${member}`,
    `javascript.builtins.Intl.${name}.${member}`,
    ...(name === "Window" ? [`api.${member}`] : []),
  ];
}

/**
 * The CSS and HTML that scripts write: selectors, and the attributes and styles of `h` and `element`.
 * @param {ts.Node} node
 * @returns {string[]}
 */
function markupOf(node) {
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    const [selector] = node.arguments;
    if (!SELECTOR_METHODS.includes(node.expression.name.text) || !ts.isStringLiteralLike(selector)) return [];
    // An unknown selector throws here, so the `a` withholds the leave that style sheets have for :focus-visible.
    return usesInCss(`a, ${selector.text} {}`).map((use) => use.feature);
  }
  if (!ts.isPropertyAssignment(node) && !ts.isShorthandPropertyAssignment(node)) return [];
  const key = node.name.getText().replaceAll('"', "");
  const owner = node.parent.parent;
  if (ts.isCallExpression(owner) && ["h", "element"].includes(owner.expression.getText())) {
    return [`html.global_attributes.${key}`];
  }
  return nameOf(owner) === "style" ? [`css.properties.${key}`] : [];
}
