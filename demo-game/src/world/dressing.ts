import type { Midplay } from 'midplay';
import { curves } from 'midplay/curves';
import { rooms } from 'midplay/rooms';
import { Box3, Vector3 } from 'three';
import { createProps, createRover } from '../art/props';
import { createRoomKit } from '../art/room-kit';
import { turnedBox } from './colliders';
import type { World } from './world';

const trunk = new Box3(new Vector3(-0.2, 0, -0.2), new Vector3(0.2, 3, 0.2));
/** What stops the courier where a prefab's whole bounds would be too much. */
const narrowColliders: Record<string, Box3> = { 'puff tree': trunk, 'spire tree': trunk, lamp: trunk, crystal: trunk };
const soft = ['reed', 'ember'];

/** Shows the level's curves, props and rooms, makes them solid, and drives a rover along the curve "patrol". */
export function dressWorld({ use }: Pick<Midplay, 'use'>, { scene, ground, colliders, onReshape, clearRoad }: World) {
  const paths = use(curves({ scene, prefabs: createProps(), ground: ground.heightAt }));
  onReshape.add(() => paths.setGround(ground.heightAt));
  const base = use(rooms({ scene, prefabs: createRoomKit() }));

  function measurePaths() {
    const boxes = paths
      .instances()
      .filter(({ prefab }) => !soft.includes(prefab))
      .map(({ prefab, bounds, matrix }) => turnedBox(narrowColliders[prefab] ?? bounds, matrix));
    colliders.replace('curves', boxes);
  }
  const measureBase = () =>
    colliders.replace(
      'rooms',
      base.colliders().map(({ bounds, matrix }) => turnedBox(bounds, matrix)),
    );
  const sweepRoad = () =>
    clearRoad((rock) => (paths.nearestPoint('patrol', rock)?.position.setY(rock.y).distanceTo(rock) ?? Infinity) < 4);
  sweepRoad();
  // While a designer drags a knot the game is paused, so the colliders can wait until it runs again.
  const stale = new Set([measurePaths, measureBase]);
  paths.on('change', ({ curves }) => {
    stale.add(measurePaths);
    if (curves.includes('patrol')) stale.add(sweepRoad);
  });
  base.on('change', () => stale.add(measureBase));

  const rover = createRover();
  scene.add(rover);
  let driven = 0;
  function wheelsAt(distance: number) {
    const point = paths.pointAt('patrol', distance)?.position;
    return point?.setY(ground.heightAt(point.x, point.z) + 0.2);
  }

  function patrol(seconds: number) {
    if (seconds > 0) {
      for (const measure of stale) measure();
      stale.clear();
    }
    driven = (driven + seconds * 5) % (paths.length('patrol') || 1);
    const [back, front] = [wheelsAt(driven - 1.1), wheelsAt(driven + 1.1)];
    rover.visible = !!back;
    if (!back || !front) return;
    rover.position.lerpVectors(back, front, 0.5);
    rover.lookAt(front);
  }

  return { paths, base, rover, patrol };
}
