import type { Gradients } from 'midplay/gradients';
import type { Noise } from 'midplay/noise';
import {
  BackSide,
  BufferGeometry,
  DoubleSide,
  Group,
  type Material,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  MeshStandardMaterial,
  RingGeometry,
  Sphere,
  SphereGeometry,
  Vector3,
} from 'three';
import { Ground } from './ground';
import type { Planet } from './kind';
import { Paints } from './paints';
import { gasLook, terrestrialLook } from './shaders/globes';
import { applyLook } from './shaders/lit';
import { haloLook, ringLook } from './shaders/translucent';

const { degToRad } = MathUtils;
const fullTurn = 2 * Math.PI;
/** A shell or a ring is a polygon, which must reach a little past the circle that the shader draws in it. */
const margin = 1.02;

/** One planet in the scene. */
export class PlanetView {
  /** Placed, tilted and scaled to the radius. */
  readonly object = new Group();
  /** Spins within `object`. */
  readonly globe = new Mesh<BufferGeometry, Material>();
  readonly rings: Mesh<BufferGeometry, MeshLambertMaterial>;
  readonly ground: Ground;
  readonly #halo: Mesh<BufferGeometry, MeshLambertMaterial>;
  readonly #paints: Paints;
  readonly #surfaces: Record<Planet['type'], MeshStandardMaterial>;

  constructor(
    id: string,
    public planet: Planet,
    gradients: Gradients,
    noise: Noise,
    onReshape: () => void,
  ) {
    this.#paints = new Paints(gradients);
    const { uniforms } = this.#paints;
    this.#surfaces = {
      terrestrial: applyLook(new MeshStandardMaterial(), terrestrialLook(), uniforms),
      gas: applyLook(new MeshStandardMaterial(), gasLook(), uniforms),
    };
    const translucent = { transparent: true, depthWrite: false, forceSinglePass: true };
    // At one depth three.js draws in order of making, which puts the rings over the glow.
    this.#halo = new Mesh(
      new BufferGeometry(),
      applyLook(new MeshLambertMaterial({ ...translucent, side: BackSide }), haloLook, uniforms),
    );
    this.rings = new Mesh(
      new BufferGeometry(),
      applyLook(new MeshLambertMaterial({ ...translucent, side: DoubleSide }), ringLook, uniforms),
    );
    this.ground = new Ground(id, noise, (geometry) => {
      reshape(this.globe, geometry);
      onReshape();
    });
    this.globe.name = 'Globe';
    this.#halo.name = 'Atmosphere';
    this.rings.name = 'Rings';
    this.object.add(this.globe, this.#halo, this.rings);
    this.#show(planet);
  }

  set(planet: Planet): void {
    if (planet !== this.planet) this.#show(planet, this.planet);
  }

  turn(seconds: number): void {
    const { type, spin, gas } = this.planet;
    const { weather, ringAxis } = this.#paints.uniforms;
    const { rotation } = this.globe;
    rotation.y = (rotation.y + degToRad(spin) * seconds) % fullTurn;
    weather.value = (weather.value + degToRad(type === 'gas' ? gas.drift / 2 : spin / 4) * seconds) % fullTurn;
    // The globe's shader wants it in the globe's own space.
    ringAxis.value.set(0, 1, 0).applyQuaternion(this.rings.quaternion).applyAxisAngle(this.globe.up, -rotation.y);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.ground.dispose();
    this.#paints.dispose();
    for (const { geometry } of [this.globe, this.#halo, this.rings]) geometry.dispose();
    for (const material of this.#materials()) material.dispose();
  }

  #materials() {
    return [...Object.values(this.#surfaces), this.#halo.material, this.rings.material];
  }

  #show(planet: Planet, last?: Planet): void {
    const { object, rings } = this;
    const { atmosphere, fog } = planet;
    this.planet = planet;
    object.name = planet.name;
    object.position.set(...planet.position);
    object.rotation.set(degToRad(planet.tilt), degToRad(planet.heading), 0, 'YXZ');
    object.scale.setScalar(planet.radius);

    this.globe.material = this.#surfaces[planet.type];
    for (const material of this.#materials())
      if (material.fog !== fog) Object.assign(material, { fog, needsUpdate: true });

    this.#halo.visible = atmosphere.strength > 0;
    if (atmosphere.height !== last?.atmosphere.height) {
      const reach = (1 + atmosphere.height) * margin;
      reshape(this.#halo, new SphereGeometry(reach, 32, 16), reach);
    }

    const { inner = 1, outer = 1, tilt = 0 } = planet.rings ?? {};
    rings.visible = inner !== outer;
    rings.rotation.z = degToRad(tilt);
    if (rings.visible && (inner !== last?.rings?.inner || outer !== last.rings.outer)) {
      const reach = Math.max(inner, outer) * margin;
      reshape(rings, new RingGeometry(Math.min(inner, outer) / margin, reach, 64).rotateX(-Math.PI / 2), reach);
    }

    this.#paints.set(planet);
    this.ground.set(planet);
    this.turn(0);
  }
}

/** Transparent things are sorted by the centres of their bounds, so those are made exactly the planet's. */
function reshape(mesh: Mesh, geometry: BufferGeometry, reach?: number): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
  if (reach) geometry.boundingSphere = new Sphere(new Vector3(), reach);
}
