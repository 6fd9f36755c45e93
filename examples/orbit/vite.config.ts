import { midplay } from 'midplay/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [midplay({ files: ['src/levels/*.json'] })],
});
