import { Color, Container, type Matrix, Particle, ParticleContainer, type TextureSource } from 'pixi.js';
import type { HudElement, MarkerKind } from '../kind';
import { byOrder } from '../layout/tree';
import type { Marker } from '../state/markers';
import type { Box, Resources } from './widget';

const plainKind: MarkerKind = {
  order: -Infinity,
  shape: 'dot',
  size: 18,
  color: '#ffffff',
  heading: false,
  stick: false,
};
/** Where a marker off the map waits. Moving it there costs less than changing the batch. */
const offScreen = -1e6;

interface Run {
  readonly kind: MarkerKind;
  readonly markers: readonly Marker[];
  readonly particles: Particle[];
}

/** A minimap's markers, in one batch for each texture source. Its origin is the middle of the map. */
export function markerLayer({ map }: HudElement, box: Box, { markers, assets, shapes }: Resources) {
  const view = new Container({ x: box.width / 2, y: box.height / 2 });
  const kinds = new Map(Object.entries(map.markers));
  const dynamicProperties = { position: true, rotation: [...kinds.values()].some(({ heading }) => heading) };
  const batches = new Map<TextureSource, ParticleContainer>();
  const runs = new Map<string, Run>();
  let revision = -1;

  function regroup() {
    for (const batch of batches.values()) batch.particleChildren.length = 0;
    const named = [...markers.byKind.keys()].map((name): [string, MarkerKind] => [name, kinds.get(name) ?? plainKind]);
    for (const [name, kind] of named.sort(byOrder)) {
      const texture = (kind.icon ? assets.texture(kind.icon) : undefined) ?? shapes.get(kind.shape);
      const run = runs.get(name) ?? { kind, markers: markers.byKind.get(name) ?? [], particles: [] };
      const scale = (kind.size * box.scale) / Math.max(texture.width, texture.height);
      const color = new Color(kind.color);
      const look = {
        texture,
        scaleX: scale,
        scaleY: scale,
        anchorX: 0.5,
        anchorY: 0.5,
        // Early releases of PixiJS 8 read a number here as blue, green, red.
        tint: color.toHex(),
        alpha: color.alpha,
      };
      while (run.particles.length < run.markers.length) run.particles.push(new Particle(look));
      run.particles.length = run.markers.length;
      runs.set(name, run);

      const batch = batches.get(texture.source) ?? new ParticleContainer({ texture, dynamicProperties });
      batches.set(texture.source, view.addChild(batch));
      for (const particle of run.particles) batch.particleChildren.push(particle);
    }
    for (const batch of batches.values()) batch.update();
    revision = markers.revision;
  }

  function project({ kind, markers, particles }: Run, { a, b, c, d, tx, ty }: Matrix, turn: number) {
    const { stick, heading } = kind;
    const { round } = map;
    const inset = stick ? (kind.size * box.scale) / 2 : 0;
    const perX = 1 / Math.max(box.width / 2 - inset, 1);
    const perY = 1 / Math.max(box.height / 2 - inset, 1);
    for (let index = 0; index < markers.length; index++) {
      const marker = markers[index];
      const particle = particles[index];
      if (!marker || !particle) break;
      const x = a * marker.x + c * marker.z + tx;
      const y = b * marker.x + d * marker.z + ty;
      const across = x * perX;
      const down = y * perY;
      const out = round ? Math.sqrt(across * across + down * down) : Math.max(Math.abs(across), Math.abs(down));
      particle.x = out <= 1 ? x : stick ? x / out : offScreen;
      particle.y = out <= 1 ? y : stick ? y / out : offScreen;
      if (heading) particle.rotation = marker.heading + turn;
    }
  }

  return {
    view,
    /** `toMap` takes a world's x and z to pixels from the middle, and turns them by `turn`. */
    place(toMap: Matrix, turn: number) {
      if (revision !== markers.revision) regroup();
      for (const run of runs.values()) project(run, toMap, turn);
    },
  };
}
