// Gets Firefox, WebKit and the virtual desktop in which `npm run test:release` drives them, or says what is missing.
import { canUseApt, findCommand, installWithApt } from './system.mjs';

/** Debian's package for each command. */
const packages = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  setxkbmap: 'x11-xkb-utils',
  xdotool: 'xdotool',
  xclip: 'xclip',
  'matchbox-window-manager': 'matchbox-window-manager',
};
const missing = Object.keys(packages).filter((command) => !findCommand(command));
const wanted = [...missing.map((command) => packages[command]), 'libgl1-mesa-dri', 'fonts-dejavu-core'];

if (process.platform !== 'linux') {
  console.warn('Firefox and WebKit are driven through X11, so their tests run only on Linux, and are skipped here.');
} else if (missing.length > 0 && canUseApt) {
  installWithApt(wanted);
} else if (missing.length > 0) {
  console.error(`These commands are missing: ${missing.join(', ')}. On Debian: apt-get install ${wanted.join(' ')}`);
  process.exitCode = 1;
}
