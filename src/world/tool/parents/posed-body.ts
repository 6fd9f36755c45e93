import type { Transaction } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import type { Body, Move } from 'midplay/editor/viewport';
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Posed, Poses } from '../../parents/poses';
import { propMatrix, propPosition } from '../../props/pose';
import { changeTo, poseAt } from './pose-change';

/** A record as a drag began. */
interface Start {
  readonly record: Posed;
  /** From the space that its pose is in to the world, and back. */
  readonly toWorld: Matrix4;
  readonly fromWorld: Matrix4;
}

/** Gives the gizmo to records that may have parents. */
export function createPosedBody(
  tool: ToolContext,
  poses: Poses,
  isCarried: (id: string) => boolean,
): Pick<Body, 'pose' | 'drag'> {
  const { kind } = poses;
  const frameOf = (id: string, { parent }: Posed) =>
    parent ? poses.parentMatrixOf(id).premultiply(poses.root.matrixWorld) : poses.root.matrixWorld;

  function startsOf(items: readonly Item[]): Map<string, Start> {
    const starts = new Map<string, Start>();
    const fromRoot = poses.root.matrixWorld.clone().invert();
    for (const { id } of items) {
      const record = tool.document.get(kind, id);
      if (!record) continue;
      const toWorld = frameOf(id, record);
      starts.set(id, { record, toWorld, fromWorld: record.parent ? toWorld.clone().invert() : fromRoot });
    }
    return starts;
  }

  return {
    pose(item) {
      const record = tool.document.get(kind, item.id);
      if (!record || (record.parent && isCarried(item.id))) return undefined;
      const position = new Vector3();
      const quaternion = new Quaternion();
      const scale = new Vector3();
      propMatrix({ ...record, shear: undefined })
        .premultiply(frameOf(item.id, record))
        .decompose(position, quaternion, scale);
      return { position: position.toArray(), quaternion: quaternion.normalize(), scale: scale.toArray() };
    },
    drag(items) {
      const starts = startsOf(items);
      return (tx, moves) => {
        for (const move of moves) {
          const start = starts.get(move.item.id);
          if (start) write(tx, move, start);
        }
      };
    },
  };
}

function write(tx: Transaction, { item: { kind, id }, from, to }: Move, { record, toWorld, fromWorld }: Start): void {
  const { quaternion = to.quaternion, scale = to.scale } = from;
  const isUnturned = quaternion.angleTo(to.quaternion) < 1e-6;
  // The gizmo rounds a scale to four decimals.
  const isUnscaled = scale.every((size, axis) => Math.abs(size - (to.scale[axis] ?? 0)) < 6e-5);
  const position = new Vector3(...to.position).applyMatrix4(fromWorld);
  if (isUnturned && isUnscaled) {
    tx.set(kind, id, ['position'], propPosition(position));
    return;
  }
  const matrix = propMatrix(record);
  // Dragging a scale handle through the pivot would turn it inside out.
  if (!isUnscaled) matrix.scale(new Vector3(...to.scale).clampScalar(0.001, 1e6).divide(new Vector3(...scale)));
  // The turn is made in the world, since in a stretched parent it is more than a turn.
  const turn = new Matrix4().makeRotationFromQuaternion(to.quaternion.clone().multiply(quaternion.clone().invert()));
  matrix.premultiply(toWorld).premultiply(turn).premultiply(fromWorld).setPosition(position);
  const pose = changeTo(poseAt(matrix, record.rotation, 4));
  tx.change(kind, id, isUnturned ? { position: pose.position, scale: pose.scale } : pose);
}
