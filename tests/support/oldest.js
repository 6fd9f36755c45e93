import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { manifest, root } from '../../scripts/entries.mjs';

const folder = join(root, 'tests/oldest');

/** The folders that hold the peers, by age. Asking for the oldest installs them. */
export const peerFolders = {
  newest: () => join(root, 'node_modules'),
  oldest() {
    execFileSync(process.execPath, [join(root, 'scripts/install.mjs'), folder]);
    return join(folder, 'node_modules');
  },
};

/** Vite aliases that resolve each peer to its oldest release. */
export function oldestAliases() {
  const modules = peerFolders.oldest();
  const paths = {
    // An alias goes round a package's `exports`.
    'three/addons': 'three/examples/jsm',
    'three/webgpu': 'three/build/three.webgpu.js',
    ...Object.fromEntries([...Object.keys(manifest.peerDependencies), 'react-dom'].map((name) => [name, name])),
  };
  return Object.entries(paths).map(([find, path]) => ({ find, replacement: join(modules, path) }));
}
