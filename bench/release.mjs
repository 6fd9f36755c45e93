import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { root } from '../scripts/entries.mjs';

export const release = '46df857';
export const releaseFolder = `${root}.cache/release-${release}/`;

/** Takes the release's source and demo out of git. Returns what makes esbuild resolve Midplay's entries to it. */
export function unpackRelease() {
  mkdirSync(releaseFolder, { recursive: true });
  execSync(`git archive ${release} src demo-game scripts package.json | tar -x -C "${releaseFolder}"`, { cwd: root });
  // Its noise kernel and worker aren't in git.
  execSync('node scripts/generate.mjs', { cwd: releaseFolder });
  const { exports } = JSON.parse(readFileSync(`${releaseFolder}package.json`, 'utf8'));
  const sourceOf = (specifier) =>
    releaseFolder + exports[specifier.replace('midplay', '.')].default.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts');
  return {
    name: 'release',
    setup: (build) => build.onResolve({ filter: /^midplay/ }, ({ path }) => ({ path: sourceOf(path) })),
  };
}
