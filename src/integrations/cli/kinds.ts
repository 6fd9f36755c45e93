import { pathToFileURL } from 'node:url';
import { assetKind } from '../../assets/kind';
import { isObject } from '../../document/json';
import type { Kind } from '../../document/kind';
import { curveKind } from '../../features/curves/kind';
import { scatterKind } from '../../features/curves/scatter/kind';
import { entityKind } from '../../features/entities/kind';
import { gradientKind } from '../../features/gradients/kind';
import { hudElementKind, hudSceneKind } from '../../features/hud/kind';
import { hudStyleKind } from '../../features/hud/styles';
import { noiseKind } from '../../features/noise/kind';
import { objectKind } from '../../features/objects/kind';
import { stageObjectKind } from '../../features/objects/pixi/kind';
import { planetKind } from '../../features/planets/kind';
import { roomKind } from '../../features/rooms/kind';
import { terrainKind } from '../../features/terrain/kind';
import { valueKind } from '../../features/values/kind';
import { messageOf } from '../../plumbing/errors';
import { groupKind } from '../../world/parents/kind';
import { propKind } from '../../world/props/kind';
import { prefabKind } from '../../world/stored/kind';

/** By name. */
export type Kinds = ReadonlyMap<string, Kind>;

/** Taken from their own files, since a feature's entry may import a renderer. */
const builtInKinds: readonly Kind[] = [
  assetKind,
  curveKind,
  entityKind,
  gradientKind,
  groupKind,
  hudElementKind,
  hudSceneKind,
  hudStyleKind,
  noiseKind,
  objectKind,
  planetKind,
  prefabKind,
  propKind,
  roomKind,
  scatterKind,
  stageObjectKind,
  terrainKind,
  valueKind,
];

/** The built-in kinds, and those that these modules export. A game's kind replaces a built-in one of its name. */
export async function loadKinds(modules: readonly string[]): Promise<Kinds> {
  const own = await Promise.all(modules.map(kindsIn));
  return new Map([...builtInKinds, ...own.flat()].map((kind) => [kind.name, kind]));
}

async function kindsIn(path: string): Promise<Kind[]> {
  const exported: object = await import(pathToFileURL(path).href).catch((error) => {
    throw new Error(`The kinds in ${path} can’t be loaded: ${messageOf(error)}`);
  });
  const kinds = Object.values(exported).flat().filter(isKind);
  if (kinds.length === 0) throw new Error(`${path} exports no kinds. Export what \`defineKind\` returns.`);
  return kinds;
}

const isKind = (value: unknown): value is Kind =>
  isObject(value) && typeof value.name === 'string' && typeof value.parse === 'function';
