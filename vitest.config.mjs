import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/entries.mjs';
import './scripts/generate.mjs';

export default defineConfig(({ mode }) => {
  const release = mode === 'release';
  // A project that extends this file reads it again without the mode, so what the mode decides is handed to each.
  const effort = { env: { MIDPLAY_RUNS_FACTOR: release ? '30' : '1' }, testTimeout: release ? 900_000 : 120_000 };
  const project = (name, include, test) => ({ extends: true, test: { name, include, ...effort, ...test } });
  return {
    resolve: { alias: sourceAliases },
    test: {
      hookTimeout: 180_000,
      // A browser test keeps one core busy, and more while it draws.
      maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
      projects: [
        project('unit', ['tests/{unit,reference}/**/*.test.js']),
        project('browser', [`tests/{browser,package}/**/*.${release ? '{test,release}' : 'test'}.js`], {
          globalSetup: 'tests/support/page-server.js',
          // So that a worker's files share a browser.
          isolate: false,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 20_000 } },
        }),
      ],
    },
  };
});
