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
  return new Texture({ source, frame, rotate, label, orig: new Rectangle(0, 0, width, height), trim: placed });
}

/** Draws another picture. A sprite keeps the size of its own, so that the game's layout holds. */
export function showPicture(object: Textured, picture: Texture): Aspect<Texture> {
  let made: { readonly texture: Texture; readonly from: Texture } | undefined;

  function combine(own: Texture, from: Texture): Texture {
    if (typeOf(object) !== 'Sprite' || own === Texture.EMPTY) return from;
    const { width, height } = own.orig;
    const isCurrent = made?.from === from && made.texture.width === width && made.texture.height === height;
    if (made && isCurrent) return made.texture;
    made?.texture.destroy();
    made = { from, texture: fitted(from, own.orig) };
    return made.texture;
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

  const aspect = showOver(object, 'texture', picture, { combine, readsAsDrawn: true, around: keepingScale });
  return {
    show(next) {
      aspect.show(next);
      rebatch();
    },
    release() {
      aspect.release();
      rebatch();
      made?.texture.destroy();
    },
  };
}
