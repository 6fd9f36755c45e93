// Gets a browser for the tests when there is none: Debian's package where that is possible, else Playwright's.
import { execSync } from 'node:child_process';
import { findBrowser } from './browser.mjs';
import { canUseApt, installWithApt } from './system.mjs';

if (!findBrowser()) {
  console.log('No Chrome or Chromium was found, so one is being installed.');
  if (canUseApt) installWithApt(['chromium', 'fonts-dejavu-core']);
  else execSync('npx playwright-core install chromium', { stdio: 'inherit' });
}
