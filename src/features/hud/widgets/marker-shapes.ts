import { BufferImageSource, Rectangle, Texture } from 'pixi.js';
import { type MarkerKind, markerShapes } from '../kind';

const side = 64;

/** Each shape's distance from its edge, negative inside, in a square from −1 to 1 with y down. */
const distances: Record<MarkerKind['shape'], (x: number, y: number) => number> = {
  dot: (x, y) => Math.hypot(x, y) - 0.7,
  arrow: (x, y) => Math.max(Math.abs(x) * 0.92 - y * 0.39 - 0.25, y * 0.9 - Math.abs(x) * 0.43 - 0.36),
  square: (x, y) => Math.max(Math.abs(x), Math.abs(y)) - 0.64,
  diamond: (x, y) => (Math.abs(x) + Math.abs(y) - 0.7) * Math.SQRT1_2,
};

/** The built-in markers: white with a dark rim, and on one sheet so that they share a draw call. */
export class MarkerShapes {
  #textures?: Texture[];

  get(shape: MarkerKind['shape']): Texture {
    this.#textures ??= drawSheet();
    return this.#textures[markerShapes.indexOf(shape)] ?? Texture.WHITE;
  }

  destroy(): void {
    for (const [index, texture] of (this.#textures ?? []).entries()) texture.destroy(index === 0);
  }
}

function drawSheet(): Texture[] {
  const width = side * markerShapes.length;
  const pixels = new Uint8Array(width * side * 4);
  const coverage = (distance: number) => 255 * Math.min(Math.max(0.5 - (distance * side) / 2, 0), 1);
  for (const [index, shape] of markerShapes.entries()) {
    for (let pixel = 0; pixel < side * side; pixel++) {
      const x = pixel % side;
      const y = Math.floor(pixel / side);
      const distance = distances[shape]((2 * x + 1) / side - 1, (2 * y + 1) / side - 1);
      const white = coverage(distance);
      pixels.set(
        [white, white, white, Math.max(white, coverage(distance - 0.16) * 0.8)],
        (y * width + index * side + x) * 4,
      );
    }
  }
  const source = new BufferImageSource({
    resource: pixels,
    width,
    height: side,
    format: 'rgba8unorm',
    alphaMode: 'premultiplied-alpha',
    autoGenerateMipmaps: true,
  });
  return markerShapes.map((_, index) => new Texture({ source, frame: new Rectangle(index * side, 0, side, side) }));
}
