import type { Document } from 'midplay';
import { type GradientInput, gradientKind, paintStrip } from 'midplay/gradients';
import type { NoiseArea } from '../../sampling/area';

const ramp = (...colors: (readonly [number, string])[]): GradientInput => ({
  keys: colors.map(([time, color]) => ({ time, color })),
});
const grey = ramp([0, '#000000'], [1, '#ffffff']);
const atlas = ramp(
  [0, '#17204d'],
  [0.28, '#245a8c'],
  [0.46, '#3f9fa8'],
  [0.56, '#8fc48c'],
  [0.7, '#e2c982'],
  [0.86, '#c98560'],
  [1, '#fbf3ee'],
);

/** How every preview looks at the graph: where, how closely and in what colours. None of it is saved. */
export class PreviewSettings {
  palette: 'atlas' | 'grey' | 'gradient' = 'atlas';
  gradient = '';
  /** Whether the large preview shows the selected node rather than the output. */
  follows = true;
  view: 'flat' | 'shaded' | 'sphere' = 'shaded';
  /** Whether the large preview and the height map are made to repeat with no seam. A sphere has none. */
  tiles = false;
  /** Off the lattice, where gradient noise is 0. */
  center: readonly [x: number, z: number] = [0.37, 0.21];
  /** The width of a flat preview, in the graph's units. */
  span = 4;
  #strip: { readonly of: GradientInput; readonly pixels: Uint8Array } | undefined;

  constructor(private readonly document: Document) {}

  /** 256 RGBA colours from −1 to 1. It is the same array until they change. */
  get colors(): Uint8Array {
    const chosen = this.palette === 'gradient' ? this.document.get(gradientKind, this.gradient) : undefined;
    const of = chosen ?? (this.palette === 'grey' ? grey : atlas);
    if (of !== this.#strip?.of) {
      this.#strip = { of, pixels: new Uint8Array(256 * 4) };
      paintStrip(of, this.#strip.pixels);
    }
    return this.#strip.pixels;
  }

  /** Changes whenever `area` would. */
  get place(): string {
    return this.view === 'sphere' ? 'sphere' : `${this.center} ${this.span}`;
  }

  area(columns: number, rows: number, tile = false): NoiseArea {
    if (this.view === 'sphere') return { shape: 'sphere', columns, rows };
    const [x, z] = this.center;
    const across = this.span / 2;
    const down = (this.span / 2) * (rows / columns);
    return { shape: 'map', columns, rows, from: [x - across, z - down], to: [x + across, z + down], tile };
  }
}
