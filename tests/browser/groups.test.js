import { expect, test } from 'vitest';
import { button, dragAlongX, field, outlinerRows, row, runCommand, type } from '../support/editor.js';
import { added, useEveryKind } from '../support/every-kind.js';
import { centreOf } from '../support/game.js';

const boot = useEveryKind();
const inHall = { kind: 'rooms', id: 'hall' };
const home = {
  rooms: { hall: { name: 'Hall', prefab: 'hub', position: [-16, 0, 8], yaw: 90 } },
  props: {
    oak: { name: 'Oak', prefab: 'tree', position: [-4, 0, 10], rotation: [0, 135, 0] },
    elm: { name: 'Elm', prefab: 'tree', position: [4, 0, 10] },
    bench: { name: 'Bench', prefab: 'fence', position: [1, 0, 2], parent: inHall },
  },
};
const [oak, elm] = [
  [-4, 2, 10],
  [4, 2, 10],
];

async function start(options = { home }) {
  const editor = await boot(options);
  await editor.click('Props');
  /** The box round each placed prop, in the world. */
  const boxes = () =>
    editor.game.run(({ paths }) =>
      paths
        .instances()
        .map(({ bounds, matrix }) => bounds.applyMatrix4(matrix))
        .map(({ min, max }) => [...min, ...max].map((along) => Math.round(along * 100) / 100 + 0))
        .sort((a, b) => a[0] - b[0] || a[2] - b[2]),
    );
  async function selectTrees() {
    await editor.clickAt(oak);
    await editor.clickAt(elm, { shift: true });
  }
  async function dragRow(name, onto) {
    const [from, to] = [await centreOf(row(editor.game, name)), await centreOf(onto)];
    await editor.game.drag(from, { by: [0, to[1] - from[1]] });
  }
  async function makePrefab(name) {
    await runCommand(editor.game, 'Make prefab');
    await editor.page.getByRole('dialog', { name: 'Make a prefab' }).getByRole('textbox').fill(name);
    await editor.game.press('Enter');
    await editor.game.frame();
  }
  return { ...editor, boxes, selectTrees, dragRow, makePrefab, before: await editor.records() };
}

test('Ctrl+G groups without moving anything; a click takes the group and the next goes in', async () => {
  const { game, boxes, selectTrees, clickAt, selected, records, before } = await start();
  const stood = await boxes();
  await selectTrees();
  await game.press('Control+g');
  const { groups, props } = await records();
  const [id] = Object.keys(groups);
  expect([await boxes(), await selected(), props.oak.rotation]).toEqual([stood, [`groups ${id}`], [0, 135, 0]]);

  await game.press('Escape');
  await clickAt(oak);
  expect(await selected()).toEqual([`groups ${id}`]);
  await dragAlongX(game, groups[id].position, 3);
  const moved = await boxes();
  expect(moved.map((box, at) => Math.round(box[0] - stood[at][0]))).toEqual([0, 3, 3]);
  await game.press('Control+z');
  await clickAt(oak);
  expect(await selected()).toEqual(['props oak']);

  await game.click(row(game, 'Group'));
  await game.press('Control+Shift+g');
  expect(await records()).toEqual(before);
});

test('a row that is dragged onto another kind’s goes inside it and stays put, and a cycle is refused', async () => {
  const { game, page, boxes, dragRow, records, before } = await start();
  const stood = await boxes();
  await dragRow('Oak', row(game, 'Hall'));
  expect([(await records()).props.oak.parent, await boxes()]).toEqual([inHall, stood]);
  expect((await outlinerRows(game)).join()).toContain('Props 1,Elm,Rooms 1,Hall,Bench,Oak');

  await dragRow('Bench', row(game, 'Oak'));
  const nested = await records();
  await dragRow('Oak', row(game, 'Bench'));
  expect([await records(), await boxes()]).toEqual([nested, stood]);
  expect(await page.getByText('A thing can’t go inside what it holds.').count()).toBe(1);

  await dragRow('Bench', row(game, 'Hall'));
  await dragRow('Oak', page.getByRole('treeitem', { name: /^Props/ }));
  expect(await records()).toEqual(before);
});

