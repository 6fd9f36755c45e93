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
      projects: [
        project('unit', ['tests/{unit,reference}/**/*.test.js']),
        // Software rendering takes every core, so browser files run one at a time and after the rest.
        project('browser', [`tests/{browser,package}/**/*.${release ? '{test,release}' : 'test'}.js`], {
          globalSetup: 'tests/support/page-server.js',
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 20_000 } },
        }),
      ],
    },
  };
});
