// Installs the locked dependencies of each folder given, or of this one, when they are missing or older than the lock.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

const modified = (...path) => statSync(join(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const given = process.argv.slice(2);

for (const folder of given.length > 0 ? given : ['.']) {
  if (modified(folder, 'node_modules/.package-lock.json') >= modified(folder, 'package-lock.json')) continue;
  // The caller builds next, so `prepare` would only do that twice.
  execSync('npm ci --ignore-scripts --prefer-offline --no-audit --no-fund', { cwd: folder, stdio: 'inherit' });
}
