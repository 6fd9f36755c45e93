import type { Rule } from '../kind';
import { cutsBetween } from './cuts';
import { pieceLength, pieceTriangles } from './estimate';
import { Bend } from './mesh/bend';
import { type Piece, PieceBuilder } from './mesh/piece';
import { type Spine, type Template, templateOf } from './mesh/template';
import type { Stock } from './stock';
import type { Sweep } from './sweep';

export interface RunJob {
  readonly sweep: Sweep;
  readonly scale: number;
  /** Whether the models are turned to face the other way. */
  readonly isTurned: boolean;
  readonly isMixed: boolean;
  /** The model of the run's nth repeat. */
  stockAt(index: number): Stock;
  /** Hears of triangles as they are made, and may throw to stop. */
  spend(triangles: number): void;
}

/** One lane of a run, as meshes. */
export interface BentRun {
  readonly sweep: Sweep;
  readonly pieces: readonly Piece[];
  readonly repeats: number;
  readonly triangles: number;
}

// biome-ignore format: a table
const opposite: Record<Rule['align'], Rule['align']> = {
  '+x': '-x', '-x': '+x', '+y': '-y', '-y': '+y', '+z': '-z', '-z': '+z', none: '-x',
};

const turned = (spine: Spine): Spine => ({ ...spine, align: opposite[spine.align] });

const mostSamples = 2048;

/** A lane's length, and the distance along the run at a length along it. They differ beside a bend and over hills. */
function measureLane(sweep: Sweep, pitch: number): { length: number; distanceAt(along: number): number } {
  const { from, to } = sweep.run;
  if (!sweep.lane.offset && !sweep.lane.ground) return { length: to - from, distanceAt: (along) => from + along };
  const samples = Math.min(Math.max(Math.ceil((2 * (to - from)) / pitch), 8), mostSamples);
  const step = (to - from) / samples;
  const reached = [0];
  let length = 0;
  let last = sweep.at(from).centre;
  for (let sample = 1; sample <= samples; sample++) {
    const { centre } = sweep.at(from + sample * step);
    // A lane through the very centre of a bend has no length of its own.
    length += Math.max(centre.distanceTo(last), step / 1000);
    reached.push(length);
    last = centre;
  }
  let sample = 0;
  return {
    length,
    distanceAt(along) {
      while (sample < samples - 1 && (reached[sample + 1] ?? 0) < along) sample++;
      const start = reached[sample] ?? 0;
      return from + (sample + (along - start) / ((reached[sample + 1] ?? length) - start)) * step;
    },
  };
}

/** A whole number of repeats, stretched to fill the run, so that a texture which tiles is never cut. */
function layRepeats({ sweep, stockAt, spend }: RunJob): { stock: Stock; end: number }[] {
  const { length, distanceAt } = measureLane(sweep, stockAt(0).length);
  const laid: { stock: Stock; reached: number }[] = [];
  let reached = 0;
  for (let stock = stockAt(0); laid.length === 0 || reached + stock.length / 2 < length; stock = stockAt(laid.length)) {
    spend(1);
    reached += stock.length;
    laid.push({ stock, reached });
  }
  return laid.map((each) => ({
    stock: each.stock,
    end: each.reached === reached ? sweep.run.to : distanceAt((each.reached / reached) * length),
  }));
}

export function bendRun(job: RunJob): BentRun {
  const { sweep, scale, isTurned, isMixed } = job;
  const { before, after, from } = sweep.run;
  const repeats = layRepeats(job);
  const pieces: Piece[] = [];
  const builders = new Map<Template, PieceBuilder>();
  // Laying the repeats has counted one for each.
  let triangles = repeats.length;
  const spend = (more: number) => {
    triangles += more;
    job.spend(more);
  };

  let start = sweep.at(from);
  let pieceStart = { distance: from, triangles };
  repeats.forEach(({ stock: { model, spine }, end: distance }, index) => {
    const template = templateOf(model, isTurned ? turned(spine) : spine);
    const builder = builders.get(template) ?? new PieceBuilder(template, start.centre.clone().round());
    builders.set(template, builder);
    const end = sweep.at(distance);
    const isLast = index === repeats.length - 1;
    const hides = template.hidesCaps && !isMixed;
    const hidden = { start: hides && (index > 0 || !!before), end: hides && (!isLast || !!after) };
    builder.add(new Bend(sweep, cutsBetween(sweep, start, end), template.length, scale, builder.origin), hidden, spend);
    start = end;
    if (!isLast && distance - pieceStart.distance < pieceLength && triangles - pieceStart.triangles < pieceTriangles)
      return;
    for (const each of builders.values()) pieces.push(each.finish());
    builders.clear();
    pieceStart = { distance, triangles };
  });
  return { sweep, pieces, repeats: repeats.length, triangles };
}
