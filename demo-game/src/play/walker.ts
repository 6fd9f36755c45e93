import RAPIER from '@dimforge/rapier3d-compat';
import { MathUtils, Vector3 } from 'three';
import type { World } from '../world/world';

const radius = 0.45;
const height = 2;
/** The courier walks up a stair this high. */
const stepHeight = 0.6;
/** A fall through a hole ends here. */
const deepest = -40;
/** The gap that Rapier keeps round the courier. */
const skin = 0.03;

/** The courier's capsule, which Rapier slides along walls and up stairs. */
export function createWalker({ physics: { world }, ground }: World) {
  const capsule = world.createCollider(RAPIER.ColliderDesc.capsule(height / 2 - radius, radius));
  const controller = world.createCharacterController(skin);
  controller.enableAutostep(stepHeight, 0.1, false);
  controller.enableSnapToGround(stepHeight);
  controller.setMaxSlopeClimbAngle(MathUtils.degToRad(70));
  controller.setMinSlopeSlideAngle(MathUtils.degToRad(70));
  const standAt = ({ x, y, z }: Vector3) => capsule.setTranslation({ x, y: y + height / 2 + skin, z });

  return {
    standAt,
    /** Takes the feet as far along a stride as they can go. */
    walk(feet: Vector3, stride: Vector3) {
      // A designer may have raised the ground over them.
      feet.y = Math.max(feet.y, ground.heightAt(feet.x, feet.z) ?? deepest);
      standAt(feet);
      controller.computeColliderMovement(capsule, stride, RAPIER.QueryFilterFlags.EXCLUDE_SENSORS);
      const moved = new Vector3().copy(controller.computedMovement());
      standAt(feet.add(moved));
      const normals = Array.from(
        { length: controller.numComputedCollisions() },
        (_, index) => controller.computedCollision(index)?.normal1,
      );
      return {
        isGrounded: controller.computedGrounded() || feet.y <= deepest,
        hitsCeiling: normals.some((normal) => normal && normal.y < -0.7),
      };
    },
  };
}
