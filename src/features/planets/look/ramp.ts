import { type Gradients, paintStrip } from 'midplay/gradients';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace } from 'three';

const length = 1024;

/** One texture for whichever gradient a use has, since a node material can't tell two uses apart once they have shared one. */
export class Ramp {
  readonly #pixels = new Uint8Array(4 * length);
  /** Without mipmaps, thin rings and bands would sparkle from afar. */
  readonly texture = Object.assign(new DataTexture(this.#pixels, length, 1), {
    colorSpace: SRGBColorSpace,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
  #bound: { readonly id: string; unbind(): void } | undefined;

  constructor(private readonly gradients: Gradients) {}

  /** Without an id, the use is idle. */
  follow(id: string | undefined): void {
    const before = this.#bound;
    if (id === before?.id) return;
    before?.unbind();
    this.#bound =
      id === undefined
        ? undefined
        : {
            id,
            unbind: this.gradients.bind(id, (gradient) => {
              paintStrip(gradient, this.#pixels);
              this.texture.needsUpdate = true;
            }),
          };
  }

  dispose(): void {
    this.follow(undefined);
    this.texture.dispose();
  }
}
