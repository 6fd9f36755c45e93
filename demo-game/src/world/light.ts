import { DirectionalLight, HemisphereLight, MathUtils, type Vector3 } from 'three';
import { group } from '../art/parts';

const shadowReach = 45;

/** A low, warm sun, and cool light from the sky to fill its shadows. */
export function createLight() {
  const sun = new DirectionalLight('#ffd9b0', 2.9);
  sun.name = 'Sun';
  sun.target.name = 'Sun target';
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = 0.08;
  Object.assign(sun.shadow.camera, { left: -shadowReach, right: shadowReach, top: shadowReach, bottom: -shadowReach });

  const fill = new HemisphereLight('#aab2ff', '#a876a8', 1.5);
  fill.name = 'Skylight';

  const angles = { bearing: 54, elevation: 24 };
  function aim() {
    const { degToRad } = MathUtils;
    sun.position.setFromSphericalCoords(150, degToRad(90 - angles.elevation), degToRad(angles.bearing));
    sun.position.add(sun.target.position);
  }

  return {
    object: group('Light', [sun, sun.target, fill]),
    sun,
    fill,
    // Accessors, so that the sun moves as these are tuned while the game is paused.
    get bearing() {
      return angles.bearing;
    },
    set bearing(degrees) {
      angles.bearing = degrees;
      aim();
    },
    get elevation() {
      return angles.elevation;
    },
    set elevation(degrees) {
      angles.elevation = degrees;
      aim();
    },
    /** Shadows are drawn only around this point. It moves in strides, so that their edges don't crawl. */
    follow(point: Vector3) {
      if (sun.target.position.distanceTo(point) > 8) sun.target.position.copy(point);
      aim();
    },
  };
}
