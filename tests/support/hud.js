/** Pixels at 1920×1080, as the factors that are stored. */
export const px = (x, y) => [x / 1920, y / 1080];

/** Elements by id, on the scene "main" unless they name another, and in the order given. */
export const onScene = (elements) =>
  Object.fromEntries(
    Object.entries(elements).map(([id, element], order) => [id, { scene: 'main', name: id, order, ...element }]),
  );

export const hudLevel = (elements, scenes = {}) => ({
  format: 'midplay',
  version: 1,
  game: 'test',
  records: { hudScenes: { main: { name: 'Main', visible: true }, ...scenes }, hudElements: onScene(elements) },
});

/** An element's place in CSS pixels, on the browser tests' screen of 1280×720. */
export const at = (x, y, width, height) => ({ offset: [x / 1280, y / 720], size: [width / 1280, height / 720] });

/** Opens the HUD's test page on a level with these records. */
export async function openHud(open, elements, scenes, options) {
  const game = await open('hud.html', options);
  await game.run(({ midplay }, level) => midplay.loadLevel(level), hudLevel(elements, scenes));
  await game.frame();
  return Object.assign(game, {
    heard: () => game.run(({ heard }) => heard.splice(0)),
    value: (name) => game.run(({ ui }, name) => ui.get(name), name),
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
