import type { Midplay } from 'midplay';
import { curves } from 'midplay/curves';
import { rooms } from 'midplay/rooms';
import { world } from 'midplay/world';
import { createFurniture } from '../art/furniture';
import { createProps } from '../art/props';
import { createRoomKit } from '../art/room-kit';
import type { World } from './world';

export type Dressing = ReturnType<typeof dressWorld>;

/** Shows the level's curves, props and rooms, and keeps the rocks off the curve "patrol". */
export function dressWorld({ use }: Pick<Midplay, 'use'>, { scene, clearRoad }: World) {
  // Each light lengthens every shader, so only the two nearest shine.
  use(world({ scene, prefabs: { ...createProps(), ...createFurniture() }, lights: 2 }));
  const paths = use(curves({ scene }));
  const base = use(rooms({ scene, prefabs: createRoomKit(), tile: 8 }));

  // While a designer drags a knot the game is paused, so the rocks can wait until it runs again.
  let hasRoadMoved = true;
  paths.on('change', ({ curves }) => {
    hasRoadMoved ||= curves.includes('patrol');
  });
  function sweepRoad() {
    if (!hasRoadMoved) return;
    hasRoadMoved = false;
    clearRoad((rock) => (paths.nearestPoint('patrol', rock)?.position.setY(rock.y).distanceTo(rock) ?? Infinity) < 4);
  }
  sweepRoad();

  return { paths, base, sweepRoad };
}
