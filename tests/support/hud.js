/** Pixels at 1920×1080, as the factors that are stored. */
export const px = (x, y) => [x / 1920, y / 1080];

/** Elements by id, on the scene "main" unless they name another, and in the order given. */
export const onScene = (elements) =>
  Object.fromEntries(
    Object.entries(elements).map(([id, element], order) => [id, { scene: 'main', name: id, order, ...element }]),
  );

export const hudLevel = (elements, scenes = {}, others = {}) => ({
  format: 'midplay',
  version: 1,
  game: 'test',
  records: {
    hudScenes: { main: { name: 'Main', visible: true }, ...scenes },
    hudElements: onScene(elements),
    ...others,
  },
});

/** An element's place in CSS pixels, on the browser tests' screen of 1280×720. */
export const at = (x, y, width, height) => ({ offset: [x / 1280, y / 720], size: [width / 1280, height / 720] });

const padButtons = { A: 0, B: 1, up: 12, down: 13, left: 14, right: 15 };

/** Opens the HUD's test page on a level with these records. */
export async function openHud(open, elements, scenes, { address = 'hud.html', styles, ...options } = {}) {
  const game = await open(address, options);
  await game.run(
    ({ midplay }, level) => midplay.loadLevel(level),
    hudLevel(elements, scenes, styles && { hudStyles: styles }),
  );
  await game.frame();
  return Object.assign(game, {
    heard: () => game.run(({ heard }) => heard.splice(0)),
    value: (name) => game.run(({ ui }, name) => ui.get(name), name),
    /** An element's place on the screen, to a hundredth of a pixel, or nothing while it doesn't show. */
    rect: (id) =>
      game.run(
        ({ ui }, id) => Object.values(ui.rectOf(id) ?? {}).map((number) => Math.round(number * 100) / 100 + 0),
        id,
      ),
    /** Presses a standard gamepad's buttons in turn. Chromium can't be given one, so the page is told of it. */
    async pad(...names) {
      for (const name of names.flatMap((each) => [each, 'none'])) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === padButtons[name] }));
        const pad = { mapping: 'standard', axes: [0, 0], buttons };
        await game.run((_, pad) => void Object.assign(navigator, { getGamepads: () => [pad] }), pad);
        await game.frame();
      }
    },
    /** Draws a finger across the screen, a frame to each step. */
    async swipe([x, y], [byX, byY], steps = 4) {
      const session = await game.page.context().newCDPSession(game.page);
      const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', { x, y });
      for (let step = 1; step <= steps; step++) {
        await touch('touchMove', { x: x + (byX * step) / steps, y: y + (byY * step) / steps });
        await game.frame();
      }
      await touch('touchEnd');
      await game.frame();
    },
    async tap([x, y]) {
      await game.page.touchscreen.tap(x, y);
      await game.frame();
    },
    async set(values, frames = 1) {
      await game.run(({ ui }, values) => ui.set(values), values);
      await game.frame(frames);
    },
  });
}

/** Gives the HUD its true size in the open tool, so that the page's pixels are its own. */
export async function showAtTrueSize(game) {
  await game.click(game.page.getByRole('button', { name: 'View and snapping', exact: true }));
  await game.click(game.page.locator('.tp-lblv', { hasText: 'Fit between panels' }).locator('.tp-ckbv_w'));
}
