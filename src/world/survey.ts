import type { Document, Kind } from 'midplay';
import { matrixIn } from 'midplay/scene';
import type { Matrix4, Object3D } from 'three';
import { ownContentsLink, type Standing, standingIn } from './contents';
import type { PlacedBy } from './instances/batch';
import { groupsLink } from './parents/family';
import { joinedWorldLink } from './placements';

/** One look at the whole world, from outside any feature. Take a new one once anything may have moved. */
export interface Survey {
  /** Catches up with the features, and lists all that stands, hidden or not. A source may come more than once. */
  contents(): Iterable<{ readonly source: PlacedBy; readonly instances: readonly Standing[] }>;
  parentOf(record: PlacedBy): PlacedBy | undefined;
  /** A record's pose in the world, if its kind has poses. */
  matrixOf(record: PlacedBy): Matrix4 | undefined;
  /** What a designer calls a prefab. */
  nameOfPrefab(id: string): string;
}

/** For an export, which has only the document to go by. Undefined while no feature places things. */
export function surveyWorld(document: Document): Survey | undefined {
  const world = joinedWorldLink.find(document);
  if (!world) return undefined;
  const family = groupsLink.find(document);
  const spaces = new Map<Kind, { root: Object3D | undefined; toWorld: Matrix4 | undefined }>();

  function spaceOf(kind: Kind) {
    const known = spaces.get(kind);
    if (known) return known;
    const root = family?.rootOf(kind);
    const space = { root, toWorld: root && matrixIn(root) };
    spaces.set(kind, space);
    return space;
  }

  return {
    *contents() {
      world.catchUp();
      for (const { set } of world.members) {
        const toWorld = matrixIn(set.scenery.root);
        for (const source of set.sources) yield { source, instances: standingIn(set.find(source)?.batch, toWorld) };
      }
      for (const { source, instances } of ownContentsLink.find(document)?.values() ?? []) {
        if (instances?.length) yield { source, instances };
      }
    },
    parentOf: (record) => family?.ancestorsOf(record)[0],
    matrixOf(record) {
      const { root, toWorld } = spaceOf(record.kind);
      const matrix = family?.matrixOf(record, root);
      return toWorld ? matrix?.premultiply(toWorld) : matrix;
    },
    nameOfPrefab: (id) => world.members[0]?.prefabs.nameOf(id) ?? id,
  };
}