test('a parent and its child that are both selected move once, and a hidden parent hides its children', async () => {
  const trees = {
    oak: home.props.oak,
    elm: { ...home.props.elm, position: [0, 0, -8], parent: { kind: 'props', id: 'oak' } },
  };
  const { game, clickAt, records, selected, boxes } = await start({ home: { props: trees } });
  const [, [x, , z, farX, , farZ]] = await boxes().then((all) => all.sort((a, b) => a[2] - b[2]));
  const child = [(x + farX) / 2, 2, (z + farZ) / 2];
  await clickAt(child);
  await clickAt(oak, { shift: true });
  await dragAlongX(game, trees.oak.position, 3);
  const { props } = await records();
  expect([Math.round(props.oak.position[0]), props.elm]).toEqual([-1, trees.elm]);

  await game.press('Control+z');
  await game.click(row(game, 'Oak'));
  await game.press('h');
  await clickAt(child);
  expect(await selected()).toEqual([]);
});

test('what is placed in a room joins it, and is moved, duplicated and deleted with it', async () => {
  const { game, click, clickAt, records, before, boxes, problems } = await start();
  await click('tree');
  await clickAt([-17, 0, 7]);
  await game.press('Escape');
  const [tree] = added(before, await records()).props;
  expect(tree).toMatchObject({ parent: inHall, rotation: [0, -90, 0] });

  const stood = await boxes();
  await game.click(row(game, 'Hall'));
  await type(game, 'Position x', -26);
  expect((await boxes()).map((box, at) => Math.round(box[0] - stood[at][0]))).toEqual([-10, -10, 0, 0]);

  const furnished = await records();
  await game.click(row(game, 'Hall'));
  await game.press('Control+d');
  const { rooms, props } = added(furnished, await records());
  expect(props.map(({ parent, position }) => [parent.id, position]).sort()).toEqual(
    [
      [rooms[0].id, tree.position],
      [rooms[0].id, [1, 0, 2]],
    ].sort(),
  );
  await game.press('Delete');
  expect([await records(), await problems()]).toEqual([furnished, []]);
});

test('Ctrl+J joins what a thing stands on; pasted into another level, a child stands where it stood', async () => {
  const level = { ...home, props: { bench: { name: 'Bench', prefab: 'fence', position: [-15, 0.1, 8] } } };
  const { game, boxes, records, switchTo, problems } = await start({
    home: level,
    away: { rooms: { hall: { prefab: 'hub' } } },
  });
  const stood = await boxes();
  await game.click(row(game, 'Bench'));
  await game.press('Control+j');
  expect([(await records()).props.bench.parent, await boxes()]).toEqual([inHall, stood]);
  await game.press('Control+c');
  await switchTo('away');
  await game.press('Control+v');
  expect([Object.values((await records()).props), await problems()]).toEqual([[level.props.bench], []]);
});

test('a prefab takes the place of a selection; it is edited in place, and all follow; Unpack lets one go', async () => {
  const trees = { props: { oak: { ...home.props.oak, rotation: undefined }, elm: home.props.elm } };
  const { game, click, clickAt, boxes, selectTrees, makePrefab, records, files, problems } = await start({
    home: trees,
  });
  await selectTrees();
  await makePrefab('Copse');
  expect(await boxes()).toEqual([[-4.75, 0, 9.25, 4.75, 4, 10.75]]);
  const [level, shared] = await files();
  expect([Object.keys(level), shared]).toEqual([['prefabs', 'props'], {}]);

  await click('Copse');
  await clickAt([0, 0, -6]);
  await game.press('Escape');
  const made = await records();
  const heights = async () => (await boxes()).map((box) => box[4]).sort();
  await click('Edit prefab');
  await clickAt([-4, 2, -6]);
  await type(game, 'Scale y', 2);
  expect(await heights()).toEqual([4, 8, 8]);
  await runCommand(game, 'Discard prefab edits');
  expect([await heights(), (await records()).prefabs]).toEqual([[4, 4], made.prefabs]);

  await game.press('Control+z');
  await click('Finish prefab');
  const [{ props: parts }] = Object.values((await records()).prefabs);
  expect([await heights(), parts.oak.scale, parts.elm]).toEqual([
    [8, 8],
    [1, 2, 1],
    Object.values(made.prefabs)[0].props.elm,
  ]);

  await click('Unpack');
  const { groups, props } = await records();
  expect([Object.values(groups)[0].name, Object.keys(props).length, await heights()]).toEqual(['Copse', 3, [4, 8, 8]]);
  expect(await problems()).toEqual([]);
});

