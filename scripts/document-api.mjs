// Writes docs/api.md from the built declarations: each entry's exports with their comments, then the types that those use.
import { writeFileSync } from 'node:fs';
import ts from 'typescript';
import { entries, root } from './entries.mjs';

const pathOf = ({ declaration }) => `${root}types/${declaration}.d.ts`;
const program = ts.createProgram(entries.map(pathOf), { moduleResolution: ts.ModuleResolutionKind.Bundler, types: [] });
const checker = program.getTypeChecker();
const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const isOurs = (symbol) =>
  symbol.declarations?.some(
    (node) => node.getSourceFile().fileName.startsWith(`${root}types/`) && !ts.isTypeParameterDeclaration(node),
  );
const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(entry)))).map(resolve);

/** A schema's inferred type runs to pages, and the tool's own page lists those fields better. */
const maxInferredLines = 12;

function signatureOf(node) {
  const text = node
    .getText()
    .replace(/^declare /, '')
    .replace(/^ +/gm, (indent) => ' '.repeat(Math.ceil(indent.length / 2)))
    // The bundler numbers names that two modules share.
    .replace(/(\w)\$\d+/g, '$1');
  if (!ts.isVariableDeclaration(node)) return text;
  return `const ${text.split('\n').length > maxInferredLines ? `${node.name.text}: Kind` : text};`;
}

function section(symbol) {
  const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
  return [
    `### ${symbol.name.replace(/^_|\$\d+$/, '')}`,
    comment,
    `\`\`\`typescript\n${symbol.declarations.map(signatureOf).join('\n')}\n\`\`\``,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function typesUsedBy(node, found) {
  const name = ts.isTypeReferenceNode(node) ? node.typeName : ts.isExpressionWithTypeArguments(node) && node.expression;
  const symbol = name && checker.getSymbolAtLocation(name);
  if (symbol && isOurs(resolve(symbol))) found.add(resolve(symbol));
  ts.forEachChild(node, (child) => typesUsedBy(child, found));
}

const exported = new Set(entries.flatMap(exportsOf));
const reached = new Set(exported);
for (const symbol of reached) for (const node of symbol.declarations) typesUsedBy(node, reached);
const byName = (symbols) => symbols.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

const page = [
  '# API',
  'Made from the comments in the source by `npm run build`.',
  entries.map(({ specifier }) => `[\`${specifier}\`](#${specifier.replaceAll('/', '')})`).join(' · '),
  ...entries.flatMap((entry) => [`## ${entry.specifier}`, ...byName(exportsOf(entry)).map(section)]),
  '## Types that these use',
  'They can’t be imported by name.',
  ...byName([...reached].filter((symbol) => !exported.has(symbol))).map(section),
];
writeFileSync(`${root}docs/api.md`, `${page.join('\n\n')}\n`);
