import type { Transaction } from 'midplay';
import { nodeTypes } from '../graph/node-types';
import type { NoiseGraph } from '../graph/nodes';
import { noiseKind } from '../kind';

/** Gives every node of a graph that has a seed another, at random. */
export function reshuffleGraph(tx: Transaction, id: string, { nodes }: NoiseGraph): void {
  for (const [nodeId, { type }] of Object.entries(nodes)) {
    if (!('seed' in nodeTypes[type].params)) continue;
    tx.set(noiseKind, id, ['nodes', nodeId, 'params', 'seed'], Math.floor(Math.random() * 100_000));
  }
}
