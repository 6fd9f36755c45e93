// Builds the Vite plugin as CommonJS too, which is how Vite loads its config in a game without "type": "module".
import { copyFileSync } from 'node:fs';
import { build } from 'esbuild';
import { root } from './entries.mjs';

await build({
  absWorkingDir: root,
  entryPoints: ['src/integrations/vite/index.ts'],
  outfile: 'dist/integrations/vite/index.cjs',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'cjs',
});
copyFileSync(`${root}types/vite.d.ts`, `${root}dist/integrations/vite/index.d.cts`);