test('a prefab can’t be placed in itself, nor finished while it holds itself', async () => {
  const { game, page, click, clickAt, selectTrees, makePrefab, records } = await start();
  await selectTrees();
  await makePrefab('Copse');
  const { prefabs } = await records();
  await game.press('Control+c');
  await click('Edit prefab');
  const open = await records();
  await click('Copse');
  await clickAt([0, 0, -6]);
  const refusal = page.getByText('“Copse” can’t be a part of “Copse”');
  expect([await refusal.count(), await records()]).toEqual([1, open]);

  await game.press('Control+v');
  const [inner] = Object.keys((await records()).props).filter((id) => !open.props[id]);
  const parent = { kind: 'groups', id: Object.keys(open.groups)[0] };
  await game.run(
    ({ midplay: { document } }, [id, parent]) => {
      const props = document.kinds.find(({ name }) => name === 'props');
      document.edit('Move in', (tx) => tx.set(props, id, ['parent'], parent));
    },
    [inner, parent],
  );
  await game.frame();
  await click('Finish prefab');
  expect([await page.getByText(/hold itself. Take it out/).count(), (await records()).prefabs]).toEqual([1, prefabs]);
});

test('one of the game’s own objects becomes a prefab, which is placed at its size and goes with a copy', async () => {
  const { game, click, clickAt, makePrefab, boxes, switchTo, problems } = await start({
    home: { objects: { '/statue': { scale: [1, 2, 1] } } },
  });
  await clickAt([12, 3, 8]);
  await makePrefab('Idol');
  await click('Idol');
  await clickAt([0, 0, 0]);
  await game.press('Escape');
  const sizes = async () =>
    (await boxes()).map((box) => [0, 1, 2].map((axis) => Math.round(box[axis + 3] - box[axis])));
  expect(await sizes()).toEqual([[2, 6, 2]]);
  await game.press('Control+c');
  await switchTo('away');
  await game.press('Control+v');
  expect([await sizes(), await problems(), await button(game, 'Idol').count()]).toEqual([[[2, 6, 2]], [], 1]);
});

test('a collider that is chosen for one of the game’s prefabs is a record only while it is chosen, and stays behind in a copy', async () => {
  const away = { prefabs: { tree: { collider: 'none' } } };
  const { game, clickAt, records, before, switchTo } = await start({ home, away });
  await clickAt(oak);
  await field(game, 'Collider').selectOption('Convex hull');
  expect((await records()).prefabs).toEqual({ tree: { collider: 'hull' } });
  await game.click(row(game, 'Oak'));
  await game.press('Control+c');
  await field(game, 'Collider').selectOption('Automatic');
  expect(await records()).toEqual(before);

  await switchTo('away');
  await game.press('Control+v');
  const { prefabs, props } = await records();
  expect([prefabs, Object.values(props)]).toEqual([away.prefabs, [home.props.oak]]);
});

