import { Game } from './game.js';

/**
 * A tab that one test after another uses. A new profile has to fetch and compile three.js and the editor again, which
 * takes longer than most tests do. Between tests it is put back as new, or closed if a test did what can't be undone.
 */
export class SharedTab {
  #isInUse = false;
  #isSpoilt = false;
  #toUndo = [];

  /** `origin` is the only one whose storage is emptied. */
  constructor(page, origin) {
    this.page = page;
    this.origin = origin;
    this.profile = page.context();
    for (const name of ['addInitScript', 'route']) afterCalling(page, name, (added) => this.#toUndo.push(added));
    // Through its profile, a test can grant permissions, open other tabs and drive the browser itself.
    for (const name of ['context', 'close', 'emulateMedia', 'exposeFunction']) {
      afterCalling(page, name, () => this.spoil());
    }
    afterCalling(page.keyboard, 'down', (_, key) => this.#toUndo.push({ dispose: () => page.keyboard.up(key) }));
    afterCalling(page.mouse, 'down', (_, options) => this.#toUndo.push({ dispose: () => page.mouse.up(options) }));
    afterCalling(page, 'on', (_, event, listener) => this.#toUndo.push({ dispose: () => page.off(event, listener) }));
  }

  static async open(browser, origin) {
    const profile = await browser.newContext({ viewport: Game.viewport });
    return new SharedTab(await profile.newPage(), origin);
  }

  get isFree() {
    return !this.#isInUse;
  }

  get isSpoilt() {
    return this.#isSpoilt;
  }

  spoil() {
    this.#isSpoilt = true;
  }

  async take(viewport = Game.viewport) {
    this.#isInUse = true;
    this.page.on('framenavigated', (frame) => frame.url().startsWith(this.origin) || this.spoil());
    await this.page.setViewportSize(viewport);
  }

  async giveBack() {
    try {
      await (this.#isSpoilt ? this.profile.close() : this.#reset());
    } catch (error) {
      this.spoil();
      throw error;
    } finally {
      this.#isInUse = false;
    }
  }

  async #reset() {
    const { page, origin } = this;
    // On the same origin, the tab keeps its process, and with it the compiled code.
    await page.goto(`${origin}/tests/browser/pages/blank.html`);
    for (const added of this.#toUndo.splice(0)) await (await added).dispose();
    await page.mouse.move(0, 0);
    await page.evaluate(() => sessionStorage.clear());
    const devTools = await this.profile.newCDPSession(page);
    await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await devTools.detach();
  }
}

/** Tells `listener` the result and the arguments of each call of a method. */
function afterCalling(object, name, listener) {
  const method = object[name];
  object[name] = function (...given) {
    const result = method.apply(this, given);
    listener(result, ...given);
    return result;
  };
}
