import { Graphics, type Renderer } from 'pixi.js';
import { palette } from './parts';

/** The HUD's pictures, by the names that its elements use. */
export function drawIcons(renderer: Renderer) {
  const parcel = new Graphics()
    .poly([32, 2, 60, 16, 32, 30, 4, 16])
    .fill('#f5c384')
    .poly([4, 16, 32, 30, 32, 62, 4, 48])
    .fill(palette.parcel)
    .poly([60, 16, 32, 30, 32, 62, 60, 48])
    .fill('#b87a3e')
    .poly([15, 10.5, 22, 7, 50, 21, 50, 35, 43, 38.5, 43, 24.5])
    .fill(palette.hull);
  const pause = new Graphics().roundRect(0, 0, 22, 60, 6).roundRect(38, 0, 22, 60, 6).fill(palette.hull);
  const bake = (target: Graphics) => {
    const texture = renderer.generateTexture({ target, resolution: 3, antialias: true });
    target.destroy();
    return texture;
  };
  return { parcel: bake(parcel), pause: bake(pause) };
}
