// Drives tests/browser/pages/planets.html.

export async function settle(game) {
  // A draw may ask for more: detail for its camera, or materials for its renderer.
  await game.frame();
  do {
    await game.page.waitForFunction(() => window.game.sky.isReady, null, { polling: 20 });
    await game.frame();
  } while (!(await game.run(({ sky }) => sky.isReady)));
  return game;
}
export const prepareWith = (records) => (page) =>
  page.addInitScript((records) => Object.assign(window, { records }), records);
export const change = (game, kind, id, fields) =>
  game.run(
    ({ midplay, kinds, frame }, [kind, id, fields]) => {
      midplay.document.edit('Change', (tx) => tx.change(kinds[kind], id, fields));
      frame(0);
    },
    [kind, id, fields],
  );

export const spots = { ocean: [-6, -1, 2.6], tropics: [-6, 1, 2.7], surface: [1.8, 0, 1.8], ring: [4, 0, 0] };
export const screenOf = (game, point) => game.run(({ screenOf }, point) => screenOf(point), point);
export async function colorsAt(game, points = Object.values(spots)) {
  const pixel = await game.pixels();
  return (await Promise.all(points.map((point) => screenOf(game, point)))).map((at) => pixel(...at));
}
export const brightest = (color) => 'rgb'[color.indexOf(Math.max(...color))];
