// Holds the rules of docs/architecture.md on what may import what.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { commandSource, entries, root } from './entries.mjs';

/** Each file's imports, lazy ones and types too: a path from the root, or a package's name. */
const graph = new Map(
  globSync(['{src,demo-game,examples}/**/*.{ts,tsx}', '!**/{assembly,node_modules,dist}/**'], { cwd: root }).map(
    (file) => {
      const { importedFiles } = ts.preProcessFile(readFileSync(root + file, 'utf8'), true, true);
      return [file, importedFiles.map(({ fileName }) => resolve(file, fileName))];
    },
  ),
);

function resolve(from, specifier) {
  if (!/^\.\.?(\/|$)/.test(specifier)) return specifier;
  const path = posix.join(posix.dirname(from), specifier);
  return [`${path}.ts`, posix.join(path, 'index.ts')].find((candidate) => existsSync(root + candidate)) ?? path;
}

const featureOf = (file) => file.match(/^src\/features\/([^/]+)\//)?.[1];
const isEditor = (file) => /^src\/(editor|(features\/[^/]+|world)\/tool\/)/.test(file);
const isRenderer = (name) => /^(three|pixi\.js|@pixi\/)/.test(name);
const isPlumbing = (file) => file.startsWith('src/plumbing/');
const isIn = (file, ...folders) => folders.some((folder) => file.startsWith(`src/${folder}/`));
const listsTools = (file) => /^src\/editor(-pixi)?\.ts$/.test(file);
const buildsOn = (from, to) => from === to || to === 'gradients' || (from === 'planets' && to === 'noise');

/** Each rule, with what tells that one import breaks it. */
const rules = {
  'the document imports nothing above it': (from, to) =>
    isIn(from, 'document') && (isRenderer(to) || (to.startsWith('src/') && !isIn(to, 'document') && !isPlumbing(to))),
  'storage, mods and prefabs know no feature': (from, to) => isIn(from, 'storage', 'mods', 'world') && featureOf(to),
  'runtime code never imports a tool or the shell': (from, to) =>
    from.startsWith('src/') && !isEditor(from) && isEditor(to),
  'features don’t import each other': (from, to) =>
    featureOf(from) && featureOf(to) && !buildsOn(featureOf(from), featureOf(to)),
  'the shell knows no feature': (from, to) => isIn(from, 'editor') && !listsTools(from) && featureOf(to),
  'only the React entries import React': (from, to) =>
    /^(react|@react-three\/)/.test(to) && from.startsWith('src/') && !isIn(from, 'integrations/react'),
  'of the features, the root imports only values': (from, to) =>
    isIn(from, 'runtime') && featureOf(to) && featureOf(to) !== 'values',
  'games import only midplay/…': (from, to) => !from.startsWith('src/') && to.startsWith('src/'),
};

/** The optional peers that an entry must not reach, however indirectly: a bundler fails on one that is missing. */
function forbiddenPeers(specifier) {
  if (specifier === 'the command') return /^(three|pixi|@pixi|@react-three|react|vite)/;
  if (
    /^midplay(\/(editor\/(shell|pixi)|react|(values|gradients|hud|noise|mods)\/tool|gradients|noise|mods|vite))?$/.test(
      specifier,
    )
  )
    return /^(three|pixi|@pixi|@react-three)/;
  if (/^midplay\/(hud|gradients\/pixi)$/.test(specifier)) return /^three/;
  return specifier === 'midplay/hud/three' ? /^$/ : /^(pixi|@pixi)/;
}

/** As `graph`, but without imports of types, which no bundler follows. */
function valueImportsOf(file) {
  const { outputText } = ts.transpileModule(readFileSync(root + file, 'utf8'), {
    compilerOptions: { module: 'esnext', verbatimModuleSyntax: true },
  });
  return ts.preProcessFile(outputText, true, true).importedFiles.map(({ fileName }) => resolve(file, fileName));
}

const faults = [...graph].flatMap(([from, imports]) =>
  imports.flatMap((to) =>
    Object.keys(rules)
      .filter((rule) => rules[rule](from, to))
      .map((rule) => `${from} imports ${to}, but ${rule}.`),
  ),
);

const valueImports = new Map(
  [...graph.keys()].filter((file) => file.startsWith('src/')).map((file) => [file, valueImportsOf(file)]),
);
for (const { specifier, source } of [...entries, { specifier: 'the command', source: commandSource }]) {
  const reached = new Set([source]);
  for (const file of reached) {
    for (const to of valueImports.get(file) ?? []) {
      reached.add(to);
      if (forbiddenPeers(specifier).test(to)) faults.push(`${specifier} reaches ${to} through ${file}.`);
    }
  }
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
