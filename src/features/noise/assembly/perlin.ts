// One octave of gradient noise, as `gradientNoise` in evaluation/lattice.ts. It is made in short passes over the chunk,
// since one long pass would run out of registers. Choosing among functions, rather than within one, keeps each loop
// free of branches and in registers of its own.
import { blendFlat, blendFlatRuns, blendSolid, blendSolidRuns, hashCorners, SLOPES } from './corners';
import { locate, PLACES } from './locate';
import { addToSums, Octave } from './octave';
import { countRuns, listRuns } from './runs';
import { along, VALUES } from './step';

/** A run's end is a branch that can't be foreseen, so runs must average over 2¼ points. This is in bytes of values. */
const RUN_THAT_PAYS: usize = 9;

export function perlinOctave(octave: Octave): void {
  const size = octave.size;
  const isFlat = octave.isFlat;
  locate(octave);
  const runs = octave.isScattered ? size / 4 : countRuns(size);
  if (runs * RUN_THAT_PAYS < size) {
    listRuns(size);
    hashCorners(octave.seed, runs * 4);
    (isFlat ? blendFlatRuns : blendSolidRuns)(runs * 4);
  } else {
    octave.isScattered = true;
    hashCorners(octave.seed, size);
    (isFlat ? blendFlat : blendSolid)(size);
  }
  applySlopes(octave);
}

/** Turns four points' slopes on their side, to multiply each by (x, y, z, 1). */
function applySlopes(octave: Octave): void {
  const amplitude = f32x4.splat(<f32>octave.amplitude);
  const isFlat = octave.isFlat;
  const size = octave.size;
  const op = octave.op;
  let at: usize = 0;
  do {
    const a = v128.load(at * 4, SLOPES);
    const b = v128.load(at * 4, SLOPES + 16);
    const c = v128.load(at * 4, SLOPES + 32);
    const d = v128.load(at * 4, SLOPES + 48);
    const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
    const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
    const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
    const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
    let noise = v128.shuffle<f64>(abHigh, cdHigh, 1, 3);
    noise = along(noise, v128.shuffle<f64>(abLow, cdLow, 0, 2), v128.load(at, PLACES));
    noise = along(noise, v128.shuffle<f64>(abHigh, cdHigh, 0, 2), v128.load(at, PLACES + 2 * VALUES));
    if (!isFlat) noise = along(noise, v128.shuffle<f64>(abLow, cdLow, 1, 3), v128.load(at, PLACES + VALUES));
    addToSums(op, at, noise, amplitude);
  } while ((at += 16) < size);
}
