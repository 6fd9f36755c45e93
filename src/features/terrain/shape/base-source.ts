import { type FeatureContext, messageOf } from 'midplay';
import type { Budget, Claim } from 'midplay/budget';
import type { Media } from 'midplay/media';
import type { BoundField, Noise, NoiseGraph } from 'midplay/noise';
import { type Terrain, terrainKind } from '../kind';
import { type Base, flatBase, graphBase, mapBase } from './base';
import { gridOf } from './grid';
import { findHeightMap } from './height-map';

export interface BaseSourceNeeds {
  readonly context: FeatureContext;
  readonly budget: Budget;
  readonly noise: Noise;
  readonly media: Media;
}

/** No more points than this are ever worked out in one go, as for colliders or an export. */
const mostPointsAtOnce = 1025 ** 2;

/** Whether two versions of a record have one base. */
export const haveSameBase = (a: Terrain, b: Terrain): boolean =>
  (['graph', 'featureSize', 'heightMap', 'size', 'cell'] as const).every((field) => a[field] === b[field]);

/** Gives a terrain its base, now and whenever its graph or its height map changes. Returns what stops that. */
export function followBase(
  id: string,
  terrain: Terrain,
  needs: BaseSourceNeeds,
  show: (base: Base) => void,
): () => void {
  if (terrain.heightMap) return followMap(id, terrain, needs, show);
  if (terrain.graph) return followGraph(id, terrain, needs, show);
  show(flatBase);
  return () => {};
}

function followGraph(id: string, terrain: Terrain, { noise, budget }: BaseSourceNeeds, show: (base: Base) => void) {
  const { cell, half } = gridOf(terrain);
  const points = Math.min((2 * half + 1) ** 2, mostPointsAtOnce);
  let claim: Claim | undefined;

  function follow(field: BoundField, graph: NoiseGraph | undefined): void {
    const base = graph ? graphBase({ noise, graph, field, cell, featureSize: terrain.featureSize }) : flatBase;
    claim?.release();
    claim = budget.claim({
      kind: terrainKind,
      id,
      part: 'graph',
      title: `The noise graph of the terrain "${terrain.name}"`,
      paths: [['graph'], ['size'], ['cell']],
      restsOn: field.restsOn,
      cost: { terrainOctaves: Math.ceil(field.work ?? 0) * points },
      onChange: () => show(claim?.isGranted ? base : flatBase),
    });
    budget.settle();
  }

  const unbind = noise.bind(terrain.graph, follow);
  return () => {
    unbind();
    claim?.release();
  };
}

function followMap(id: string, terrain: Terrain, { context, media }: BaseSourceNeeds, show: (base: Base) => void) {
  const key = `height map ${id}`;
  const report = (reason: string) =>
    context.report(key, {
      kind: terrainKind.name,
      id,
      message: `The terrain "${terrain.name}" has no height map. ${reason}`,
    });

  function read(): Base {
    const { source } = media;
    const name = source?.nameOf(terrain.heightMap);
    context.report(key);
    if (!source) report('The game doesn’t use `assets()`.');
    else if (name === undefined) report(`The picture "${terrain.heightMap}" is missing.`);
    try {
      const map = source && findHeightMap(source, terrain.heightMap);
      return map ? mapBase(map, gridOf(terrain)) : flatBase;
    } catch (error) {
      report(`"${name}" can’t be one. ${messageOf(error)}`);
      return flatBase;
    }
  }

  show(read());
  const stop = media.onChange((ids) => ids.has(terrain.heightMap) && show(read()));
  return () => {
    stop();
    context.report(key);
  };
}
