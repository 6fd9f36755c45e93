// The rules of docs/architecture.md on what may import what.
import { findCycles, importsReachedFrom, readImports } from './import-graph.mjs';

const isIn = (file, ...folders) => folders.some((folder) => file.startsWith(`src/${folder}/`));
const featureOf = (file) => (isIn(file, 'world') ? 'world' : file.match(/^src\/features\/([^/]+)\//)?.[1]);
const isEditor = (file) => /^src\/(editor|(features\/[^/]+|world|assets)\/tool\/)/.test(file);
const isRenderer = (name) => /^(three|pixi\.js|@pixi\/)/.test(name);
const isSource = (file) => file.startsWith('src/');

/** `tune` is a part of the root entry, so importing 'midplay' would be a cycle. Its tool is like any other. */
const isTuning = (file) => featureOf(file) === 'values' && !isEditor(file);

/** The part of entities that both renderers use as it is. */
const isPlainEntities = (file) =>
  /^src\/features\/entities\/(fields\/|wires\/|play\/|(kind|entry|faults|checks|common-api|declared-types)\.ts)/.test(
    file,
  );

function buildsOn(from, to) {
  if (from === to || to === 'world') return true;
  return from !== 'world' && (to === 'gradients' || (['planets', 'terrain'].includes(from) && to === 'noise'));
}

/** Each rule, with what tells that one import breaks it. */
const rules = {
  'the document imports nothing above it': ({ from, to }) =>
    isIn(from, 'document') && (isRenderer(to) || (isSource(to) && !isIn(to, 'document', 'plumbing'))),
  'storage and mods know no feature': ({ from, to }) => isIn(from, 'storage', 'mods') && featureOf(to),
  'runtime code never imports a tool or the shell': ({ from, to }) => isSource(from) && !isEditor(from) && isEditor(to),
  'features don’t import each other': ({ from, to }) =>
    featureOf(from) && featureOf(to) && !buildsOn(featureOf(from), featureOf(to)),
  'a feature or a tool imports from outside itself only through midplay/…': ({ from, to, isPublic }) =>
    featureOf(from) && isSource(to) && featureOf(to) !== featureOf(from) && !isPublic && !isTuning(from),
  'the shell knows no feature': ({ from, to }) =>
    isIn(from, 'editor') && featureOf(to) && (featureOf(to) !== 'world' || isEditor(to)),
  'entities’ records, fields and wires know no renderer': ({ from, to }) =>
    isPlainEntities(from) && (isRenderer(to) || (isIn(to, 'world', 'scene', 'features') && !isPlainEntities(to))),
  'only the React entries import React': ({ from, to }) =>
    /^(react|@react-three\/)/.test(to) && isSource(from) && !isIn(from, 'integrations/react'),
  'of the features, the root imports only values': ({ from, to }) =>
    (isIn(from, 'runtime') || from === 'src/index.ts') && featureOf(to) && featureOf(to) !== 'values',
  'of the assets, others import only their link, their kind and their readers of files': ({ from, to }) =>
    isSource(from) &&
    !isIn(from, 'assets') &&
    isIn(to, 'assets') &&
    !/^src\/assets\/(files\/|(link|kind|tool\/index)\.ts$)/.test(to),
  'games import only midplay/…': ({ from, to, isPublic }) => !isSource(from) && isSource(to) && !isPublic,
  'the package has no such entry': ({ specifier, isPublic }) =>
    specifier.startsWith('midplay/') && !isPublic && !specifier.endsWith('.json'),
};

const needsNoRenderer =
  /^midplay(\/(editor\/(shell|widgets|pixi|viewport-2d)|(values|gradients|hud|noise|assets)\/tool|assets\/pixi|media|land|react|gradients|noise|mods|vite|json|live|schema|budget|wires))?$/;

/** The optional peers that an entry must not reach, however indirectly: a bundler fails on one that is missing. */
function forbiddenPeers(specifier) {
  if (specifier === 'the command') return /^(three|pixi|@pixi|@react-three|react|vite)/;
  if (needsNoRenderer.test(specifier)) return /^(three|pixi|@pixi|@react-three)/;
  if (/\/tool\/pixi$/.test(specifier)) return /^(three|pixi|@pixi|@react-three)/;
  if (/^midplay\/(world|entities|curves|objects)\/pixi$/.test(specifier)) return /^(three|@pixi)/;
  if (/^midplay\/(hud|gradients\/pixi)$/.test(specifier)) return /^three/;
  return specifier === 'midplay/hud/three' ? /^$/ : /^(pixi|@pixi)/;
}

/** A sentence for each breach of a rule. `sources` has each file's text by its path from the root. */
export function findImportFaults({ sources, entries, commandSource }) {
  const graph = readImports(sources, entries);

  const imports = [...graph.values()].flat().flatMap((each) =>
    Object.keys(rules)
      .filter((rule) => rules[rule](each))
      .map((rule) => `${each.from} imports ${each.to}, but ${rule}.`),
  );
  const peers = [...entries, { specifier: 'the command', source: commandSource }].flatMap(({ specifier, source }) =>
    importsReachedFrom(graph, source, ({ isValue }) => isValue)
      .filter(({ to }) => forbiddenPeers(specifier).test(to))
      .map(({ from, to }) => `${specifier} reaches ${to} through ${from}.`),
  );
  const cycles = findCycles(graph)
    .filter((cycle) => cycle.every(isSource))
    .map((cycle) => `These import each other in a cycle: ${[...cycle, cycle[0]].join(' → ')}.`);
  const loose = [...sources.keys()]
    .filter((file) => /^src\/[^/]+$/.test(file) && entries.every(({ source }) => source !== file))
    .map((file) => `${file} is no entry, and only entries lie loose in src/.`);

  return [...imports, ...peers, ...cycles, ...loose];
}
