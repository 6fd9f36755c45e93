import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { assertThreeRevision } from '../../runtime/three-revision';

/** Throws if the game's three.js is too old, before Vite can list every export that it lacks. */
export function checkInstalledThree(root: string): void {
  // Its `exports` hide its manifest from `resolve`.
  const folders = createRequire(join(root, 'package.json')).resolve.paths('three') ?? [];
  const manifest = folders.map((folder) => join(folder, 'three/package.json')).find((path) => existsSync(path));
  const [, revision] = /"version":\s*"0\.(\d+)/.exec(manifest ? readFileSync(manifest, 'utf8') : '') ?? [];
  if (revision) assertThreeRevision(revision);
}
