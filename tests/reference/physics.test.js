import { readdirSync } from 'node:fs';
import RAPIER from '@dimforge/rapier3d-compat';
import { rapierColliders } from 'midplay/physics/rapier';
import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { loadReferenceModel } from '../support/models.js';
import { pointsOf, startPhysics, volumeOf } from '../support/physics.js';
import { describeReference, referencePath } from '../support/reference.js';

describeReference('colliders of real models', () => {
  const names = readdirSync(referencePath('models'), { recursive: true }).filter((name) => /\.gl(b|tf)$/.test(name));

  test.each(names)('%s: Rapier meets its mesh where it is drawn, and its hull holds that', async (name) => {
    const object = await loadReferenceModel(name);
    const pose = { rotation: [10, 40, 0], scale: [1, 2, 1.5] };
    const props = { mesh: { prefab: 'mesh', ...pose }, hull: { prefab: 'hull', ...pose } };
    const prefabs = { mesh: { object, collider: 'mesh' }, hull: { object, collider: 'hull' } };
    const { midplay, level, engine, messages } = await startPhysics({ props }, prefabs);
    await RAPIER.init();
    const physics = new RAPIER.World({ x: 0, y: 0, z: 0 });
    const { sourceOf } = midplay.use(rapierColliders(RAPIER, physics));
    const made = {};
    physics.forEachCollider((collider) => Object.assign(made, { [sourceOf(collider).id]: collider }));
    expect(messages().filter((message) => /collider/.test(message))).toEqual([]);
    expect(volumeOf(engine.of('hull')[0].shape)).toBeGreaterThan(0);

    const [mesh] = engine.of('mesh');
    const points = pointsOf(mesh);
    const outside = points.map((point) => point.distanceTo(made.hull.projectPoint(point, true).point));
    expect(Math.max(...outside)).toBeLessThan(2e-3);

    const origin = new Vector3(20, 30, 25);
    const agree = Array.from({ length: 40 }, (_, index) => {
      const first = Math.floor((index * mesh.shape.indices.length) / 120) * 3;
      const target = [0, 1, 2].reduce(
        (sum, corner) => sum.add(points[mesh.shape.indices[first + corner]]),
        new Vector3(),
      );
      const ray = new Ray(origin, target.divideScalar(3).sub(origin).normalize());
      const met = made.mesh.castRay(new RAPIER.Ray(origin, ray.direction), 200, true);
      return Math.abs(met - level.pick(ray)?.distance) < 0.01;
    });
    // Rapier also meets the backs of an open mesh, which aren't drawn.
    expect(agree.filter(Boolean).length).toBeGreaterThan(30);
    physics.free();
  });
});
