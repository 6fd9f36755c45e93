import type { Vec3 } from 'midplay';
import { round, roundPoint } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import { drawnBounds, isMesh } from 'midplay/scene';
import {
  BackSide,
  Box3,
  type Camera,
  MathUtils,
  type Object3D,
  Quaternion,
  Ray,
  Raycaster,
  Sphere,
  Vector2,
  Vector3,
} from 'three';
import type { Sky } from '../sky';

/** Where a new planet goes, in the space of the planets. */
export interface ClearSky {
  readonly position: Vec3;
  readonly radius: number;
  /** Its axis leans across the view. */
  readonly heading: number;
  /** In the world. */
  readonly bounds: Box3;
  /** The way to look at it, if it is out of view. */
  readonly lookAlong: Vector3 | undefined;
}

/** The sizes that are tried, as shares of the picture's height, and the spots, from the middle of the picture outwards. */
const sizes = [0.6, 0.36, 0.2, 0.1];
const spots = [0, 0.25, 0.5, 0.65, 0.78].flatMap((y) => [0, -0.25, 0.25, -0.45, 0.45].map((x) => ({ x, y })));
/** Out of view: the ways from straight ahead, in radians. */
const bearings = [0, 1, -1, 2, -2, 3, -3, 4].map((step) => (step * Math.PI) / 4);
/** The share of the picture's width that the panels usually leave free. */
const freeWidth = 0.55;
/** Of the room that it takes, this much again is kept clear all round. */
const margin = 1.25;

/** The boxes round all that is solid, the player too. A sky dome isn't. */
function obstaclesIn(object: Object3D, planets: Object3D): Box3[] {
  if (!object.visible || object === planets) return [];
  const isSolid = isMesh(object) && [object.material].flat().some(({ side }) => side !== BackSide);
  if (isSolid) return [drawnBounds(object).applyMatrix4(object.matrixWorld)].filter((box) => !box.isEmpty());
  return object.children.flatMap((child) => obstaclesIn(child, planets));
}

const eyeOf = (camera: Camera) => camera.getWorldPosition(new Vector3());

function rayThrough(camera: Camera, x: number, y: number): Ray {
  const raycaster = new Raycaster();
  raycaster.setFromCamera(new Vector2(x, y), camera);
  return raycaster.ray;
}

/** In the sky that is in view if there is room, and else high above. It touches nothing. `reach` is in radii. */
export function findClearSky(viewport: Viewport, { root, views }: Sky, reach: number): ClearSky {
  const { camera, gameCamera, up } = viewport;
  const eye = eyeOf(camera);
  const player = eyeOf(gameCamera);
  const obstacles = obstaclesIn(viewport.scene, root);
  const planets = [...views.values()].map(({ object, planet }) =>
    new Sphere(new Vector3(), planet.rings?.outer ?? 1).applyMatrix4(object.matrixWorld),
  );
  const level = obstacles.reduce((all, box) => all.union(box), new Box3()).getBoundingSphere(new Sphere());
  // Beyond the level, as long as the game's camera sees so far.
  const beyond = level.isEmpty() ? 0 : (level.center.distanceTo(eye) + level.radius) * 2;
  const distance = Math.max(viewport.aim.distance, Math.min(beyond, Number(Reflect.get(gameCamera, 'far')) * 0.6));

  function isFree({ center, radius }: Sphere): boolean {
    const room = new Sphere(center, radius * margin);
    const isOnPlayer = room.containsPoint(player) || room.containsPoint(eye);
    return (
      !isOnPlayer &&
      !obstacles.some((box) => room.intersectsBox(box)) &&
      !planets.some((other) => room.intersectsSphere(other))
    );
  }
  // With nothing in the level, there is no horizon either.
  const isSky = (ray: Ray) =>
    !planets.some((other) => ray.intersectsSphere(other)) && (level.isEmpty() || !viewport.groundAt(ray));

  function inView(size: number, { x, y }: { x: number; y: number }): Sphere | undefined {
    const { elements } = camera.projectionMatrix;
    const across = (size * elements[0]) / elements[5];
    const rim = [0, 1, 2, 3, 4, 5, 6, 7].map((step) =>
      rayThrough(camera, x + across * Math.sin((step * Math.PI) / 4), y + size * Math.cos((step * Math.PI) / 4)),
    );
    const ray = rayThrough(camera, x, y);
    if (y + size > 0.9 || Math.abs(x) + across > freeWidth || ![ray, ...rim].every(isSky)) return undefined;
    // In front of a sky dome.
    const way = Math.min(distance, (viewport.raycast(ray)?.distance ?? Infinity) * 0.6);
    const center = ray.at(way, new Vector3());
    const room = new Sphere(center, rayThrough(camera, x, y + size).distanceToPoint(center));
    return isFree(room) ? room : undefined;
  }

  /** Round the player's sky, from ahead, so that the game's camera would see it if it looked up. */
  function overhead(): Sphere {
    const ahead = new Vector3(1, 0, 0)
      .applyQuaternion(gameCamera.getWorldQuaternion(new Quaternion()))
      .cross(up)
      .negate();
    const rooms = [5, 8, 14].flatMap((smallness) =>
      bearings.map((bearing) => {
        const way = ahead.clone().normalize().applyAxisAngle(up, bearing).addScaledVector(up, 0.6);
        return new Sphere(way.setLength(distance).add(player), distance / smallness);
      }),
    );
    const isSeen = ({ center }: Sphere) => {
      const ray = new Ray(player, center.clone().sub(player).normalize());
      return !obstacles.some((box) => !box.containsPoint(player) && ray.intersectsBox(box));
    };
    const free = rooms.filter(isFree);
    const room = free.find(isSeen) ?? free[0] ?? new Sphere(player.clone(), distance / 5);
    for (let step = room.radius; !isFree(room) && Number.isFinite(step); step *= 1.5)
      room.center.addScaledVector(up, step);
    return room;
  }

  function largestInView(): Sphere | undefined {
    for (const size of sizes) {
      for (const spot of spots) {
        const room = inView(size, spot);
        if (room) return room;
      }
    }
    return undefined;
  }

  const seen = largestInView();
  const room = seen ?? overhead();
  const back = (seen ? eye : player).clone().sub(room.center);
  const own = room.clone().applyMatrix4(root.matrixWorld.clone().invert());
  return {
    position: roundPoint(own.center.toArray()),
    radius: Math.max(round(own.radius / reach), 0.01),
    heading: Math.round(MathUtils.radToDeg(Math.atan2(back.x, back.z))) - 35,
    bounds: room.getBoundingBox(new Box3()),
    // From its own height: backing away along the player's line of sight would go under the ground.
    lookAlong: seen ? undefined : back.clone().projectOnPlane(up).negate(),
  };
}
