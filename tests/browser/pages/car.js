// A car on Rapier's own vehicle controller, which steers for a point ahead on a curve.
import RAPIER from '@dimforge/rapier3d-compat';
import { rapierColliders } from 'midplay/physics/rapier';
import { Quaternion, Vector3 } from 'three';

const forward = new Vector3(1, 0, 0);

function createCar(physics, { position, tangent }) {
  const heading = new Quaternion().setFromUnitVectors(forward, tangent.clone().setY(0).normalize());
  const description = RAPIER.RigidBodyDesc.dynamic().setTranslation(position.x, position.y + 1.5, position.z);
  const body = physics.createRigidBody(description.setRotation(heading));
  physics.createCollider(RAPIER.ColliderDesc.cuboid(1.6, 0.2, 0.9).setMass(400), body);
  const car = physics.createVehicleController(body);
  for (const [wheel, [x, z]] of [1.2, -1.2].flatMap((x) => [0.9, -0.9].map((z) => [x, z])).entries()) {
    car.addWheel({ x, y: 0, z }, { x: 0, y: -1, z: 0 }, { x: 0, y: 0, z: 1 }, 0.5, 0.4);
    car.setWheelSuspensionStiffness(wheel, 30);
    car.setWheelSuspensionCompression(wheel, 3);
    car.setWheelSuspensionRelaxation(wheel, 3);
  }
  return { body, car };
}

/** Drives along a curve, and says how much of it was covered and which kinds of record the wheels stood on. */
export async function drive({ midplay, paths }, id) {
  await RAPIER.init();
  const physics = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  const level = midplay.use(rapierColliders(RAPIER, physics));
  const { body, car } = createCar(physics, paths.pointAt(id, 4));
  const goal = paths.length(id) - 6;
  const stoodOn = new Set();
  let covered = 0;
  for (let step = 0; step < 3600 && covered < goal; step++) {
    const position = new Vector3().copy(body.translation());
    covered = paths.nearestPoint(id, position).distance;
    const aim = paths.pointAt(id, covered + 5).position.sub(position);
    aim.applyQuaternion(new Quaternion().copy(body.rotation()).invert());
    for (const wheel of [0, 1, 2, 3]) {
      car.setWheelSteering(wheel, wheel < 2 ? Math.atan2(-aim.z, aim.x) : 0);
      car.setWheelEngineForce(wheel, 200 * (9 - Math.abs(car.currentVehicleSpeed())));
      if (car.wheelIsInContact(wheel)) stoodOn.add(level.sourceOf(car.wheelGroundObject(wheel))?.kind);
    }
    physics.step();
    car.updateVehicle(physics.timestep);
  }
  midplay.remove(level);
  physics.free();
  return { hasArrived: covered >= goal, stoodOn: [...stoodOn] };
}
