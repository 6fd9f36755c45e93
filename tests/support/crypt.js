import { boxGlb } from './asset-files.js';
import { button, openEditor } from './editor.js';
import { dropAndWait, useDesk } from './studio.js';

const piece = (color, ...nodes) => boxGlb({ color, nodes });
const arm = (name, size, offset) => ({ name, size, offset });

/** Floors and walls of 4 units, and roads with a stripe along them, as a download has them: with no markers. */
const kitFiles = {
  'floor.glb': piece('#8a7f72', arm('floor', [4, 0.1, 4], [0, -0.1, 0])),
  'wall.glb': piece('#5d6673', arm('wall', [4, 4, 1])),
  'wall_corner.glb': piece('#5d6673', arm('west', [2.5, 4, 1], [-0.75, 0, 0]), arm('south', [1, 4, 2.5], [0, 0, 0.75])),
  ...Object.fromEntries(
    ['straight', 'corner', 'split', 'crossing', 'straight_lamps'].map((name, index) => [
      `road_${name}.glb`,
      piece(0x303030 + index, arm('road', [4, 0.1, 4], [0, -0.1, 0])),
    ]),
  ),
};

/** Drives the crypt's rooms tool by points of the world. */
export function driveCrypt(game) {
  const { page } = game;
  const onScreen = (point) => game.run(({ screenOf }, point) => screenOf(point), point);
  const click = (name) => game.click(button(game, name).last());
  return {
    ...{ game, page, onScreen, click },
    records: (kind) => game.run(({ records }, kind) => records(kind), kind),
    choose: (name) =>
      game.click(page.getByRole('group', { name: 'Room prefabs' }).getByRole('button', { name, exact: true })),
    async clickAt(point) {
      const spot = await onScreen(point);
      await page.mouse.move(...spot);
      await game.frame();
      await game.click(spot);
    },
    /** Drags through some points. With `hold`, the button stays down. */
    async stroke([first, ...others], { hold = false } = {}) {
      await page.mouse.move(...(await onScreen(first)));
      await game.frame();
      await page.mouse.down();
      for (const point of others) await page.mouse.move(...(await onScreen(point)), { steps: 3 });
      await game.frame();
      if (!hold) await game.release();
    },
    /** Each room as "prefab x z yaw", sorted. */
    layout: () =>
      game.run(({ records }) => {
        const names = new Map([...records('prefabs'), ...records('assets')].map(({ id, name }) => [id, name]));
        return records('rooms')
          .map(({ prefab, position: [x, , z], yaw }) => `${names.get(prefab)} ${x} ${z} ${yaw}`)
          .sort();
      }),
    /** Drops a kit's folder, and takes the grid that is suggested for it. */
    async dropKit(folder) {
      await openEditor(game);
      await dropAndWait(game, [folder]);
      await click('Rooms');
      await game.run(({ library }) => library.ready());
      await game.frame(2);
      await click('Use this grid');
    },
  };
}

/** Opens the crypt with the kit dropped on it. */
export async function openCrypt(open, search = '') {
  const write = useDesk();
  for (const [name, bytes] of Object.entries(kitFiles)) write(`Keep/${name}`, bytes);
  const crypt = driveCrypt(await open(`crypt.html${search}`));
  await crypt.dropKit(write('Keep'));
  return crypt;
}
