import { midplay } from 'midplay/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [midplay({ files: ['levels/*.json'] })],
  // Midplay is linked from the repository, which has its own copies of these.
  resolve: { dedupe: ['pixi.js', '@pixi/ui'] },
});
