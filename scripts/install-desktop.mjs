// Gets Firefox, WebKit, their virtual desktop and Blender for `npm run test:release`, or says what is missing.
import { canUseApt, findCommand, installWithApt } from './system.mjs';

/** Debian's package for each command. */
const packages = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  setxkbmap: 'x11-xkb-utils',
  xdotool: 'xdotool',
  xclip: 'xclip',
  blender: 'blender',
  // Blender's glTF importer needs NumPy, which Debian doesn't install with it.
  f2py3: 'python3-numpy',
  'matchbox-window-manager': 'matchbox-window-manager',
};
const missing = Object.keys(packages).filter((command) => !findCommand(command));
const wanted = [...missing.map((command) => packages[command]), 'libgl1-mesa-dri', 'fonts-dejavu-core'];

if (process.platform !== 'linux') {
  console.warn('The tests in Firefox, WebKit and Blender run only on Linux, and are skipped here.');
} else if (missing.length > 0 && canUseApt) {
  installWithApt(wanted);
} else if (missing.length > 0) {
  console.error(`These commands are missing: ${missing.join(', ')}. On Debian: apt-get install ${wanted.join(' ')}`);
  process.exitCode = 1;
}
