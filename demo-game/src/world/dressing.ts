import type { Midplay } from 'midplay';
import { curves } from 'midplay/curves';
import { rooms } from 'midplay/rooms';
import { createProps, createRover } from '../art/props';
import { createRoomKit } from '../art/room-kit';
import type { World } from './world';

/** Shows the level's curves, props and rooms, and drives a rover along the curve "patrol". */
export function dressWorld({ use }: Pick<Midplay, 'use'>, { scene, ground, onReshape, clearRoad }: World) {
  const paths = use(curves({ scene, prefabs: createProps(), ground: ground.heightAt }));
  onReshape.add(() => paths.setGround(ground.heightAt));
  const base = use(rooms({ scene, prefabs: createRoomKit() }));

  const sweepRoad = () =>
    clearRoad((rock) => (paths.nearestPoint('patrol', rock)?.position.setY(rock.y).distanceTo(rock) ?? Infinity) < 4);
  sweepRoad();
  // While a designer drags a knot the game is paused, so the rocks can wait until it runs again.
  let hasRoadMoved = false;
  paths.on('change', ({ curves }) => {
    hasRoadMoved ||= curves.includes('patrol');
  });

  const rover = createRover();
  scene.add(rover);
  let driven = 0;
  function wheelsAt(distance: number) {
    const point = paths.pointAt('patrol', distance)?.position;
    return point?.setY(ground.heightAt(point.x, point.z) + 0.2);
  }

  function patrol(seconds: number) {
    if (seconds > 0 && hasRoadMoved) sweepRoad();
    hasRoadMoved &&= seconds === 0;
    driven = (driven + seconds * 5) % (paths.length('patrol') || 1);
    const [back, front] = [wheelsAt(driven - 1.1), wheelsAt(driven + 1.1)];
    rover.visible = !!back;
    if (!back || !front) return;
    rover.position.lerpVectors(back, front, 0.5);
    rover.lookAt(front);
  }

  return { paths, base, rover, patrol };
}
