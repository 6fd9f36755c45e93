import type { Rule } from './kind';
import type { Track } from './track';

/** So many places along a track, `step` apart. */
export interface Row {
  readonly track: Track;
  readonly from: number;
  readonly step: number;
  readonly count: number;
}

/**
 * Writes the matrices of props that simply follow a track with no vertical stretch. It gives what
 * `Track.frame` and `Placer.put` would, three times as fast, since a span's cubic stays in registers.
 * `axes` is the model's x, y and z as amounts of ahead, up and right, of which only one each isn't 0.
 */
export function writeRow(
  { track, from, step, count }: Row,
  axes: Float32Array,
  { scale, lift }: Rule,
  out: Float32Array,
): void {
  const column = (way: number) => [0, 1, 2].findIndex((axis) => axes[axis * 4 + way]);
  const size = (way: number) => (axes[column(way) * 4 + way] ?? 0) * scale;
  const [a, u, r, long, tall, wide] = [column(0) * 4, column(1) * 4, column(2) * 4, size(0), size(1), size(2)];
  const last = track.spans.at(-1);
  let index = 0;
  for (const span of track.spans) {
    const { start, length, hand, from: p, to: q } = span;
    const end = span === last ? Infinity : start + length;
    // The cubic's terms in t, t² and t³.
    const x1 = p.dx * length;
    const y1 = p.dy * length;
    const z1 = p.dz * length;
    const x3 = x1 + q.dx * length - 2 * (q.x - p.x);
    const y3 = y1 + q.dy * length - 2 * (q.y - p.y);
    const z3 = z1 + q.dz * length - 2 * (q.z - p.z);
    const x2 = q.x - p.x - x1 - x3;
    const y2 = q.y - p.y - y1 - y3;
    const z2 = q.z - p.z - z1 - z3;
    for (; index < count && from + index * step < end; index++) {
      const t = Math.min((from + index * step - start) / length, 1);
      const dx = x1 + t * (2 * x2 + 3 * x3 * t);
      const dy = y1 + t * (2 * y2 + 3 * y3 * t);
      const dz = z1 + t * (2 * z2 + 3 * z3 * t);
      const flat = dx * dx + dz * dz;
      const unit = 1 / Math.sqrt(flat + dy * dy);
      const level = hand / Math.sqrt(flat);
      const rise = level * unit * tall;
      const at = index * 16;
      out[at + a] = dx * unit * long;
      out[at + a + 1] = dy * unit * long;
      out[at + a + 2] = dz * unit * long;
      out[at + u] = -dx * dy * rise;
      out[at + u + 1] = flat * rise;
      out[at + u + 2] = -dz * dy * rise;
      out[at + r] = -dz * level * wide;
      out[at + r + 2] = dx * level * wide;
      out[at + 12] = p.x + t * (x1 + t * (x2 + t * x3));
      out[at + 13] = p.y + t * (y1 + t * (y2 + t * y3)) + lift;
      out[at + 14] = p.z + t * (z1 + t * (z2 + t * z3));
      out[at + 15] = 1;
    }
  }
}