test('each placement of a prefab has entities of its own, wired to each other, also after an edit and an unpack', async () => {
  const lever = { name: 'Lever', type: 'lever', position: [6, 0, 0], fields: { opens: 'gate' } };
  const entities = {
    gate: { name: 'Gate', type: 'gate' },
    lever: { ...lever, wires: { w: { on: 'pulled', target: 'gate', action: 'open' } } },
  };
  const { game, click, clickAt, makePrefab, records, problems } = await start({ home: { entities } });
  await game.click(row(game, 'Gate'));
  await game.click(row(game, 'Lever'), { modifiers: ['Control'] });
  await makePrefab('Portal');
  await click('Portal');
  await clickAt([0, 0, -10]);
  await game.press('Escape');
  /** Pulls each lever in turn, and gives the heights of its own gate and of all gates together. */
  const pull = () =>
    game.run(({ cast }) => {
      cast.respawn();
      return cast.all('lever').map((each) => {
        each.emit('pulled');
        const heights = cast.all('gate').map(({ object }) => object.position.y);
        return [cast.get(each.fields.opens).object.position.y, heights[0] + heights[1]].map(Math.round);
      });
    });
  const oneEach = [
    [3, 3],
    [3, 6],
  ];
  expect(await pull()).toEqual(oneEach);

  await game.press('h');
  const shown = () => game.run(({ cast }) => cast.all('gate').filter(({ object }) => object.parent.visible).length);
  expect(await shown()).toBe(1);
  await game.press('h');
  expect(await shown()).toBe(2);

  const { prefabs } = await records();
  await click('Edit prefab');
  expect(await pull()).toEqual(oneEach);
  await click('Finish prefab');
  expect((await records()).prefabs).toEqual(prefabs);
  await click('Unpack');
  expect([await pull(), await problems()]).toEqual([oneEach, []]);
});

test('a curve that is drawn in a room joins it, is shaped where it shows, and leaves it when it is drawn outside', async () => {
  const { game, click, clickAt, records } = await start({ home: { rooms: home.rooms } });
  const ends = () =>
    game.run(({ paths, records }) => {
      const [id] = Object.keys(records().curves);
      return [0, 99].map((along) =>
        paths
          .pointAt(id, along)
          .position.toArray()
          .map((part) => Math.round(part) + 0),
      );
    });
  const parent = async () => Object.values((await records()).curves)[0].parent;
  await click('Curves');
  await click('Draw curve');
  for (const x of [-18, -14]) await clickAt([x, 0, 7]);
  expect([await parent(), await ends()]).toEqual([
    inHall,
    [
      [-18, 0, 7],
      [-14, 0, 7],
    ],
  ]);
  await clickAt([0, 0, 7]);
  expect([await parent(), await ends()]).toEqual([
    undefined,
    [
      [-18, 0, 7],
      [0, 0, 7],
    ],
  ]);
  await game.press('Escape');
  await game.press('Control+z');

  await game.press('2');
  await type(game, 'Position z', 9);
  await game.click(row(game, 'Hall'));
  await type(game, 'Position x', -6);
  expect(await ends()).toEqual([
    [-8, 0, 7],
    [-4, 0, 9],
  ]);
  await game.click(row(game, 'Curve 1'));
  await click('Take out');
  expect([await parent(), await ends()]).toEqual([
    undefined,
    [
      [-8, 0, 7],
      [-4, 0, 9],
    ],
  ]);
});

test('reverting a new room takes what was put in it, in one step', async () => {
  const { game, click, records } = await start({ home: { props: { elm: home.props.elm } } });
  const before = await records();
  await game.run(({ midplay: { document } }, { rooms, props }) => {
    const kind = (name) => document.kinds.find((each) => each.name === name);
    document.edit('Furnish', (tx) => {
      tx.add(kind('rooms'), 'hall', rooms.hall);
      tx.add(kind('props'), 'bench', props.bench);
    });
  }, home);
  await game.frame();
  const furnished = await records();
  await click('Changes');
  await click('Revert Hall: added');
  expect(await records()).toEqual(before);
  await game.press('Control+z');
  expect(await records()).toEqual(furnished);
});
