/** What a step of a plan does. TypeScript and AssemblyScript both read this file. */
export enum Op {
  /** The points that were asked for. This and the next two give points; the rest give values. */
  Points,
  /** points; a 3×4 matrix by rows. */
  Transform,
  /** points, dx, dy, dz; a factor for the three. */
  Displace,
  /** value. */
  Constant,
  /** points; frequency, lacunarity, octaves, persistence, quality from 0 to 2, seed. So do the next two. */
  Perlin,
  Billow,
  Ridged,
  /** As Perlin, with no use for the quality. Its points are already skewed onto the lattice. */
  Simplex,
  /** points; frequency, displacement, whether to add the distance, seed. */
  Voronoi,
  Checkerboard,
  /** points; the frequency along x and z, and along y. */
  Shells,
  Abs,
  /** source; scale, bias. */
  Linear,
  /** source; lower bound, upper bound. */
  Clamp,
  /** source; sorted pairs of in and out. */
  Curve,
  /** source; whether to invert, then the sorted levels. */
  Terrace,
  Add,
  Multiply,
  Min,
  Max,
  Power,
  Blend,
  /** outside, inside, control; lower bound, upper bound, falloff. */
  Select,
}
