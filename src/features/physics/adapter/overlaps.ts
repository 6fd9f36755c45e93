import type { RapierCollider, RapierDescription, RapierModule, RapierWorld } from './types';

const reaches = new WeakMap<Float32Array, number>();

/** How far a shape of vertices reaches from its origin. Undefined for any other. */
function reachOf(shape: object): number | undefined {
  if (!('vertices' in shape && shape.vertices instanceof Float32Array)) return undefined;
  const { vertices } = shape;
  let reach = reaches.get(vertices) ?? 0;
  if (reach === 0) {
    for (let at = 0; at < vertices.length; at += 3)
      reach = Math.max(reach, Math.hypot(...vertices.subarray(at, at + 3)));
    reaches.set(vertices, reach);
  }
  return reach + ('borderRadius' in shape ? Number(shape.borderRadius) : 0);
}

/** The colliders that may overlap one, of those that its groups meet. */
export function findAround<Handle extends RapierCollider<Handle>>(
  { ColliderDesc }: RapierModule<RapierDescription>,
  world: RapierWorld<never, Handle>,
  collider: Handle,
  accepts: (other: Handle) => boolean,
): Handle[] {
  // Rapier builds a query's shape anew each time, which for a hull or a mesh takes far longer than the query.
  const reach = reachOf(collider.shape);
  const shape = reach === undefined ? collider.shape : ColliderDesc.ball(reach).shape;
  const found: Handle[] = [];
  const visit = (other: Handle) => found.push(other) > 0;
  world.intersectionsWithShape(
    collider.translation(),
    collider.rotation(),
    shape,
    visit,
    // The flags of Rapier 0.12 don't mean what they are named.
    undefined,
    collider.collisionGroups(),
    undefined,
    undefined,
    accepts,
  );
  return found;
}

/** By where the two are now, whenever the world was last stepped. */
export function overlaps<Handle extends RapierCollider<Handle>>(sensor: Handle, visitor: Handle): boolean {
  // A shape of vertices needn't hold its origin. For the others this is quicker, and sure however deep they are.
  if (reachOf(visitor.shape) === undefined && sensor.containsPoint(visitor.translation())) return true;
  return (sensor.contactCollider(visitor, 0)?.distance ?? Infinity) <= 0;
}
