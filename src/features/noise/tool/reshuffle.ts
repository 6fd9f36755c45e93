import type { Document, Transaction } from 'midplay';
import type { NoiseGraph } from '../graph/nodes';
import { valuesOf } from '../graph/settings';
import { noiseKind } from '../kind';
import { graphsOf } from './find-graph';

/**
 * Gives every node of a graph that has a seed another, at random. With the `document`, a node that stands for a graph
 * gets its own for each seed which that exposes.
 */
export function reshuffleGraph(tx: Transaction, id: string, { nodes }: NoiseGraph, document?: Document): void {
  const find = document ? graphsOf(document) : () => undefined;
  for (const [nodeId, node] of Object.entries(nodes)) {
    for (const { name } of valuesOf(node, find).filter(({ isSeed }) => isSeed))
      tx.set(noiseKind, id, ['nodes', nodeId, 'params', name], Math.floor(Math.random() * 100_000));
  }
}
