import type { Container } from 'pixi.js';
import { type Aspect, borrowMethod } from './borrow';
import type { StageEdit } from './kind';
import { isMeasured, keepOutOfSizes } from './own-sizes';
import { pivotOf } from './pivot';

export type PoseEdit = Pick<StageEdit, 'offset' | 'angle' | 'scale'>;

/**
 * Moves, turns and scales an object in the matrix that PixiJS makes of its pose. Drawing, bounds, `toGlobal` and clicks
 * all go by that, while `x`, `scale` and `width` stay the game's own, so an edit can't pile up.
 */
export function showPose(object: Container, edit: PoseEdit): Aspect<PoseEdit> {
  const { localTransform: matrix, updateLocalTransform, getGlobalPosition } = object;
  const plain = matrix.clone();
  let shown = edit;

  const giveBacks = [
    keepOutOfSizes(object),
    borrowMethod(object, 'updateLocalTransform', () => {
      // PixiJS leaves the matrix as it is unless the pose has changed.
      matrix.copyFrom(plain);
      updateLocalTransform.call(object);
      plain.copyFrom(matrix);
      if (isMeasured(object)) return;
      const { offset = [0, 0], angle = 0, scale = [1, 1] } = shown;
      const pivot = pivotOf(object);
      const { x, y } = plain.apply(pivot);
      matrix.set(plain.a * scale[0], plain.b * scale[0], plain.c * scale[1], plain.d * scale[1], 0, 0);
      const moved = matrix.rotate((angle * Math.PI) / 180).apply(pivot);
      matrix.translate(x + offset[0] - moved.x, y + offset[1] - moved.y);
    }),
    // This alone reads `position` rather than the matrix.
    borrowMethod(object, 'getGlobalPosition', (point, skipUpdate) => {
      const [x, y] = shown.offset ?? [0, 0];
      const position = getGlobalPosition.call(object, point, skipUpdate);
      return object.parent?.toGlobal({ x: object.x + x, y: object.y + y }, position, skipUpdate) ?? position;
    }),
  ];
  object._onUpdate();

  return {
    show(next) {
      shown = next;
      object._onUpdate();
    },
    release() {
      for (const giveBack of giveBacks) giveBack();
      matrix.copyFrom(plain);
      object._onUpdate();
    },
  };
}
