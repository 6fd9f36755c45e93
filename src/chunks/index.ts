export { ChunkBuilder, type ChunkBuilderOptions } from './builder';
export { createGrainTexture, grainSide, mottleAt } from './grain';
export { type Leaf, leavesOf, type Quadtree, splitsOf } from './quadtree';
