// Serves the demo from the source, so that `npm start` needs no build and a change to Midplay shows at once.
import { mergeConfig, runnerImport } from 'vite';
import { root, sourceAliases } from './entries.mjs';
import './generate.mjs';

const fromSource = { resolve: { alias: sourceAliases } };
// The demo's own config imports `midplay/vite`, so it needs the aliases too.
const demo = await runnerImport(`${root}demo-game/vite.config.ts`, fromSource);

export default mergeConfig(demo.module.default, fromSource);
