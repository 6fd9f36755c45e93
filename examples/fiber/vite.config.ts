import react from '@vitejs/plugin-react';
import { midplay } from 'midplay/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react(), midplay({ files: ['src/level.json'] })],
  // Midplay is linked from this repository, where it would find copies of its own.
  resolve: { dedupe: ['three', 'react', '@react-three/fiber'] },
});
