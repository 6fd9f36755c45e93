import { describe, expect, test } from 'vitest';
import { useBrowser, webGpuArgs } from '../support/browser.js';

const open = useBrowser();
const openWithGpu = useBrowser(webGpuArgs);

const [red, green, blue, black] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
];
const stand = (game, plot) => game.run(({ stand }, plot) => stand(plot), plot);
const look = (game, view) => game.run(({ look }, view) => look(view), view);

/** 50,176 trees, ten apart. */
const forest = { prefab: 'tree', side: 224, spacing: 10 };
/** From between the rows, at the tree that stands at `[x, z]` and at the bare floor beside it. */
const facing = (x, z, side = 1) => ({
  from: [x + 3, 3, z + 7 * side],
  to: [x, 2, z],
  points: [
    [x, 2, z],
    [x + 2, 0, z],
  ],
});

/** How many instances reach into the view of the game's camera, by three.js's own test. */
const countInView = (game) =>
  game.run(({ THREE, level, camera }) => {
    const toClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    const frustum = new THREE.Frustum().setFromProjectionMatrix(toClip, camera.coordinateSystem);
    const box = new THREE.Box3();
    return level
      .instances()
      .filter(({ bounds, matrix }) => frustum.intersectsBox(box.copy(bounds).applyMatrix4(matrix))).length;
  });

