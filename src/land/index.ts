export { type Graph, type GraphSource, type Graphs, useGraphs } from './graphs';
export {
  type Land,
  type LandChange,
  type LandSource,
  landLink,
  layerCount,
  type Patch,
  type Ribbon,
  type Surface,
  useLand,
} from './land';
export { packTile, tileSide, unpackTile } from './tile-codec';
export { TileDraft } from './tile-draft';
export { type GridBox, TileGrid, type Tiles, tilesSchema } from './tile-grid';
