import { type ToolContext, useArt } from 'midplay/editor/shell';
import type { AssetsRuntime } from '../link';

/** About a person's height, for a game with no prefabs to go by. */
const usualSize = 2;
const mostCompared = 15;

/** The middle one of the sizes of the game's own prefabs. */
export function typicalSize(tool: ToolContext): number {
  const supplier = useArt(tool).suppliers.find(({ type }) => type === 'model');
  const own = supplier?.list().slice(0, mostCompared) ?? [];
  const sizes = own.map(({ id }) => Math.max(...(supplier?.measure(id)?.size ?? [0]))).filter(Boolean);
  return sizes.sort((a, b) => a - b)[Math.floor(sizes.length / 2)] ?? usualSize;
}

/** The scale that a model most likely needs, if its size says that it was exported in other units. */
export function likelyScale({ catalogue, loader }: AssetsRuntime, id: string, typical: number): number | undefined {
  const asset = catalogue.get(id);
  const { made, pieces = [] } = loader.shown(id) ?? {};
  if (!made?.size || asset?.scale !== 1) return undefined;
  // A kit is wide because its pieces lie side by side.
  const isKit = asset.part === undefined && pieces.length > 1;
  const size = isKit ? pieces.reduce((most, piece) => Math.max(most, piece.size), 0) : Math.max(...made.size);
  if (size >= 40 && size >= typical * 12) return size / typical > 400 ? 0.001 : 0.01;
  return size > 0 && size <= 0.05 && size <= typical / 50 ? 100 : undefined;
}
