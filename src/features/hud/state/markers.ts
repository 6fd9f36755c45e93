import type { Texture } from 'pixi.js';
import type { MapBounds } from '../kind';

/** A place in the world. North is −z; a 2D game gives its y as z. Write to it as often as you like. */
export interface MapPoint {
  x: number;
  z: number;
  /** Radians clockwise from north. */
  heading?: number;
}

export interface Marker extends MapPoint {
  heading: number;
  remove(): void;
}

/** One room of a floor plan. Points are x and z in turn. */
export interface MapRoom {
  /** Polygons, which together are its floor. */
  readonly floors: readonly (readonly number[])[];
  /** Lines along its walls, and those across its doors, which leave gaps in them. */
  readonly walls: readonly (readonly number[])[];
  readonly doors: readonly (readonly number[])[];
  /** A minimap that reveals rooms draws a `glimpsed` one faintly, and an `unseen` one not at all. */
  readonly state: 'current' | 'visited' | 'glimpsed' | 'unseen';
  readonly isOnOtherStorey?: boolean;
}

/** What every minimap element shows. */
export interface Minimap {
  /** What a minimap follows and turns with: a marker, or any live object with `x` and `z`. */
  target: MapPoint | undefined;
  /** A picture of the world from above, and the bounds that it covers. An element's own texture comes first. */
  background: { readonly texture: Texture; readonly bounds: MapBounds } | undefined;
  /** A floor plan, such as the `plan` of `rooms`. It is drawn again whenever its `rooms` is another array. */
  plan?: { readonly rooms: readonly MapRoom[] } | undefined;
  /** Adds a marker. A kind that a minimap doesn't define is drawn as a white dot. */
  add(kind: string, at?: MapPoint): Marker;
}

/** What the game has put on the minimaps. */
export class Markers {
  /** What the game is given, and writes to. */
  readonly minimap: Minimap = {
    target: undefined,
    background: undefined,
    plan: undefined,
    add: (kind, at) => this.#add(kind, at),
  };
  readonly byKind = new Map<string, Marker[]>();
  /** Goes up whenever a marker is added or removed. */
  revision = 0;
  readonly #indexes = new Map<Marker, number>();

  #add(kind: string, { x, z, heading = 0 }: MapPoint = { x: 0, z: 0 }): Marker {
    const list = this.byKind.get(kind) ?? [];
    const marker: Marker = { x, z, heading, remove: () => this.#remove(marker, list) };
    this.byKind.set(kind, list);
    this.#indexes.set(marker, list.push(marker) - 1);
    this.revision++;
    return marker;
  }

  /** The background's bounds, or else those of the markers and the floor plan, with a margin. */
  levelBounds(): MapBounds | undefined {
    const { background, plan } = this.minimap;
    if (background) return background.bounds;
    let west = Infinity;
    let north = Infinity;
    let east = -Infinity;
    let south = -Infinity;
    const corners = (plan?.rooms ?? [])
      .flatMap(({ floors }) => floors)
      .flatMap((points) => points.flatMap((x, at) => (at % 2 ? [] : { x, z: points[at + 1] ?? 0 })));
    for (const { x, z } of [...this.#indexes.keys(), ...corners]) {
      west = Math.min(west, x);
      north = Math.min(north, z);
      east = Math.max(east, x);
      south = Math.max(south, z);
    }
    const margin = Math.max(east - west, south - north) / 20;
    return margin > 0 ? [west - margin, north - margin, east + margin, south + margin] : undefined;
  }

  #remove(marker: Marker, list: Marker[]): void {
    const index = this.#indexes.get(marker);
    const last = list.at(-1);
    if (index === undefined || !last) return;
    list[index] = last;
    list.pop();
    this.#indexes.set(last, index).delete(marker);
    this.revision++;
  }
}
