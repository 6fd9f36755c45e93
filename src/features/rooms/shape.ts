import type { Vec3 } from 'midplay';

export const axes = [0, 1, 2] as const;

/** A place for a door, around its prefab's pivot. */
export interface Socket {
  readonly position: Vec3;
  /** Out of the room. Its length doesn't matter. */
  readonly direction: Vec3;
  readonly type?: string;
}

export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
  /** Turns the box about its prefab's pivot, in degrees. */
  readonly yaw?: number;
}

/** What snapping and overlap need to know of a prefab. */
export interface RoomShape {
  readonly sockets: Readonly<Record<string, Socket>>;
  /** The space that the room takes. */
  readonly boxes: readonly Box[];
  /** With no boxes, the room takes these bounds, cut back to its sockets' planes. */
  readonly bounds?: Box;
}

export interface JoinOptions {
  /** Socket types that may meet although they differ, either way round: `{ wide: ['gate'] }`. No type is `''`. */
  readonly compatible?: Readonly<Record<string, readonly string[]>>;
  readonly tolerance?: {
    /** How far apart two doors may be and still join, in world units: 0.01. */
    readonly distance?: number;
    /** How far from facing each other they may be, in degrees: 1. */
    readonly angle?: number;
    /** How deep two rooms may be in each other and only touch, in world units: 0.01. */
    readonly overlap?: number;
  };
}

/** The options, checked and with their defaults. */
export interface JoinRules {
  readonly distance: number;
  /** In degrees. */
  readonly angle: number;
  readonly overlap: number;
  typesMeet(a?: string, b?: string): boolean;
}

export function joinRules({ compatible = {}, tolerance = {} }: JoinOptions = {}): JoinRules {
  const { distance = 0.01, angle = 1, overlap = 0.01 } = tolerance;
  for (const [name, value] of Object.entries({ distance, angle, overlap })) {
    if (!(value >= 0 && value < Infinity)) throw new RangeError(`tolerance.${name} is ${value}; use a number from 0.`);
  }
  const table = new Map(Object.entries(compatible));
  // Even a tolerance of 0 must allow for rounding.
  return {
    distance: distance + 1e-7,
    angle: angle + 1e-5,
    overlap: overlap + 1e-7,
    typesMeet: (a = '', b = '') => a === b || !!table.get(a)?.includes(b) || !!table.get(b)?.includes(a),
  };
}
