import type { Pen } from 'midplay/editor/viewport';
import { SpotLight, Vector3 } from 'three';
import type { PlacedEntry } from '../../scene/placed-entry';
import type { Painter } from '../view';
import { Cover } from './cover';
import { paintFaceHandles } from './face-handles';
import type { SceneToolState } from './state';
import { paintVolume } from './volume-shapes';

export function createPainter(state: SceneToolState): Painter {
  const { viewport, ensemble, sight, lookOf } = state;
  const cover = new Cover(state);
  return {
    survey(entries: readonly PlacedEntry[]) {
      cover.update(entries);
      return (entry) => cover.has(entry);
    },
    isShown: ({ id }) => ensemble.actors.get(id)?.figure.made?.visible === true,
    paintVolume(pen: Pen, entry: PlacedEntry, strength) {
      const shape = entry.type?.given.volume;
      const { color } = lookOf(entry.record.type);
      if (shape) paintVolume(pen, viewport, { shape, matrix: sight.matrixOf(entry), color, strength });
    },
    paintDetails: (pen: Pen, entry: PlacedEntry) => paintCone(state, pen, entry),
    paintFaces: (pen: Pen, entry: PlacedEntry) => paintFaceHandles(state, pen, entry),
  };
}

/** The cone of a spot light that a type has made. */
function paintCone({ ensemble, lookOf }: SceneToolState, pen: Pen, { id, record }: PlacedEntry): void {
  const light = ensemble.actors.get(id)?.figure.made?.children.find((child) => child instanceof SpotLight);
  if (!light) return;
  const tip = light.getWorldPosition(new Vector3());
  const axis = light.target.getWorldPosition(new Vector3()).sub(tip).normalize();
  const across = new Vector3()
    .setComponent(Math.abs(axis.x) < 0.9 ? 0 : 1, 1)
    .cross(axis)
    .normalize();
  const edge = axis
    .clone()
    .applyAxisAngle(across, light.angle)
    .multiplyScalar(light.distance || 10);
  const rim = Array.from({ length: 33 }, (_, step) =>
    edge
      .clone()
      .applyAxisAngle(axis, (step * Math.PI) / 16)
      .add(tip),
  );
  const stroke = { color: lookOf(record.type).color, width: 1 };
  pen.line(rim, stroke);
  for (const point of rim.filter((_, step) => step % 8 === 4)) pen.line([tip, point], stroke);
}
