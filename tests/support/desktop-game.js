import { mkdirSync, writeFileSync } from 'node:fs';
import { vi } from 'vitest';
import { root } from '../../scripts/entries.mjs';

/** Runs in the page. Real input arrives in its own time, so the page notes what has. */
function watch() {
  const seen = { errors: [], pointer: [], pointerups: 0, keyups: 0 };
  const listen = (type, note) => addEventListener(type, (event) => event.isTrusted && note(event), { capture: true });
  listen('error', ({ message }) => seen.errors.push(message));
  listen('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
  listen('pointermove', ({ clientX, clientY }) => Object.assign(seen, { pointer: [clientX, clientY] }));
  listen('pointerup', () => seen.pointerups++);
  listen('keyup', () => seen.keyups++);
  window.seen = seen;
}

/** Drives a test page in Firefox or WebKit with a desktop's real keyboard and pointer. Frames are stepped by hand. */
export class DesktopGame {
  /** Where the page's top left corner is on the screen. */
  #corner;

  constructor(browser, desktop) {
    Object.assign(this, { browser, desktop });
  }

  async goto(address) {
    await this.browser.goto(address);
    await this.until(() => window.game?.frame && true);
    await this.run(watch);
    const [x, y] = await vi.waitFor(async () => {
      for (const y of [499, 500]) await this.desktop.run('xdotool', 'mousemove', 400, y);
      return this.#steadyPointer();
    }, 20_000);
    this.#corner = [400 - x, 500 - y];
  }

  /** Steps a frame, and runs `script(window.game, argument)` in the page. */
  async run(script, argument) {
    const call = `(window.game?.frame(1 / 60), JSON.stringify([await (${script})(window.game, ${JSON.stringify(argument)})]))`;
    return JSON.parse(await this.browser.evaluate(`(async () => ${call})()`))[0];
  }

  /** Runs a script until it gives something, and gives that. */
  until(script, argument) {
    return vi
      .waitUntil(() => this.run(script, argument), { timeout: 20_000, interval: 30 })
      .catch((error) => {
        throw new Error(`Never came true: ${script} with ${JSON.stringify(argument)}`, { cause: error });
      });
  }

  /** The middle of the last thing in view in the overlay that has this label. */
  find(label) {
    return this.until((_, label) => {
      const all =
        document
          .querySelector('[data-midplay]')
          ?.shadowRoot.querySelectorAll(`[aria-label="${label}"], .row[aria-selected][title="${label}"]`) ?? [];
      const box = [...all].findLast((element) => element.checkVisibility())?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, label);
  }

  textOf(selector) {
    return this.run(
      (_, selector) => document.querySelector('[data-midplay]').shadowRoot.querySelector(selector)?.textContent,
      selector,
    );
  }

  /** Presses keys by their places, such as `Control+KeyZ`. */
  press(chord) {
    return this.#counting('keyups', chord.split('+').length, () => this.desktop.keys('key', chord));
  }

  /** Types text with whichever keys the layout has for it. */
  type(text) {
    return this.#counting('keyups', text.length, () => this.desktop.run('xdotool', 'type', text));
  }

  async moveTo(point) {
    const [x, y] = point.map(Math.round);
    await this.desktop.run('xdotool', 'mousemove', x + this.#corner[0], y + this.#corner[1]);
    await this.until((_, [x, y]) => Math.hypot(window.seen.pointer[0] - x, window.seen.pointer[1] - y) < 2, [x, y]);
  }

  /** `target` is a label in the overlay, or `[x, y]` in the page. */
  async click(target, times = 1) {
    await this.moveTo(Array.isArray(target) ? target : await this.find(target));
    await this.#counting('pointerups', times, () => this.desktop.run('xdotool', 'click', '--repeat', times, 1));
  }

  /** `meanwhile` runs before the button comes up. */
  async drag(from, to, { button = 1, meanwhile } = {}) {
    await this.moveTo(from);
    await this.desktop.run('xdotool', 'mousedown', button);
    for (const part of [0.3, 0.6, 1]) await this.moveTo(from.map((start, axis) => start + (to[axis] - start) * part));
    await meanwhile?.();
    await this.#counting('pointerups', 1, () => this.desktop.run('xdotool', 'mouseup', button));
  }

  async keepScreenshot(name) {
    mkdirSync(`${root}.cache/screenshots`, { recursive: true });
    await this.run(() => {});
    writeFileSync(`${root}.cache/screenshots/${name}.png`, await this.browser.screenshot());
  }

  async #counting(name, more, act) {
    const before = await this.run((_, name) => window.seen[name], name);
    await act();
    await this.until((_, [name, count]) => window.seen[name] >= count, [name, before + more]);
  }

  async #steadyPointer() {
    const pointer = await this.run(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return window.seen.pointer;
    });
    if (pointer.length === 0) throw new Error('The page doesn’t hear the pointer.');
    return pointer;
  }
}
