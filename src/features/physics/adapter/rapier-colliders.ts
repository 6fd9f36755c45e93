import type { Feature } from 'midplay';
import type { Held } from '../added';
import { followWorld } from '../follow-world';
import type { Collider, ColliderShape, NearOptions } from '../types';
import { isIn, type RapierCollider, type RapierDescription, type RapierModule, type RapierWorld } from './types';
import { Visits } from './visits';

export interface RapierOptions<Description, Handle> {
  readonly near?: NearOptions;
  /** Called before Rapier makes each collider, to set its friction, groups or events. */
  configure?(description: Description, collider: Collider): void;
  /** Chooses among the game's moving colliders those that fire `entered` and `left`. By default all do. */
  isVisitor?(collider: Handle): boolean;
}

/** What a game can ask of the colliders that Rapier has been given. */
export interface RapierColliders<Handle> {
  /** The record that one of Rapier's colliders comes from, or undefined for the game's own. */
  sourceOf(collider: Handle): Collider['source'] | undefined;
}

function describe<Description>({ ColliderDesc }: RapierModule<Description>, shape: ColliderShape): Description {
  if (shape.type === 'box') return ColliderDesc.cuboid(...shape.halfExtents);
  if (shape.type === 'mesh') return ColliderDesc.trimesh(shape.vertices, shape.indices);
  const hull = ColliderDesc.convexHull(shape.vertices);
  if (!hull) throw new RangeError('Rapier can’t make its hull.');
  return hull;
}

const rotationOf = ({ quaternion: [x, y, z, w] }: Collider) => ({ x, y, z, w });

/**
 * Keeps a Rapier world's fixed colliders in step with the level, and fires volumes' `entered` and `left` inside
 * `midplay.update`. The game steps the world, and frees it.
 */
export function rapierColliders<Description extends RapierDescription, Handle extends RapierCollider<Handle>>(
  rapier: RapierModule<Description>,
  world: RapierWorld<NoInfer<Description>, Handle>,
  options: NoInfer<RapierOptions<Description, Handle>> = {},
): Feature<RapierColliders<Handle>> {
  return {
    name: 'rapierColliders',
    start(context) {
      if (!rapier?.ColliderDesc || typeof world?.createCollider !== 'function') {
        throw new TypeError('`rapierColliders` takes the Rapier module, and then a `World` of it.');
      }
      const ours = new Map<Handle, Collider>();
      const visits = new Visits<Handle>({
        rapier,
        world,
        ours,
        isVisitor: options.isVisitor,
        ownerOf: (sensor) => added.thingOf(sensor)?.volume?.owner,
        fire: (sensor, event, visitor) => context.guard(() => added.thingOf(sensor)?.volume?.touch(event, visitor)),
      });

      function add(collider: Collider): Held {
        const description = describe(rapier, collider.shape);
        description.setTranslation(...collider.position);
        description.setRotation(rotationOf(collider));
        description.setSensor(collider.isSensor);
        options.configure?.(description, collider);
        const made = world.createCollider(description);
        const follow = (now: Collider) => {
          ours.set(made, now);
          if (now.isSensor) visits.follow(made, now);
        };
        follow(collider);
        return {
          move(to) {
            if (!isIn(world, made)) return;
            const [x, y, z] = to.position;
            made.setTranslation({ x, y, z });
            made.setRotation(rotationOf(to));
            follow(to);
          },
          remove() {
            if (collider.isSensor) visits.follow(made, ours.get(made) ?? collider, true);
            ours.delete(made);
            if (isIn(world, made)) world.removeCollider(made, true);
          },
        };
      }

      const added = followWorld(context, { add, near: options.near });
      context.onUpdate(() => {
        // Or a pickup that is dragged across the player, or respawned there, would be taken.
        if (!context.paused) visits.update();
      });
      return { sourceOf: (collider) => ours.get(collider)?.source };
    },
  };
}
