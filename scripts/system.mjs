import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of a command on the PATH. */
export const findCommand = (command) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));

/** As root on Debian. Ubuntu's packages for browsers only point to snaps. */
export const canUseApt =
  existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release') && process.getuid?.() === 0;

export function installWithApt(packages) {
  const command = `apt-get update && apt-get install --yes --no-install-recommends ${packages.join(' ')}`;
  console.log(`Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
