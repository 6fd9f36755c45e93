import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { manifest, root } from './entries.mjs';

const core = `export * from 'midplay';`;
const world = `${core} export * from 'midplay/world';`;
const noise = `${core} export { noise } from 'midplay/noise';`;
const boundGradients = `export { gradientKind, gradients, needGradients, paintStrip, sampleGradient } from 'midplay/gradients';`;

/** Each of these entries whole. Several may export one name, so each keeps to a namespace. */
const whole = (...names) => names.map((name, index) => `export * as entry${index} from 'midplay/${name}';`).join(' ');

/**
 * What a game's bundle may gain, in gzipped kB. A feature is measured over the root entry and what it builds on.
 * The limits catch a library that slips in by accident, and leave room for code to be written plainly.
 */
const budgets = [
  // None of it can load later: an edit is merged, and problems are listed, within a synchronous call. It also
  // has the hooks by which assets join mods, drops and the store.
  { name: 'root entry', limit: 32, target: 20, code: core },
  // 16 kB is three-mesh-bvh, whose class can't be shaken down. Any level may have parents and stored prefabs.
  { name: 'world', limit: 44, over: core, code: `export * from 'midplay/world';` },
  // Any level may bend meshes and have painted scatter, which are placed within a synchronous update.
  { name: 'curves', limit: 42, over: world, code: whole('curves') },
  // With the generator, and what measures a kit's grid.
  { name: 'rooms', limit: 24, over: world, code: whole('rooms') },
  { name: 'physics', limit: 15, over: world, code: whole('physics', 'physics/rapier') },
  { name: 'entities', limit: 20, over: world, code: whole('entities') },
  // Each with the sprites, pictures and parents of `midplay/world/pixi`, which a game with both has once.
  { name: 'entities in 2D', limit: 20, over: core, code: whole('entities/pixi') },
  { name: 'curves in 2D', limit: 30, over: core, code: whole('curves/pixi') },
  { name: 'objects', limit: 20, over: core, code: whole('objects') },
  { name: 'stage objects', limit: 15, over: core, code: whole('objects/pixi') },
  { name: 'gradients', limit: 10, over: core, code: `${boundGradients} ${whole('gradients/three', 'gradients/pixi')}` },
  // Most of it is the parsers of CSS and of markup, and the tables of colours.
  { name: 'importing gradients', limit: 82, over: core + boundGradients, code: whole('gradients') },
  // Any level or mod may have any control, list or transition.
  { name: 'hud', limit: 44, over: core, code: whole('hud', 'hud/three') },
  // With the kernels, the worker, and inner graphs, which any level may have.
  { name: 'noise', limit: 39, over: core, code: whole('noise') },
  // With their worker and their shading, and that again as nodes, which only a WebGPU game fetches.
  { name: 'planets', limit: 32, over: noise, code: whole('planets') },
  // With its worker, and the inflater for its tiles and height maps.
  { name: 'terrain', limit: 30, over: world + whole('noise'), code: `export * from 'midplay/terrain';` },
  // With fflate, SHA-256, the readers of files' headers and the simplifier, which a game fetches only if it is needed.
  { name: 'assets', limit: 65, over: core, code: whole('assets') },
  { name: 'export', limit: 10, over: world, code: whole('export') },
  { name: 'mod links and prompt', limit: 10, over: core, code: whole('mods') },
  { name: 'react', limit: 10, over: core, code: whole('react', 'react/fiber') },
];

/** The chunks of a game's code as Vite builds it against the built package. */
async function buildChunks(code, peers, codeSplitting) {
  const input = `${root}measured.js`;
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
        output: { codeSplitting },
      },
    },
  });
  return output;
}

/** In one chunk, with its lazy imports. */
const buildGame = async (code, peers) => (await buildChunks(code, peers, false))[0];

/** What a WebGL game with planets fetches at its start: its modules, and the gzipped kB that WebGPU's being there adds. */
export async function measureWebGlPlanets() {
  const code = `${core + whole('planets')} export { WebGLRenderer } from 'three';`;
  async function fetchedAtStart(peers) {
    const chunks = await buildChunks(code, peers, true);
    const fetched = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports } of fetched)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) fetched.add(chunk);
    const size = [...fetched].reduce((sum, chunk) => sum + gzipSync(chunk.code, { level: 9 }).length / 1000, 0);
    return { size, modules: [...fetched].flatMap(({ moduleIds }) => moduleIds) };
  }
  const [all, without] = [await fetchedAtStart([]), await fetchedAtStart(['three/webgpu'])];
  return { modules: all.modules, added: all.size - without.size };
}

async function gzippedKilobytes(code) {
  const chunk = await buildGame(code, Object.keys(manifest.peerDependencies));
  return gzipSync(chunk.code, { level: 9 }).length / 1000;
}

/** What PixiJS and @pixi/ui add to a three.js game for its HUD, with all that they load on demand. */
export async function measurePixi() {
  const code = `export { hudOver } from 'midplay/hud/three';`;
  const withPixi = gzipSync((await buildGame(code, ['three'])).code, { level: 9 }).length / 1000;
  return withPixi - (await gzippedKilobytes(code));
}

const assetLibraries = /node_modules\/(fflate|meshoptimizer|@noble)\/|GLTFLoader|meshopt_decoder/;

/**
 * The modules for assets that end up in a game which uses none, in its editor, and for comparison in a game that
 * uses them. The editor has the assets' tool, but reaches their libraries only through the running feature. Of
 * fflate, a brush's tiles take only the inflater and the deflater.
 */
export async function findAssetModules() {
  async function modulesOf(code, pattern) {
    const { modules } = await buildGame(code, ['pixi.js', '@pixi/ui']);
    const isForTiles = (id, names) =>
      id.includes('/fflate/') && names.every((name) => /^(Inflate|deflateSync)$/.test(name));
    const kept = Object.entries(modules).filter(
      ([id, { renderedLength, renderedExports }]) => renderedLength > 0 && !isForTiles(id, renderedExports),
    );
    return kept.map(([id]) => id).filter((id) => pattern.test(id));
  }
  const anyOfAssets = new RegExp(`dist/assets/|${assetLibraries.source}`);
  return {
    game: await modulesOf(core + whole('world', 'curves', 'hud', 'objects'), anyOfAssets),
    editor: await modulesOf(whole('editor', 'editor/pixi'), assetLibraries),
    withAssets: await modulesOf(core + whole('assets'), anyOfAssets),
  };
}

/** Measures the built package as Vite builds it into a game, with dependencies and lazy imports, without peers. */
export function measureSizes() {
  const bases = new Set(budgets.flatMap(({ over }) => over ?? []));
  const sizeOfBase = new Map([...bases].map((base) => [base, gzippedKilobytes(base)]));
  return Promise.all(
    budgets.map(async ({ name, limit, target, code, over = '' }) => ({
      name,
      limit,
      target,
      size: (await gzippedKilobytes(over + code)) - (over ? await sizeOfBase.get(over) : 0),
    })),
  );
}
