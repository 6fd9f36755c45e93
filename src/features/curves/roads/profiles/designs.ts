import { MathUtils } from 'three';
import { diceFor, roll } from '../../placement/random';
import type { ProfileId } from '../fields';
import type { Outline, OutlinePoint } from './outline';

/** sRGB, from 0 to 255. */
export type Texel = readonly [red: number, green: number, blue: number, alpha: number];

export interface Design extends Outline {
  /** Of one repeat. */
  readonly length: number;
  readonly roughness: number;
  readonly isWater?: boolean;
  /** Its texture, at shares of its length and of the way across. It must tile along its length. */
  paint(along: number, across: number): Texel;
}

export const textureSide = 128;

/** From -1 to 1, and the same for the same two whole numbers. */
const speckle = (column: number, row: number) => roll(diceFor(Math.floor(column), Math.floor(row)), 0);
const grainAt = (along: number, across: number) => speckle(along * textureSide, across * textureSide);
const shaded = ([red, green, blue]: readonly [number, number, number], by: number): Texel => [
  red + by,
  green + by,
  blue + by,
  255,
];

/** Two lanes, on a bed whose gravel sides go down into the ground. */
const road: Design = {
  length: 6,
  roughness: 0.92,
  isSmooth: false,
  cap: 0.02,
  points: [
    [-4, -0.35, 0],
    [-3.25, 0.14, 0.094],
    [0, 0.14, 0.5],
    [3.25, 0.14, 0.906],
    [4, -0.35, 1],
  ],
  paint(along, across) {
    const aside = Math.abs(across - 0.5) * 8;
    const grain = grainAt(along, across);
    if (aside > 3.15 + grain * 0.05) return shaded([134, 124, 106], grain * 16);
    if (aside > 2.75 && aside < 2.88) return shaded([226, 226, 218], grain * 6);
    if (aside < 0.07 && along > 0.25 && along < 0.75) return shaded([236, 200, 92], grain * 6);
    // Tyres wear two paler tracks into each lane.
    return shaded([70, 72, 78], grain * 4 - 2.5 * Math.cos((aside * Math.PI) / 0.7));
  },
};

/** Dressed stone in running bond, under a coping. */
const wall: Design = {
  length: 3,
  roughness: 0.95,
  isSmooth: false,
  cap: 0.5,
  points: [
    [-0.34, -0.5, 0],
    [-0.3, 1.9, 0.4375],
    [-0.2, 2, 0.46],
    [0.2, 2, 0.54],
    [0.3, 1.9, 0.5625],
    [0.34, -0.5, 1],
  ],
  paint(along, across) {
    const course = Math.min(Math.min(across, 1 - across) * 16, 7.5);
    const stone = (along * 4 + (Math.floor(course) % 2) / 2 + 0.25) % 4;
    const grain = grainAt(along, across) * 6;
    if (stone % 1 < 1 / 32 || course % 1 < 1 / 8) return shaded([104, 99, 92], grain);
    return shaded(course < 7 ? [166, 158, 144] : [188, 182, 170], speckle(stone, course) * 16 + grain);
  },
};

const pipeSides = 16;

/** Painted steel, with a collar on each length. It lies on the curve. */
const pipe: Design = {
  length: 4,
  roughness: 0.45,
  isSmooth: true,
  cap: 0.5,
  points: Array.from({ length: pipeSides + 1 }, (_, side): OutlinePoint => {
    const angle = ((side % pipeSides) / pipeSides) * 2 * Math.PI;
    return [-0.5 * Math.sin(angle), 0.5 - 0.5 * Math.cos(angle), side / pipeSides];
  }),
  paint(along, across) {
    const fromCollar = Math.abs(along - 0.5);
    const grain = grainAt(along, across) * 2;
    if (fromCollar > 0.04) return shaded([78, 134, 142], grain);
    return shaded(fromCollar > 0.03 ? [44, 56, 62] : [178, 184, 188], grain);
  },
};

/** A sheet of water, which pales and clears towards its banks. */
const river: Design = {
  length: 12,
  roughness: 0.2,
  isWater: true,
  isSmooth: true,
  points: [
    [-4, 0.08, 0],
    [0, 0.2, 0.5],
    [4, 0.08, 1],
  ],
  paint(along, across) {
    const turn = along * 2 * Math.PI;
    const inside = 1 - Math.abs(across - 0.5) * 2 - 0.02 * (1 + Math.sin(2 * turn + across * 9));
    const depth = MathUtils.smoothstep(inside, 0.04, 0.6);
    const streak = Math.sin(across * 61 + 1.4 * Math.sin(turn + across * 17)) * Math.sin(2 * turn + across * 37);
    const glint = 26 * Math.max(streak, 0) ** 3;
    const mix = (shallow: number, deep: number) => MathUtils.lerp(shallow, deep, depth) + glint;
    return [mix(128, 34), mix(196, 112), mix(204, 168), MathUtils.smoothstep(inside, 0, 0.12) * (170 + 50 * depth)];
  },
};

export const designs: Readonly<Record<ProfileId, Design>> = { road, wall, pipe, river };
