import './node-navigator.js';
import { Container, Texture, TextureSource } from 'pixi.js';
import { start } from './levels.js';

/** Pixels to a unit, in the games that `startStage` starts. */
export const unit = 50;

export const textureOf = (width, height, options) =>
  new Texture({ source: new TextureSource({ width, height }), ...options });

/** A game with a PixiJS stage and no renderer. `use` starts a 2D feature on it. */
export async function startStage(records, options) {
  const midplay = await start(records, options);
  const stage = new Container();
  return {
    midplay,
    stage,
    use: (feature, given) => midplay.use(feature({ stage, pixelsPerUnit: unit, ...given })),
    edit(change) {
      midplay.document.edit('Edit', change);
      midplay.update(0);
    },
  };
}
