import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** X's number for the key in each place. */
const keycodes = {
  ...{ Control: 37, Shift: 50, Space: 65, Backquote: 49, Enter: 36, ArrowDown: 116 },
  ...{ KeyW: 25, KeyY: 29, KeyS: 39, KeyZ: 52, KeyC: 54, KeyV: 55 },
};

/** A virtual X11 screen of its own, whose keyboard, pointer and clipboard a browser can't tell from real ones. */
export class Desktop {
  #started = [];
  env = process.env;

  async open() {
    const flags = '-displayfd 1 -screen 0 1280x900x24 -noreset -nolisten tcp'.split(' ');
    const [display] = await once(this.start('Xvfb', flags).stdout, 'data');
    const { WAYLAND_DISPLAY: _, ...inherited } = process.env;
    this.env = { ...inherited, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: 'x11' };
    // Without a window manager, no window has the keyboard.
    this.start('matchbox-window-manager', ['-use_titlebar', 'no']);
    return this;
  }

  /** Starts a program that runs until the desktop closes. */
  start(command, args, env) {
    const child = spawn(command, args, { env: { ...this.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'] });
    this.#started.unshift(child);
    return child;
  }

  async run(command, ...args) {
    return (await promisify(execFile)(command, args.map(String), { env: this.env, timeout: 20_000 })).stdout;
  }

  /** `action` is xdotool's `key`, `keydown` or `keyup`, and `chord` names places: `Control+KeyZ`. */
  keys(action, chord) {
    const codes = chord.split('+').map((place) => keycodes[place]);
    return this.run('xdotool', action, codes.join('+'));
  }

  clipboard() {
    return this.run('xclip', '-out', '-selection', 'clipboard').catch(() => '');
  }

  close() {
    for (const child of this.#started.splice(0)) child.kill();
  }
}
