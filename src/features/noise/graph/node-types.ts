import { maxPorts } from '../limits';
import { Op } from '../op';
import type { NodeTypeName } from './nodes';
import {
  curvePoints,
  number,
  type Param,
  type ParamValue,
  qualities,
  quality,
  terraceLevels,
  toggle,
  whole,
} from './params';

/** What a node turns itself into steps with. Points and values alike are the numbers of the steps that give them. */
export interface Builder {
  /** The points at which the node is wanted. */
  readonly points: number;
  /** The value of an input, at the node's own points unless others are given. */
  input(port: number, points?: number): number;
  step(op: Op, inputs: readonly number[], numbers?: readonly number[]): number;
}

export type Family = 'Generate' | 'Shape' | 'Combine' | 'Warp' | 'Organise';

export interface NodeType<Params = Readonly<Record<string, ParamValue>>> {
  readonly label: string;
  readonly family: Family;
  readonly help: string;
  /** The names of its inputs, in order. */
  readonly ports: readonly string[];
  readonly params: { readonly [Name in keyof Params]: Param<Params[Name]> };
  /** Why the parameters don't go together, if they don't. */
  fault?(params: Params): string | undefined;
  build(params: Params, builder: Builder): number;
}

/** A function for each family, which types a node's parameters from their descriptions. */
const family =
  (name: Family, usualPorts: readonly string[]) =>
  <Params extends Record<string, ParamValue>>(
    label: string,
    help: string,
    params: NodeType<Params>['params'],
    build: NodeType<Params>['build'],
    { ports = usualPorts, fault }: Partial<Pick<NodeType<Params>, 'ports' | 'fault'>> = {},
  ): NodeType<Params> => ({ family: name, label, help, ports, params, build, fault });

const generate = family('Generate', []);
const shape = family('Shape', ['source']);
const combine = family('Combine', ['a', 'b']);
const warp = family('Warp', ['source']);
const organise = family('Organise', []);

const frequency = number('Frequency', 1, 'Features per unit. Higher is finer.');
const seed = whole('Seed', 0, -(2 ** 31), 2 ** 31 - 1, 'Another seed gives another pattern of the same kind.');
const octaves = {
  frequency,
  octaveCount: whole('Octaves', 6, 1, 30, 'Layers of ever finer detail. Each costs as much as the first.'),
  lacunarity: number('Lacunarity', 2, 'How many times finer each octave is than the last.'),
};
const persistence = number('Persistence', 0.5, 'How strong each octave is beside the last. Higher is rougher.');
const fractal = { ...octaves, persistence, quality: quality(), seed };
const bounds = {
  lowerBound: number('Lower bound', -1, 'The bottom of the range.'),
  upperBound: number('Upper bound', 1, 'The top of the range.'),
};

type Fractal = Record<keyof typeof octaves | 'seed', number> & {
  quality: (typeof qualities)[number];
  persistence?: number;
};

const sumOctaves = (op: Op) => (p: Fractal, b: Builder) => {
  const fade = p.persistence ?? 1 / p.lacunarity;
  return b.step(op, [b.points], [p.frequency, p.lacunarity, p.octaveCount, fade, qualities.indexOf(p.quality), p.seed]);
};
const ofTwo = (op: Op) => (_: unknown, b: Builder) => b.step(op, [b.input(0), b.input(1)]);
const linear = (b: Builder, source: number, scale: number, bias: number) => b.step(Op.Linear, [source], [scale, bias]);
const transform = (b: Builder, ...rows: number[][]) => b.step(Op.Transform, [b.points], rows.flat());
const translate = (b: Builder, x: number, y: number, z: number) =>
  transform(b, [1, 0, 0, x], [0, 1, 0, y], [0, 0, 1, z]);
const crossedBounds = (p: Record<keyof typeof bounds, number>) =>
  p.lowerBound < p.upperBound ? undefined : 'the lower bound must be below the upper bound';

function sineAndCosine(degrees: number): { sine: number; cosine: number } {
  const radians = degrees * (Math.PI / 180);
  return { sine: Math.sin(radians), cosine: Math.cos(radians) };
}

