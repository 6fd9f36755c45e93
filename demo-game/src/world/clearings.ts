import { defineFeature } from 'midplay';
import { useLand } from 'midplay/land';
import type { Object3D } from 'three';

/** How far from the middle the courier can go. */
export const basinRadius = 100;

/** A round patch that is level whatever the terrain, to build on. */
export interface Clearing {
  x: number;
  y: number;
  z: number;
  radius: number;
}

/** A disc, as cross-sections from its north to its south. */
function sectionsOf({ x, y, z, radius }: Clearing): Float64Array {
  const angles = Array.from({ length: 9 }, (_, index) => (Math.PI * (index + 0.5)) / 9);
  return Float64Array.from(
    angles.flatMap((angle) =>
      [1, -1].flatMap((side) => [x + side * radius * Math.sin(angle), y, z - radius * Math.cos(angle)]),
    ),
  );
}

/** Levels the terrain under the game's own buildings, in every level, as a road does. */
export const clearings = defineFeature(
  'clearings',
  (context, options: { scene: Object3D; all: readonly Clearing[] }) => {
    const land = useLand(context);
    options.all.forEach((clearing, index) => {
      const key = `clearing ${index}`;
      land.setRibbon(key, { space: options.scene, sections: sectionsOf(clearing), levels: true, shoulder: 8 });
      context.onDispose(() => land.setRibbon(key));
    });
  },
);
