// Gets a browser for the tests when there is none: Debian's package where that is possible, else Playwright's.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.mjs';

if (!findBrowser()) {
  const canUseApt = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release') && process.getuid?.() === 0;
  const command = canUseApt
    ? 'apt-get update && apt-get install --yes --no-install-recommends chromium fonts-dejavu-core'
    : 'npx playwright-core install chromium';
  console.log(`No Chrome or Chromium was found. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
