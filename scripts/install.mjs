// Installs the locked dependencies when they are missing or older than the lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  // The caller builds next, so `prepare` would only do that twice.
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
