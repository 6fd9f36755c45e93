import type { Budget } from 'midplay/budget';
import type { Gradients } from 'midplay/gradients';
import {
  type BufferGeometry,
  Euler,
  Group,
  type Material,
  MathUtils,
  Mesh,
  RingGeometry,
  Sphere,
  SphereGeometry,
  Vector3,
} from 'three';
import { divisionOf } from './ground/detail';
import { Globe } from './ground/globe';
import { Ground, type GroundNeeds } from './ground/ground';
import { Relief } from './ground/relief';
import { SourceBinding } from './ground/source-binding';
import { cloudRadiusOf, type Planet } from './kind';
import { Materials } from './look/materials';
import { Paints } from './look/paints';
import type { RendererChoice } from './look/renderer-choice';

const { degToRad } = MathUtils;
const fullTurn = 2 * Math.PI;
/** A shell or a ring is a polygon, which must reach a little past the circle that the shader draws in it. */
const margin = 1.02;
/** A vertex of the shell that is exactly beside the camera, as it is in a pose along the axes, can spoil its triangles. */
const askew = 0.1;
/** In repeats of the grain, a second. */
const waveSpeed = 0.02;
/** From within, the sky is behind whatever else is see-through, except what a game has put first, such as stars. */
const skyOrder = -0.5;

export interface PlanetViewNeeds extends Omit<GroundNeeds, 'show'> {
  readonly id: string;
  readonly gradients: Gradients;
  readonly budget: Budget;
  readonly renderers: RendererChoice;
}

/** From the centre to the top of the atmosphere or to the clouds, in radii. Undefined if it has neither. */
function shellRadiusOf(planet: Planet): number | undefined {
  const { type, atmosphere, terrain } = planet;
  const hasClouds = type === 'terrestrial' && terrain.clouds > 0;
  const radii = [
    ...(atmosphere.strength > 0 ? [1 + atmosphere.height] : []),
    ...(hasClouds ? [cloudRadiusOf(planet)] : []),
  ];
  return radii.length > 0 ? Math.max(...radii) : undefined;
}

export const leanOf = ({ tilt, heading }: Planet): Euler => new Euler(degToRad(tilt), degToRad(heading), 0, 'YXZ');

/** One planet in the scene. */
export class PlanetView {
  /** Placed, tilted and scaled to the radius. */
  readonly object = new Group();
  /** Spins within `object`. */
  readonly globe: Globe;
  readonly rings = new Mesh<BufferGeometry, Material>();
  readonly ground: Ground;
  readonly #shell = new Mesh<BufferGeometry, Material>();
  readonly #paints: Paints;
  readonly #source: SourceBinding;
  readonly #materials: Materials;

  constructor(
    private readonly needs: PlanetViewNeeds,
    public planet: Planet,
  ) {
    const onRender = (renderer: object) => needs.renderers.notice(renderer);
    this.#paints = new Paints(needs.gradients);
    this.#materials = new Materials(this.#paints);
    this.globe = new Globe({
      onRender,
      relief: () => this.relief,
      onDraw: (camera, viewpoint) => {
        this.#paints.anchorAt(viewpoint.eye, this.globe.object, camera);
        this.#shell.renderOrder = viewpoint.eye.length() < (shellRadiusOf(this.planet) ?? 0) ? skyOrder : 0;
        this.ground.see(camera, viewpoint);
      },
    });
    Object.assign(this.#shell, { name: 'Atmosphere', onBeforeRender: onRender });
    Object.assign(this.rings, { name: 'Rings', onBeforeRender: onRender });
    this.object.add(this.globe.object, this.#shell, this.rings);
    const show: GroundNeeds['show'] = (chunks, cells) => this.globe.show(chunks, cells);
    this.ground = new Ground({ ...needs, show }, Relief.allSea(planet), divisionOf(planet));
    this.#source = new SourceBinding({ ...needs, onChange: () => this.#shape() }, planet);
    this.#show(planet);
  }

  get relief(): Relief {
    return this.#source.relief;
  }

  set(planet: Planet): void {
    if (planet !== this.planet) this.#show(planet, this.planet);
  }

  /** Takes it back to before it had turned. */
  rewind(): void {
    this.globe.object.rotation.y = 0;
    this.#paints.uniforms.weather.value = 0;
    this.advance(0);
  }

  /** Turns it, and moves its weather on. */
  advance(seconds: number): void {
    const { type, spin, gas } = this.planet;
    const { weather, waves, ringAxis } = this.#paints.uniforms;
    const { rotation, up } = this.globe.object;
    rotation.y = (rotation.y + degToRad(spin) * seconds) % fullTurn;
    weather.value = (weather.value + degToRad(type === 'gas' ? gas.drift / 2 : spin / 4) * seconds) % fullTurn;
    waves.value = (waves.value + waveSpeed * seconds) % 1;
    this.#shell.rotation.y = rotation.y;
    ringAxis.value.set(0, 1, 0).applyQuaternion(this.rings.quaternion).applyAxisAngle(up, -rotation.y);
  }

  /** Takes up the materials for the game's renderer. */
  dress(): void {
    const { type, fog } = this.planet;
    const materials = this.#materials.for(fog, this.needs.renderers.make);
    this.globe.material = materials[type];
    this.#shell.material = materials.atmosphere;
    this.rings.material = materials.rings;
  }

  dispose(): void {
    this.object.removeFromParent();
    const geometries = [this.#shell.geometry, this.rings.geometry];
    for (const owned of [this.#source, this.ground, this.globe, this.#paints, this.#materials, ...geometries])
      owned.dispose();
  }

  #shape(): void {
    this.ground.set(this.#source.affordable, divisionOf(this.planet));
  }

  #show(planet: Planet, last?: Planet): void {
    const { object, rings } = this;
    this.planet = planet;
    object.name = planet.name;
    object.position.set(...planet.position);
    object.rotation.copy(leanOf(planet));
    object.scale.setScalar(planet.radius);

    const shell = shellRadiusOf(planet);
    this.#shell.visible = shell !== undefined;
    if (shell && shell !== (last && shellRadiusOf(last)))
      reshape(this.#shell, new SphereGeometry(shell * margin, 32, 16).rotateX(askew).rotateZ(askew), shell * margin);

    const { inner = 1, outer = 1, tilt = 0 } = planet.rings ?? {};
    rings.visible = inner !== outer;
    rings.rotation.z = degToRad(tilt);
    if (rings.visible && (inner !== last?.rings?.inner || outer !== last.rings.outer)) {
      const reach = Math.max(inner, outer) * margin;
      reshape(rings, new RingGeometry(Math.min(inner, outer) / margin, reach, 64).rotateX(-Math.PI / 2), reach);
    }

    this.#paints.set(planet);
    this.dress();
    this.#source.set(planet);
    this.#shape();
    this.advance(0);
  }
}

/** Transparent things are sorted by the centres of their bounds, so those are made exactly the planet's. */
function reshape(mesh: Mesh, geometry: BufferGeometry, reach: number): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
  geometry.boundingSphere = new Sphere(new Vector3(), reach);
}