/** Where turbulence reads the noise of each axis, in 65,536ths, so that the three never vanish together. */
const turbulenceOffsets = [
  [12414, 65124, 31337],
  [26519, 18128, 60493],
  [53820, 11213, 44845],
] as const;

/**
 * Turns y onto the long diagonal of the simplex lattice, so that a map favours no direction, and skews the lattice into
 * cubes. The last column moves the origin off the lattice, where every octave would be 0.
 */
const simplexRows = [
  [Math.SQRT1_2, 2 / Math.sqrt(3), 1 / Math.sqrt(6), 0.137],
  [0, 2 / Math.sqrt(3), -2 / Math.sqrt(6), 0.419],
  [-Math.SQRT1_2, 2 / Math.sqrt(3), 1 / Math.sqrt(6), 0.773],
];

function simplex(p: Record<keyof typeof octaves | 'persistence' | 'seed', number>, b: Builder, shift = 0): number {
  const rows = simplexRows.map((row) => row.map((entry, column) => (column < 3 ? entry * p.frequency : entry + shift)));
  return b.step(Op.Simplex, [transform(b, ...rows)], [1, p.lacunarity, p.octaveCount, p.persistence, 0, p.seed]);
}

const table = {
  perlin: generate('Perlin', 'Rolling hills and clouds.', fractal, sumOctaves(Op.Perlin)),
  simplex: generate(
    'Simplex',
    'Like Perlin, with rounder features and no trace of a square grid.',
    { ...octaves, persistence, seed },
    (p, b) => simplex(p, b),
  ),
  billow: generate('Billow', 'Rounded lumps with creases between them.', fractal, sumOctaves(Op.Billow)),
  ridgedMulti: generate(
    'Ridged',
    'Mountain ranges with sharp crests.',
    { ...octaves, quality: quality(), seed },
    sumOctaves(Op.Ridged),
    { fault: (p) => (p.lacunarity === 0 ? 'the lacunarity can’t be 0' : undefined) },
  ),
  voronoi: generate(
    'Voronoi',
    'Cells around scattered sites: plates, cracks and craters.',
    {
      frequency,
      displacement: number('Displacement', 1, 'How far the cells’ own random heights spread.'),
      enableDistance: toggle('Distance', 'Adds the distance from the site, which makes each cell a bowl.'),
      seed,
    },
    (p, b) => b.step(Op.Voronoi, [b.points], [p.frequency, p.displacement, Number(p.enableDistance), p.seed]),
  ),
  const: generate('Constant', 'One value everywhere.', { value: number('Value', 0, 'What it gives.') }, (p, b) =>
    b.step(Op.Constant, [], [p.value]),
  ),
  checkerboard: generate('Checkerboard', 'Unit cubes of −1 and 1.', {}, (_, b) => b.step(Op.Checkerboard, [b.points])),
  spheres: generate('Spheres', 'Shells around the origin.', { frequency }, (p, b) =>
    b.step(Op.Shells, [b.points], [p.frequency, p.frequency]),
  ),
  cylinders: generate('Cylinders', 'Rings around the y axis.', { frequency }, (p, b) =>
    b.step(Op.Shells, [b.points], [p.frequency, 0]),
  ),

  abs: shape('Absolute', 'Folds negative values up.', {}, (_, b) => b.step(Op.Abs, [b.input(0)])),
  invert: shape('Invert', 'Turns peaks into pits.', {}, (_, b) => linear(b, b.input(0), -1, 0)),
  clamp: shape(
    'Clamp',
    'Flattens whatever lies outside a range.',
    bounds,
    (p, b) => b.step(Op.Clamp, [b.input(0)], [p.lowerBound, p.upperBound]),
    { fault: crossedBounds },
  ),
  scaleBias: shape(
    'Scale and bias',
    'Multiplies, then adds.',
    { scale: number('Scale', 1, 'Multiplies the value.'), bias: number('Bias', 0, 'Is added afterwards.') },
    (p, b) => linear(b, b.input(0), p.scale, p.bias),
  ),
  remap: shape(
    'Remap',
    'Stretches one range of values onto another.',
    {
      fromLow: number('From low', -1, 'The value that becomes “To low”.'),
      fromHigh: number('From high', 1, 'The value that becomes “To high”.'),
      toLow: number('To low', 0, 'What “From low” becomes.'),
      toHigh: number('To high', 1, 'What “From high” becomes.'),
      clamp: toggle('Clamp', 'Flattens whatever lies outside the range.'),
    },
    ({ fromLow, fromHigh, toLow, toHigh, clamp }, b) => {
      const range = [Math.min(fromLow, fromHigh), Math.max(fromLow, fromHigh)];
      const scale = (toHigh - toLow) / (fromHigh - fromLow);
      return linear(b, clamp ? b.step(Op.Clamp, [b.input(0)], range) : b.input(0), scale, toLow - fromLow * scale);
    },
    { fault: (p) => (p.fromLow === p.fromHigh ? '“From low” and “From high” must differ' : undefined) },
  ),
  exponent: shape(
    'Exponent',
    'Bends the range from −1 to 1, for wide valleys or wide plateaus.',
    { exponent: number('Exponent', 1, 'Above 1 widens the low ground; below 1, the high.') },
    (p, b) => {
      const base = b.step(Op.Abs, [linear(b, b.input(0), 0.5, 0.5)]);
      return linear(b, b.step(Op.Power, [base, b.step(Op.Constant, [], [p.exponent])]), 2, -1);
    },
  ),
  curve: shape('Curve', 'Maps values through a curve that you draw.', { controlPoints: curvePoints() }, (p, b) =>
    b.step(Op.Curve, [b.input(0)], p.controlPoints.toSorted(([x], [y]) => x - y).flat()),
  ),
  terrace: shape(
    'Terrace',
    'Cuts slopes into steps.',
    { controlPoints: terraceLevels(), invert: toggle('Invert', 'Rounds each step’s top instead of its foot.') },
    (p, b) => b.step(Op.Terrace, [b.input(0)], [Number(p.invert), ...p.controlPoints.toSorted((x, y) => x - y)]),
  ),
  cache: shape('Cache', 'Passes its source on. Use it as a named junction.', {}, (_, b) => b.input(0)),

  add: combine('Add', 'The sum of two.', {}, ofTwo(Op.Add)),
  multiply: combine('Multiply', 'The product of two: one masks the other.', {}, ofTwo(Op.Multiply)),
  min: combine('Minimum', 'The lower of two: one carves the other.', {}, ofTwo(Op.Min)),
  max: combine('Maximum', 'The higher of two.', {}, ofTwo(Op.Max)),
  power: combine('Power', 'Raises one to the other. A negative base needs a whole exponent.', {}, ofTwo(Op.Power), {
    ports: ['base', 'exponent'],
  }),
  blend: combine(
    'Blend',
    'Fades from a to b as the control goes from −1 to 1.',
    {},
    (_, b) => b.step(Op.Blend, [b.input(0), b.input(1), b.input(2)]),
    { ports: ['a', 'b', 'control'] },
  ),
  select: combine(
    'Select',
    'One source where the control is inside a range, and another elsewhere.',
    { ...bounds, edgeFalloff: number('Falloff', 0, 'How far to each side the border blends. At 0 it is a cliff.') },
    ({ lowerBound, upperBound, edgeFalloff }, b) => {
      const falloff = Math.max(0, Math.min(edgeFalloff, (upperBound - lowerBound) / 2));
      return b.step(Op.Select, [b.input(0), b.input(1), b.input(2)], [lowerBound, upperBound, falloff]);
    },
    { ports: ['outside', 'inside', 'control'], fault: (p) => crossedBounds(p) },
  ),

  translatePoint: warp(
    'Translate',
    'Reads its source somewhere else.',
    {
      xTranslation: number('X', 0, 'Added to x.'),
      yTranslation: number('Y', 0, 'Added to y.'),
      zTranslation: number('Z', 0, 'Added to z.'),
    },
    (p, b) => b.input(0, translate(b, p.xTranslation, p.yTranslation, p.zTranslation)),
  ),
  scalePoint: warp(
    'Stretch',
    'Scales the point: above 1 squeezes the source along that axis.',
    {
      xScale: number('X', 1, 'Multiplies x.'),
      yScale: number('Y', 1, 'Multiplies y.'),
      zScale: number('Z', 1, 'Multiplies z.'),
    },
    (p, b) => b.input(0, transform(b, [p.xScale, 0, 0, 0], [0, p.yScale, 0, 0], [0, 0, p.zScale, 0])),
  ),
  rotatePoint: warp(
    'Rotate',
    'Turns its source about the origin.',
    {
      xAngle: number('X', 0, 'Degrees about x.'),
      yAngle: number('Y', 0, 'Degrees about y.'),
      zAngle: number('Z', 0, 'Degrees about z.'),
    },
    (p, b) => {
      const { sine: sx, cosine: cx } = sineAndCosine(p.xAngle);
      const { sine: sy, cosine: cy } = sineAndCosine(p.yAngle);
      const { sine: sz, cosine: cz } = sineAndCosine(p.zAngle);
      const rows = [
        [sy * sx * sz + cy * cz, cx * sz, sy * cz - cy * sx * sz, 0],
        [sy * sx * cz - cy * sz, cx * cz, -cy * sx * cz - sy * sz, 0],
        [-sy * cx, sx, cy * cx, 0],
      ];
      return b.input(0, transform(b, ...rows));
    },
  ),
  displace: warp(
    'Displace',
    'Moves the point by three other nodes before it reads its source.',
    {},
    (_, b) => b.input(0, b.step(Op.Displace, [b.points, b.input(1), b.input(2), b.input(3)], [1])),
    { ports: ['source', 'dx', 'dy', 'dz'] },
  ),
  turbulence: warp(
    'Turbulence',
    'Swirls its source.',
    {
      frequency,
      power: number('Power', 1, 'How far points are moved.'),
      roughness: whole('Roughness', 3, 1, 30, 'Octaves in the swirls.'),
      seed,
    },
    (p, b) => {
      const shifts = turbulenceOffsets.map(([x, y, z], axis) => {
        const points = translate(b, x / 65536, y / 65536, z / 65536);
        return b.step(Op.Perlin, [points], [p.frequency, 2, p.roughness, 0.5, 1, (p.seed + axis) | 0]);
      });
      return b.input(0, b.step(Op.Displace, [b.points, ...shifts], [p.power]));
    },
  ),
  domainWarp: warp(
    'Domain warp',
    'Bends its source into flowing folds: marble, winding coasts and worn ridges.',
    {
      amount: number('Amount', 0.25, 'How far points are pushed.'),
      frequency,
      octaveCount: whole('Octaves', 3, 1, 30, 'Layers of ever finer folds.'),
      seed,
    },
    (p, b) => {
      // Each octave is less steep than the last, so that fine folds bend the source rather than shred it.
      const push = { ...p, lacunarity: 2, persistence: 0.35 };
      // Octaves take the seeds that follow, so the axes' seeds are well apart.
      const shifts = [0, 1, 2].map((axis) => simplex({ ...push, seed: (p.seed + 1000 * (axis + 1)) | 0 }, b, axis / 3));
      return b.input(0, b.step(Op.Displace, [b.points, ...shifts], [p.amount]));
    },
  ),

  // Expansion puts the inner graph in its place. Only the check of a record on its own plans it as it is.
  graph: organise(
    'Graph',
    'Another graph, as one node. The values that you give its settings here are this node’s own.',
    {},
    (_, b) => b.step(Op.Constant, [], [0]),
  ),
  input: organise(
    'Input',
    'Where this graph is a node of another, gives what is wired to that node’s port.',
    {
      value: number('Value', 0, 'What it gives while nothing is wired to its port.'),
      port: whole('Port', 1, 1, maxPorts, 'Which port it stands for, from the top.'),
    },
    (p, b) => b.step(Op.Constant, [], [p.value]),
  ),
  reroute: organise('Reroute', 'A dot that leads a wire round other nodes.', {}, (_, b) => b.input(0), {
    ports: ['source'],
  }),
} satisfies Record<NodeTypeName, unknown>;

/** Every type of node. The schema, the evaluators' steps, the menu and the panel all come from this table. */
export const nodeTypes: Readonly<Record<NodeTypeName, NodeType>> = table;

const isTypeName = (name: string): name is NodeTypeName => Object.hasOwn(table, name);
export const nodeTypeNames = Object.keys(table).filter(isTypeName);
