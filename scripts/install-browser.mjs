// Gets a browser for the tests: Debian's headless shell where that is possible, else Playwright's if there is none.
import { execSync } from 'node:child_process';
import { findBrowser, headlessShell } from './browser.mjs';
import { canUseApt, findCommand, installWithApt } from './system.mjs';

if (canUseApt && !process.env.CHROME_PATH && !findCommand(headlessShell)) {
  try {
    installWithApt([headlessShell, 'fonts-dejavu-core']);
  } catch {
    console.log(`${headlessShell} couldn’t be installed, so the tests use another browser.`);
  }
}

if (!findBrowser()) {
  console.log('No Chrome or Chromium was found, so one is being installed.');
  execSync('npx playwright-core install chromium', { stdio: 'inherit' });
}
