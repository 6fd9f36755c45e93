import TinyQueue from 'tinyqueue';

/** A surface in squares, each of which can split into four. */
export interface Quadtree<Place> {
  readonly roots: readonly Place[];
  keyOf(place: Place): number;
  /** Undefined for a root. */
  parentOf(place: Place): Place | undefined;
  childrenOf(place: Place): readonly Place[];
  /** Those of its own size, by side. There is none past the surface's edge. */
  neighboursOf(place: Place): readonly (Place | undefined)[];
}

/**
 * By key, the places to draw by their children: those whose urgency is above 1, the most urgent first, and `most` at
 * most. No two that are then drawn side by side differ by more than a level.
 */
export function splitsOf<Place>(
  tree: Quadtree<Place>,
  urgencyOf: (place: Place) => number,
  most = Infinity,
): Map<number, Place> {
  const splits = new Map<number, Place>();
  const waiting = new TinyQueue<{ place: Place; urgency: number }>([], (a, b) => b.urgency - a.urgency);

  function offer(place: Place): void {
    const urgency = urgencyOf(place);
    if (urgency > 1) waiting.push({ place, urgency });
  }

  /** Adds a place, after the coarser ones beside it that must split with it. */
  function gather(place: Place | undefined, found: Map<number, Place>): void {
    if (place === undefined) return;
    const key = tree.keyOf(place);
    if (splits.has(key) || found.has(key)) return;
    for (const neighbour of tree.neighboursOf(place)) gather(neighbour && tree.parentOf(neighbour), found);
    found.set(key, place);
  }

  tree.roots.forEach(offer);
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const found = new Map<number, Place>();
    gather(next.place, found);
    if (splits.size + found.size > most) break;
    for (const [key, place] of found) splits.set(key, place);
    tree.childrenOf(next.place).forEach(offer);
  }
  return splits;
}

/** A place that is drawn. Its sides are bits, in the order of `neighboursOf`. */
export interface Leaf<Place> {
  readonly place: Place;
  readonly finerSides: number;
  readonly coarserSides: number;
}

/** What to draw: as near to the wanted splits as the chunks that are built allow, with neighbours still within a level. */
export function leavesOf<Place>(
  tree: Quadtree<Place>,
  wanted: ReadonlyMap<number, unknown>,
  isBuilt: (place: Place) => boolean,
): Leaf<Place>[] {
  const leaves: Leaf<Place>[] = [];
  const sidesOf = (place: Place, holds: (key: number) => boolean) =>
    tree
      .neighboursOf(place)
      .reduce((bits, other, side) => (other !== undefined && holds(tree.keyOf(other)) ? bits | (1 << side) : bits), 0);

  for (let places = tree.roots.filter(isBuilt); places.length > 0; ) {
    const present = new Set(places.map(tree.keyOf));
    const coarserSidesOf = (place: Place) => sidesOf(place, (key) => !present.has(key));
    const splitting = places.filter(
      (place) => wanted.has(tree.keyOf(place)) && tree.childrenOf(place).every(isBuilt) && !coarserSidesOf(place),
    );
    const splits = new Set(splitting.map(tree.keyOf));
    for (const place of places.filter((each) => !splits.has(tree.keyOf(each)))) {
      leaves.push({ place, finerSides: sidesOf(place, (key) => splits.has(key)), coarserSides: coarserSidesOf(place) });
    }
    places = splitting.flatMap(tree.childrenOf);
  }
  return leaves;
}