describe.each([
  ['WebGLRenderer', 'newest'],
  ['WebGPURenderer', 'newest'],
  ['WebGLRenderer', 'oldest'],
  ['WebGPURenderer', 'oldest'],
])('%s of the %s three.js', (renderer, peers) => {
  const isWebGpu = renderer === 'WebGPURenderer';
  /** An old node renderer compiles a count of up to 1,000 into its shader, so it is given empty instances as padding. */
  const padding = isWebGpu && peers === 'oldest' ? 1000 : 0;

  async function start(...plots) {
    const game = await (isWebGpu ? openWithGpu('forest.html?webgpu', { peers }) : open('forest.html', { peers }));
    expect(await game.run(({ renderer }) => renderer.backend?.isWebGPUBackend ?? false)).toBe(isWebGpu);
    for (const plot of plots) await stand(game, plot);
    return game;
  }

  test('50,000 trees cost what is in view, and each view is whole in its first frame', async () => {
    const game = await start(forest);
    // Turned round, far away, seeing more than before, and seeing fewer.
    for (const view of [
      facing(0, 0),
      facing(0, 10, -1),
      facing(900, -700),
      { ...facing(-500, 300), far: 500 },
      { ...facing(40, 40), far: 60 },
    ]) {
      const { triangles, calls, colors } = await look(game, view);
      const inView = await countInView(game);
      expect(colors).toEqual([green, black]);
      expect(triangles / 12).toBeGreaterThan(inView * 0.9);
      expect(triangles / 12).toBeLessThan(inView * 1.5 + padding);
      expect(calls).toBeLessThan(8);
    }
  });

  test('two cameras in one frame each get their own view, as does one camera in two poses', async () => {
    const game = await start(forest);
    const pictures = await game.run(
      async ({ midplay, camera, cameraAt, draw, nextFrame }, views) => {
        const pictures = [];
        for (const cameras of [
          [camera, camera.clone()],
          [camera, camera],
        ]) {
          await nextFrame();
          midplay.update(0);
          for (const [at, view] of views.entries())
            pictures.push(draw(cameraAt(view, cameras[at]), view.points).colors);
        }
        return pictures;
      },
      [facing(0, 0), facing(600, 600, -1)],
    );
    expect(pictures).toEqual(Array(4).fill([green, black]));
  });

  test.each(['tree', 'pine', 'poplar'])('a %s behind the camera shades the ground in view', async (prefab) => {
    const game = await start({ prefab, side: 224, spacing: 50 });
    await game.run(({ addSun }) => addSun());
    // r169's node renderer has no shadows in its very first frame.
    await look(game, facing(500, 500));
    // The one at the origin throws its shadow 16 to the north.
    const points = [
      [0, 0, -10],
      [3, 0, -10],
    ];
    const view = { from: [0, 3, -4], to: [0, 0, -10], far: 20, points };
    const { colors, triangles } = await look(game, view);
    expect([colors[0][0] < 20, colors[1][0] > 150]).toEqual([true, true]);
    // The sun draws the few blocks that it sees, of 50,000.
    expect(triangles / 12).toBeLessThan(1100 + padding);

    await stand(game, { prefab, points: [[3, 0, 0]] });
    const moved = await look(game, view);
    expect([moved.colors[0][0] > 150, moved.colors[1][0] < 20]).toEqual([true, true]);
    // As in a drag, every mesh is replaced.
    await stand(game, { prefab, points: [[2, 0, 0]] });
    if (!padding) expect((await look(game, view)).compiled).toBe(0);
  });

  test('a prefab is drawn as far as its draw distance, and an LOD at the level for its distance', async () => {
    const row = (x) => Array.from({ length: 200 }, (_, index) => [x, 0, -index * 20]);
    const game = await start({ prefab: 'bush', points: row(-6) }, { prefab: 'pine', points: row(6) });
    const points = [-6, 6].flatMap((x) => [0, -20].map((z) => [x, 1, z]));
    const from = (z) => look(game, { from: [0, 3, z], to: [0, 1, -20], far: 5000, points });
    const near = await from(20);
    expect(near.colors).toEqual([blue, black, red, blue]);
    // One bush and 200 pines, in a call for each level. The rest is the floor, and a node renderer's last pass.
    expect(near.triangles / 12).toBeGreaterThan(201);
    expect(near.triangles / 12).toBeLessThan(202 + padding);
    expect(near.calls).toBeLessThanOrEqual(5);
    expect((await from(40)).colors).toEqual([black, black, blue, blue]);
    expect((await from(20)).colors).toEqual(near.colors);
  });

  test('a material that a traversal swaps in is drawn, and so is the one that it puts back', async () => {
    const game = await start({ ...forest, prefab: 'pine' });
    await look(game, facing(0, 0));
    const colors = await game.run(
      async ({ THREE, scene, look }, view) => {
        const white = new THREE.MeshBasicMaterial();
        const kept = new Map();
        scene.traverse((node) => {
          if (!node.isInstancedMesh) return;
          kept.set(node.uuid, node.material);
          node.material = white;
        });
        const swapped = await look(view);
        scene.traverse((node) => kept.has(node.uuid) && Object.assign(node, { material: kept.get(node.uuid) }));
        return [swapped, await look(view)].map(({ colors }) => colors[0]);
      },
      facing(300, 300),
    );
    expect(colors).toEqual([[255, 255, 255], red]);
  });

  test('a frame never gathers what is past its draw distance', async () => {
    const game = await start({ ...forest, prefab: 'bush' });
    await game.run(({ addSun }) => addSun());
    await look(game, facing(0, 0));
    const reads = await game.run(
      async ({ scene, look }, view) => {
        const [outOfRange] = scene.getObjectsByProperty('isInstancedMesh', true).filter((mesh) => !mesh.castShadow);
        let reads = 0;
        for (const field of ['count', 'instanceMatrix', 'boundingBox']) {
          const value = outOfRange[field];
          Object.defineProperty(outOfRange, field, { get: () => ++reads && value });
        }
        await look(view);
        return reads;
      },
      facing(10, 0),
    );
    expect(reads).toBe(0);
  });

  // r169's WebGPU backend never turns the faces of a mirrored object round.
  test.skipIf(padding)('a mirrored placement shows its outside, and not its inside', async () => {
    const game = await start({ prefab: 'crate', points: [[0, 0, 0]], scale: [-1, 1, 1] });
    const colorFrom = async (from) => (await look(game, { from, to: [0, 1, -1], points: [[0, 1, -1]] })).colors[0];
    expect([await colorFrom([0, 1, 9]), await colorFrom([0, 1, 0.2])]).toEqual([red, black]);
  });

  test('of 1,500 lamps the nearest light the floor, and nothing compiles as the camera walks', async () => {
    const game = await start({ prefab: 'lamp', side: 39, spacing: 20 });
    const beside = (x, z, far) => {
      const points = [
        [x + 1, 0, z],
        [x + 10, 0, z - 10],
        [x, 1, z],
      ];
      return look(game, { from: [x + 1, 3, z + 6], to: [x + 2, 1, z], far, points });
    };
    expect((await beside(0, 0, 100)).compiled).toBeGreaterThan(0);
    // An old node renderer compiles for each new mesh, so there the meshes first grow to their full size.
    if (padding) await beside(0, 380, 2000);
    // More and more come into view, until nearly all are.
    for (const [x, z, far] of [
      [20, -40, 100],
      [-200, 100, 200],
      [100, 300, 400],
      [0, 380, 2000],
      [-380, -380, 100],
    ]) {
      const { colors, calls, compiled } = await beside(x, z, far);
      const [[under], [between], post] = colors;
      expect({ isLit: under > 150, between, post, compiled }).toEqual({
        isLit: true,
        between: 0,
        post: blue,
        compiled: 0,
      });
      expect(calls).toBeLessThan(8);
    }
  });

  // r169's node renderer has no shadows for point lights.
  test.skipIf(padding)('the nearest torch throws its own shadow, from the frame that it is reached in', async () => {
    const game = await start({ prefab: 'torch', side: 10, spacing: 40 });
    const over = (x, z) => {
      const points = [-4, 4].map((east) => [x + east, 0, z]);
      return look(game, { from: [x, 8, z + 6], to: [x, 0, z], points });
    };
    await over(0, 0);
    for (const spot of [
      [80, -120],
      [-160, 40],
    ]) {
      const {
        colors: [[west], [east]],
        compiled,
      } = await over(...spot);
      expect([west < 20, east > 150, compiled]).toEqual([true, true, 0]);
    }
  });
});

test.each(['newest', 'oldest'])('a minimap shows what no camera has seen, at any draw distance: %s', async (peers) => {
  const game = await open('forest.html', { peers });
  await stand(game, forest);
  await stand(game, { prefab: 'bush', points: [[805, 0, 805]] });
  await stand(game, { prefab: 'crate', points: [[0, 100, 0]] });
  await look(game, facing(0, 0));
  const colors = await game.run(async ({ captureMinimap }) => {
    const pixels = await captureMinimap([792, 792, 808, 808]);
    return [8, 10, 13].map((at) => [...pixels.subarray((at * 4 * 64 + at * 4) * 4)].slice(0, 3));
  });
  expect(colors).toEqual([green, black, blue]);
  expect((await look(game, facing(0, 0))).colors).toEqual([green, black]);
});
