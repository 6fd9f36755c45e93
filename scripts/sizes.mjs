import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { manifest, root } from './entries.mjs';

/**
 * What a game's bundle may gain, in gzipped kB. A feature is measured over the root entry and what it builds on.
 * The limits catch a library that slips in by accident, and leave room for code to be written plainly.
 */
const budgets = [
  // Every game needs the merge of drafts, files and tabs, a damaged file's line, and the search for misspelt names.
  { name: 'root entry', limit: 30, code: `export * from 'midplay';` },
  {
    name: 'gradients',
    limit: 15,
    over: `export * from 'midplay';`,
    code: `export { gradients } from 'midplay/gradients'; export * from 'midplay/gradients/three';`,
  },
  {
    name: 'planets',
    limit: 15,
    over: `export * from 'midplay'; export { noise } from 'midplay/noise';`,
    code: `export { planets } from 'midplay/planets';`,
  },
  { name: 'curves', limit: 20, over: `export * from 'midplay';`, code: `export { curves } from 'midplay/curves';` },
  { name: 'rooms', limit: 15, over: `export * from 'midplay';`, code: `export { rooms } from 'midplay/rooms';` },
  { name: 'hud', limit: 25, over: `export * from 'midplay';`, code: `export { hud } from 'midplay/hud';` },
  { name: 'noise', limit: 30, over: `export * from 'midplay';`, code: `export { noise } from 'midplay/noise';` },
];

async function gzippedKilobytes(code) {
  const input = `${root}measured.js`;
  const peers = Object.keys(manifest.peerDependencies);
  const { output } = await build({
    configFile: false,
    root,
    logLevel: 'silent',
    plugins: [
      { name: 'measured', resolveId: (id) => (id === input ? id : null), load: (id) => (id === input ? code : null) },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input,
        external: (id) => peers.some((name) => id === name || id.startsWith(`${name}/`)),
        preserveEntrySignatures: 'strict',
        output: { codeSplitting: false },
      },
    },
  });
  return gzipSync(output[0].code, { level: 9 }).length / 1000;
}

/** Measures the built package as Vite builds it into a game, with dependencies and lazy imports, without peers. */
export function measureSizes() {
  return Promise.all(
    budgets.map(async ({ name, limit, code, over = '' }) => ({
      name,
      limit,
      size: (await gzippedKilobytes(over + code)) - (over ? await gzippedKilobytes(over) : 0),
    })),
  );
}
