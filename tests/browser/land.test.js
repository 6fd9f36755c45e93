import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { button, choose, openEditor, row, stored } from '../support/editor.js';
import { validated } from '../support/export.js';
import { buildValley, drawRoad, look, screenOf, spotOf, sweep, withTerrain } from '../support/land.js';

const open = useBrowser();

/** Runs in the page. */
function survey({ midplay, paths, land, level, curveKind, terrainKind, THREE }) {
  const { document } = midplay;
  const [road] = document.ids(curveKind);
  const roadAt = ({ x, z }) =>
    level.pick(new THREE.Ray(new THREE.Vector3(x, 500, z), new THREE.Vector3(0, -1, 0)))?.point.y;
  const line = Array.from({ length: 60 }, (_, at) => paths.pointAt(road, 1 + (at * (paths.length(road) - 2)) / 59));
  const gaps = line.map(({ position }) => roadAt(position) - land.heightAt(position.x, position.z));
  const trees = paths.painted().map(({ matrix }) => new THREE.Vector3().setFromMatrixPosition(matrix));
  const toRoad = (tree) => paths.nearestPoint(road, tree).position.setY(tree.y).distanceTo(tree);
  const bend = document.get(curveKind, road).knots[2];
  const { tangent, position } = paths.nearestPoint(road, new THREE.Vector3(...bend.position));
  const edgeAt = (way) => land.heightAt(position.x - way * 3 * tangent.z, position.z + way * 3 * tangent.x);
  return {
    sculpt: document.get(terrainKind, document.ids(terrainKind)[0]).sculpt,
    roadHeight: line[30].position.y,
    bedded: gaps.every((gap) => gap > 0 && gap < 0.4),
    banked: edgeAt(1) - edgeAt(-1) > 1,
    trees: trees.length,
    standing: trees.every(({ x, y, z }) => Math.abs(y - land.heightAt(x, z)) < 1e-3),
    dry: trees.every(({ y }) => y >= land.waterLevel),
    offRoad: trees.every((tree) => toRoad(tree) > 4),
    problems: midplay.problems,
  };
}

const sound = { bedded: true, banked: true, standing: true, dry: true, offRoad: true, problems: [] };
const drive = (game) => game.run(({ drive, midplay, curveKind }) => drive(midplay.document.ids(curveKind)[0]));

test('hills, a ridge, a forest and a banked road are made from nothing, driven, and follow another seed', async () => {
  const game = await open('land.html');
  await buildValley(await openEditor(game));
  const first = await game.run(survey);
  expect(first).toMatchObject(sound);
  expect(first.trees).toBeGreaterThan(150);
  expect(await game.run(({ land }) => land.heightAt(145, -80) < land.waterLevel)).toBe(true);
  expect(await drive(game)).toEqual({ hasArrived: true, stoodOn: ['curves'] });

  await game.run(({ midplay: { document }, noiseKind }) => {
    const [id] = document.ids(noiseKind);
    const seeded = Object.entries(document.get(noiseKind, id).nodes).filter(([, { type }]) => type === 'perlin');
    document.edit('Reseed', (tx) => {
      for (const [node] of seeded) tx.set(noiseKind, id, ['nodes', node, 'params', 'seed'], 77);
    });
  });
  await game.frame();
  const second = await game.run(survey);
  expect(second).toMatchObject({ ...sound, sculpt: first.sculpt });
  expect(Math.abs(second.roadHeight - first.roadHeight)).toBeGreaterThan(0.5);
  expect(await drive(game)).toEqual({ hasArrived: true, stoodOn: ['curves'] });

  await game.click(row(game, 'Terrain'));
  await game.click(button(game, 'Reshuffle'));
  expect((await game.run(survey)).roadHeight).not.toBe(second.roadHeight);
  await game.press('Control+z');
  await stored(game);
  await game.reload();
  expect(await game.run(survey)).toEqual(second);
});

