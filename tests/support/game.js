import { PNG } from 'pngjs';

/**
 * Drives a test page as a person would. A page sets `window.game` once it is ready, with a `frame(seconds)` that
 * draws one frame: nothing runs by the clock.
 */
export class Game {
  static viewport = { width: 1280, height: 720 };
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
  }

  async goto(address) {
    await this.page.goto(address);
    await this.#ready();
  }

  async reload() {
    await this.page.reload();
    await this.#ready();
  }

  async #ready() {
    await this.page
      .waitForFunction(() => window.game?.frame, null, { polling: 20 })
      .catch((error) => Promise.reject(new Error(this.errors.join('\n') || error.message)));
    await this.frame();
  }

  /** Runs `script(window.game, argument)` in the page. */
  async run(script, argument) {
    const game = await this.page.evaluateHandle(() => window.game);
    return game.evaluate(script, argument).finally(() => game.dispose());
  }

  /** Steps frames, once the editor has built any panels that it is busy with. */
  frame(count = 1) {
    return this.page.evaluate(async (count) => {
      const findBusy = () => document.querySelector('[data-midplay]')?.shadowRoot.querySelector('.overlay[aria-busy]');
      const changeIn = (node) => new Promise((done) => new MutationObserver(done).observe(node, { attributes: true }));
      for (let frame = 0; frame < count; frame++) {
        while (findBusy()) await changeIn(findBusy());
        await window.game.frame(1 / 60);
      }
      while (findBusy()) await changeIn(findBusy());
    }, count);
  }

  save() {
    return this.run(({ midplay }) => midplay.document.save());
  }

  async press(keys) {
    await this.page.keyboard.press(keys);
    await this.frame();
  }

  /** `target` is a locator, or `[x, y]` in CSS pixels. */
  async click(target, options) {
    await (Array.isArray(target) ? this.page.mouse.click(...target, options) : target.click(options));
    await this.frame();
  }

  /** Drags from a locator's centre or from `[x, y]`. With `hold`, the button stays down until `release()`. */
  async drag(from, { by, steps = 4, button = 'left', hold = false }) {
    const [x, y] = Array.isArray(from) ? from : await centreOf(from);
    await this.page.mouse.move(x, y);
    await this.frame();
    await this.page.mouse.down({ button });
    await this.page.mouse.move(x + by[0], y + by[1], { steps });
    await (hold ? this.frame() : this.release(button));
  }

  async release(button = 'left') {
    await this.page.mouse.up({ button });
    await this.frame();
  }

  /** What is on screen, as a function from CSS pixels to `[r, g, b]`. */
  async pixels() {
    const { data, width } = PNG.sync.read(await this.page.screenshot({ scale: 'css' }));
    return (x, y) => {
      const start = (Math.round(y) * width + Math.round(x)) * 4;
      return [...data.subarray(start, start + 3)];
    };
  }
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
