import RAPIER, * as namespace from '@dimforge/rapier3d-compat';
import type { Midplay } from 'midplay';
import { colliders } from 'midplay/physics';
import { rapierColliders } from 'midplay/physics/rapier';

declare const midplay: Midplay;
declare const world: RAPIER.World;

const level = midplay.use(
  rapierColliders(RAPIER, world, {
    configure: (description, { isSensor }) => description.setFriction(isSensor ? 0 : 1),
    isVisitor: (collider) => collider.mass() > 1,
  }),
);
level.sourceOf(world.getCollider(0))?.id satisfies string | undefined;
midplay.use(rapierColliders(namespace, world));

// @ts-expect-error: the module comes first
rapierColliders(world, RAPIER);
// @ts-expect-error: only a box has half extents
colliders({ add: ({ shape }) => void shape.halfExtents });