async function startRoads() {
  const game = await withTerrain(await open('land.html'), { graph: '' });
  await openEditor(game, 'Curves');
  await look(game, [0, 45, 55], [0, 0, 0]);
  await drawRoad(game, [
    [-25, 0],
    [0, 0],
    [25, 0],
  ]);
  const curves = () =>
    game.run(({ midplay: { document }, curveKind, paths }) =>
      document
        .ids(curveKind)
        .map((id) => ({ id, ...document.get(curveKind, id), end: paths.pointAt(id, 1e6).position.toArray() }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    );
  return { game, curves };
}

test('a knot is widened and banked by its handles, each in one step, and the ground follows', async () => {
  const { game, curves } = await startRoads();
  await look(game, [-40, 25, 0], [0, 0, 0]);
  await game.press('2');
  const before = await game.save();
  const [edge, further] = [await screenOf(game, [0, 0, 4]), await screenOf(game, [0, 0, 8])];
  await game.drag(edge, { by: [further[0] - edge[0], 0] });
  expect((await curves())[0].knots[1].width).toBeCloseTo(2, 1);
  await game.drag([further[0] + 26, further[1]], { by: [0, 40] });
  expect((await curves())[0].knots[1].bank).toBeGreaterThan(10);
  expect(await game.run(({ land }) => land.heightAt(0, -6) - land.heightAt(0, 6))).toBeGreaterThan(2);
  await game.press('Control+z');
  await game.press('Control+z');
  expect(await game.save()).toBe(before);
});

test('a road that ends on another follows it, is freed by a drag, and stays when the other is deleted', async () => {
  const { game, curves } = await startRoads();
  await game.press('Escape');
  await drawRoad(game, [
    [12, 22],
    [12, 2],
  ]);
  const [main, branch] = await curves();
  expect([branch.knots[1].junction.curve, branch.end[2]]).toEqual([main.id, expect.closeTo(0, 1)]);

  await game.click(row(game, 'Road 1'));
  await sweep(game, [25, 0], [25, -16]);
  const { end } = (await curves())[1];
  expect(end[2]).toBeLessThan(-4);
  await game.click(row(game, 'Road 1'));
  await game.press('Delete');
  const [left] = await curves();
  expect([left.knots[1].junction, left.end]).toEqual([undefined, end.map((at) => expect.closeTo(at, 2))]);

  await game.press('Control+z');
  await game.click(row(game, 'Road 2'));
  await sweep(game, [end[0], end[2]], [-5, 14]);
  expect((await curves())[1].knots[1].junction).toBeUndefined();
});

test('a road is picked, stood on, given another profile and exported', async () => {
  const { game, curves } = await startRoads();
  await game.click(button(game, 'Props').first());
  await game.click(button(game, 'crate'));
  await game.click(await spotOf(game, [18, 2]));
  await game.press('Escape');
  expect(Object.values(JSON.parse(await game.save()).records.props)[0].position[1]).toBeCloseTo(0.14, 2);

  await game.click(await spotOf(game, [-12, 2.5]));
  await choose(game, 'Profile', 'Wall');
  expect(Object.values((await curves())[0].rules)).toMatchObject([{ mode: 'bend', profile: 'wall' }]);
  const bytes = await game.run(async ({ midplay, exportGlb }) => (await exportGlb(midplay)).toBase64());
  const { meshes, materials } = await validated(Buffer.from(bytes, 'base64'));
  const textured = meshes.filter(
    ({ primitives: [{ material }] }) => materials[material].pbrMetallicRoughness.baseColorTexture,
  );
  expect(textured).toHaveLength(2);
});

test('a square tile is bent the way that its barriers run, and paint begun on it is on the ground', async () => {
  const { game, curves } = await startRoads();
  await game.run(({ THREE, level }) => {
    const part = (x, width, height) =>
      new THREE.Mesh(new THREE.BoxGeometry(width, height, 8).translate(x, height / 2, 0));
    level.registerPrefab('track', new THREE.Group().add(part(0, 8, 0.1), part(-3.8, 0.4, 0.8), part(3.8, 0.4, 0.8)));
  });
  await game.frame();
  const rules = async () => Object.values((await curves())[0].rules);
  await game.click(button(game, 'track'));
  expect(await rules()).toMatchObject([{ mode: 'bend', prefabs: [{ id: 'track' }], align: '+z' }]);
  await game.click(button(game, 'Turn the model'));
  expect(await rules()).toMatchObject([{ align: '-x' }]);
  await game.press('Control+z');

  await game.press('Shift+B');
  await game.click(button(game, 'pine'));
  await sweep(game, [10, 1], [10, 20]);
  const [{ paint, raised }] = Object.values(JSON.parse(await game.save()).records.scatters);
  expect([Object.keys(paint).length > 0, raised]).toEqual([true, undefined]);
});
