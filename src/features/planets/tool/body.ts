import { round, type ToolContext } from 'midplay/editor/shell';
import type { Body, Gravity } from 'midplay/editor/viewport';
import { gradientKind, sampleGradient } from 'midplay/gradients';
import { Box3, MathUtils, type Object3D, Plane, Quaternion, type Ray, Vector3 } from 'three';
import { planetKind } from '../kind';
import { biomeAt } from '../look/biome-at';
import { timeOfBand, timeOnLand, timeUnderSea } from '../look/times';
import type { PlanetView } from '../planet-view';
import type { Sky } from '../sky';
import type { Opened } from './state';

/** `use` is the path of the field whose gradient colours that spot, and `time` is where on it. */
interface Hit extends Pick<Opened, 'use' | 'time'> {
  readonly point: Vector3;
}

/** A planet holds the camera upright from this high, and wholly from this low, in radii. */
const pull = { from: 0.5, full: 0.08 };

function into(object: Object3D, ray: Ray): Ray {
  object.updateWorldMatrix(true, false);
  return ray.clone().applyMatrix4(object.matrixWorld.clone().invert());
}

function paintAt({ planet, relief }: PlanetView, point: Vector3, distance: number): Omit<Hit, 'point'> {
  if (planet.type === 'gas') return { use: ['gas', 'surface'], time: timeOfBand(point.clone().normalize()) };
  const value = relief.valueAt(point);
  if (value < planet.terrain.seaLevel) return { use: ['terrain', 'ocean'], time: timeUnderSea(value, planet.terrain) };
  const biome = biomeAt(planet, point, distance);
  return biome === undefined
    ? {}
    : { use: ['terrain', 'biomes', biome, 'gradient'], time: timeOnLand(value, planet.terrain) };
}

function hitGlobe(view: PlanetView, ray: Ray): Hit | undefined {
  const { object } = view.globe;
  const point = view.globe.cast(ray);
  return (
    point && { ...paintAt(view, point, point.distanceTo(into(object, ray).origin)), point: object.localToWorld(point) }
  );
}

function gravityOf({ globe: { object }, relief }: PlanetView, point: Vector3): Gravity | undefined {
  const own = object.worldToLocal(point.clone());
  // Deep inside it, there is no up.
  if (own.length() < 0.5 || own.length() > relief.usualTop + pull.from) return undefined;
  const height = own.length() - relief.radiusAt(own);
  const strength = 1 - MathUtils.smoothstep(height, pull.full, pull.from);
  const up = own.transformDirection(object.matrixWorld);
  return strength > 0 ? { up, strength, height: height * object.matrixWorld.getMaxScaleOnAxis() } : undefined;
}

function hitRings({ document }: ToolContext, { rings, planet }: PlanetView, ray: Ray): Hit | undefined {
  const point = into(rings, ray).intersectPlane(new Plane(new Vector3(0, 1, 0)), new Vector3());
  if (!point || !planet.rings) return undefined;
  const time = (point.length() - planet.rings.inner) / (planet.rings.outer - planet.rings.inner);
  const gradient = document.get(gradientKind, planet.rings.gradient);
  // A click goes through a gap.
  const isSolid = time >= 0 && time <= 1 && (!gradient || sampleGradient(gradient, time)[3] > 0.1);
  return isSolid ? { point: rings.localToWorld(point), use: ['rings', 'gradient'], time } : undefined;
}

/** How planets are picked, outlined and moved. `onPick` hears which gradient a click fell on. */
export function createBody(tool: ToolContext, { views, root }: Sky, onPick: (hit: Omit<Hit, 'point'>) => void): Body {
  const { selection } = tool;
  const isFree = (id: string) => {
    const item = { kind: planetKind, id };
    return root.visible && !selection.isLocked(item) && !selection.isHidden(item) && tool.mayChange(planetKind, id);
  };

  const find = (ray: Ray) =>
    [...views]
      .filter(([id]) => isFree(id))
      .flatMap(([id, view]) =>
        [hitGlobe(view, ray), hitRings(tool, view, ray)].flatMap((hit) =>
          hit ? [{ id, hit, distance: hit.point.distanceTo(ray.origin) }] : [],
        ),
      )
      .sort((a, b) => a.distance - b.distance)[0];

  return {
    pick(ray) {
      const nearest = find(ray);
      if (nearest) onPick(nearest.hit);
      return nearest;
    },
    hover: find,
    gravityAt(point) {
      const pulls = [...views].flatMap(([id, view]) => {
        const gravity = root.visible && view.object.visible && gravityOf(view, point);
        return gravity ? [{ ...gravity, id }] : [];
      });
      return pulls.sort((a, b) => a.height - b.height)[0];
    },
    object: ({ id }) => views.get(id)?.object,
    // The gizmo's wide handles cover most of a selected planet's colours.
    picksThroughGizmo: true,
    // A box round a ball hides the colours that are being edited.
    outline: false,
    bounds({ id }) {
      const view = views.get(id);
      const reach = view?.planet.rings?.outer ?? 1;
      // The camera frames the sphere round a box, so this is the box inside the planet's sphere.
      const corner = new Vector3().setScalar(reach / Math.sqrt(3));
      return view && { box: new Box3(corner.clone().negate(), corner), matrix: view.object.matrixWorld };
    },
    pose({ id }) {
      const view = views.get(id);
      if (!view) return undefined;
      const { radius } = view.planet;
      const position = view.object.getWorldPosition(new Vector3()).toArray();
      return {
        position,
        quaternion: view.object.getWorldQuaternion(new Quaternion()),
        scale: [radius, radius, radius],
      };
    },
    drag: () => (tx, moves) => {
      for (const { item, from, to } of moves) {
        const change = (fields: object) => tx.change(planetKind, item.id, fields);
        if (to.position.join() !== from.position.join())
          change({
            position: root
              .worldToLocal(new Vector3(...to.position))
              .toArray()
              .map((part) => round(part)),
          });
        // Whichever axis was dragged gives the radius.
        const radius = to.scale.find((each) => Math.abs(each / (from.scale?.[0] ?? each) - 1) > 1e-6);
        if (radius) change({ radius: Math.max(round(Math.abs(radius)), 0.001) });
        if (from.quaternion && from.quaternion.angleTo(to.quaternion) > 1e-6) change(leanOf(to.quaternion, root));
      }
    },
  };
}

/** A planet spins about its axis anyway, so only where that points is kept. */
function leanOf(turn: Quaternion, root: Object3D): { tilt: number; heading: number } {
  const { x, y, z } = new Vector3(0, 1, 0).applyQuaternion(
    root.getWorldQuaternion(new Quaternion()).invert().multiply(turn),
  );
  const degrees = (radians: number) => Number(MathUtils.radToDeg(radians).toFixed(2));
  return { tilt: degrees(Math.atan2(Math.hypot(x, z), y)), heading: degrees(Math.atan2(x, z)) };
}
