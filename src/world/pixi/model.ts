import { Container, Graphics, Rectangle, Sprite, type Texture } from 'pixi.js';

/** A texture, shown about its `defaultAnchor` or else its middle, or a function that makes a new container each time. */
export type SpritePrefab = Texture | (() => Container);

/** A prefab, measured. It is the same object until the prefab changes. */
export interface SpriteModel {
  /** What it covers about its pivot, in pixels. Don't change it. */
  readonly box: Rectangle;
  /** How many PixiJS objects each copy has. */
  readonly weight: number;
  /** If that is all that it is. */
  readonly texture?: Texture;
  /** A new copy, whose own transform is free for the caller to set. */
  make(): Container;
  /** Destroys a copy, and no texture or shared context of the game's. */
  release(copy: Container): void;
}

/** Given options, a Graphics would either keep the context that it owns or destroy one that it shares. */
function release(copy: Container): void {
  if (copy.destroyed) return;
  for (const child of [...copy.children]) release(child);
  copy.destroy();
}

const countIn = ({ children }: Container): number => children.reduce((sum, child) => sum + countIn(child), 1);

export function modelOfTexture(texture: Texture): SpriteModel {
  const { width, height, defaultAnchor: anchor = { x: 0.5, y: 0.5 } } = texture;
  const box = new Rectangle(-anchor.x * width, -anchor.y * height, width, height);
  return { box, weight: 1, texture, make: () => new Sprite({ texture, anchor }), release };
}

/** Makes one, to measure it. Throws what the function does, or if that gives no new container. */
export function modelOfFunction(create: () => Container): SpriteModel {
  function make(): Container {
    const made = create();
    if (!(made instanceof Container)) throw new TypeError('its function must return a Container.');
    if (made.destroyed || made.parent) throw new TypeError('its function must make a new container each time.');
    // So that the scale and the offset which the function gave it stay.
    return new Container({ children: [made] });
  }
  const sample = make();
  const box = sample.getLocalBounds().rectangle.clone();
  const weight = countIn(sample) - 1;
  release(sample);
  return { box, weight, make, release };
}

/** A crossed square that stands in for a prefab which is missing. */
export function placeholderOf(side: number): SpriteModel {
  const half = side / 2;
  const draw = () =>
    new Graphics()
      .rect(-half, -half, side, side)
      .fill({ color: '#ff00ff', alpha: 0.6 })
      .poly([-half, -half, half, half, half, -half, -half, half])
      .stroke({ color: '#ffffff', width: side / 24, join: 'round' });
  return { box: new Rectangle(-half, -half, side, side), weight: 1, make: draw, release };
}

/** It holds the place of a picture that is on its way. */
export const blankOf = ({ box }: SpriteModel): SpriteModel => ({
  box,
  weight: 1,
  make: () => new Container(),
  release,
});
