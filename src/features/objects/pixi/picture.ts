import { Rectangle, Texture } from 'pixi.js';
import { type Aspect, showOver } from './borrow';
import { type Textured, typeOf } from './sorts';

/** A picture in the middle of another texture's box, as large as fits. */
function fitted({ source, frame, orig, trim, rotate, label }: Texture, { width, height }: Rectangle): Texture {
  const factor = Math.min(width / orig.width, height / orig.height);
  const drawn = trim ?? new Rectangle(0, 0, orig.width, orig.height);
  const x = (width - orig.width * factor) / 2 + drawn.x * factor;
  const y = (height - orig.height * factor) / 2 + drawn.y * factor;
  const placed = new Rectangle(x, y, drawn.width * factor, drawn.height * factor);
  const texture = new Texture({ source, frame, rotate, label, orig: new Rectangle(0, 0, width, height), trim: placed });
  // The game may have read it and kept it, so it is never destroyed. Without this, its source would keep it for good.
  source.off('resize', texture.update, texture);
  return texture;
}

const standsFor = new WeakMap<Texture, Texture>();
const ownOf = (texture: Texture) => standsFor.get(texture) ?? texture;

/** Draws another picture. A sprite keeps the size of its own, so that the game's layout holds. */
export function showPicture(object: Textured, picture: Texture): Aspect<Texture> {
  const made = new WeakMap<Texture, { readonly texture: Texture; readonly from: Texture }>();

  /** Each of the game's textures has a stand-in of its own, by which it is known again. */
  function combine(own: Texture, from: Texture): Texture {
    const { orig } = typeOf(object) === 'Sprite' && own !== Texture.EMPTY ? own : from;
    const known = made.get(own);
    if (known?.from === from && known.texture.width === orig.width && known.texture.height === orig.height)
      return known.texture;
    const texture = fitted(from, orig);
    made.set(own, { from, texture });
    standsFor.set(texture, own);
    return texture;
  }

  /** A sprite that was ever given a `width` takes its scale from that whenever its texture is set. */
  function keepingScale(write: () => void): void {
    const { x, y } = object.scale;
    write();
    object.scale.set(x, y);
  }

  /** A batch goes on binding a picture that it no longer draws, and an imported one may be freed. */
  function rebatch(): void {
    const group = object.renderGroup ?? object.parentRenderGroup;
    if (group) group.structureDidChange = true;
  }

  const aspect = showOver(object, 'texture', picture, { combine, ownOf, readsAsDrawn: true, around: keepingScale });
  return {
    show(next) {
      aspect.show(next);
      rebatch();
    },
    release() {
      aspect.release();
      rebatch();
    },
  };
}
