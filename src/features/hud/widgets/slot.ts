import { Container } from 'pixi.js';
import { placeholder } from './surface';
import type { MakeWidget } from './widget';

/** By holder, where its guest stood before. */
const homes = new WeakMap<Container, { readonly home: Container | null; readonly index: number }>();

/** Holds a container of the game's. The holder does the placing, so the container's own transform is untouched. */
export const slot: MakeWidget = ({ slot: name }, box, { assets }) => {
  const guest = name === undefined ? undefined : assets.slots.get(name);
  if (!guest || guest.destroyed) return { view: placeholder(box) };
  // It may come from a slot that is still on its way out.
  const { parent } = guest;
  const { home, index } = (parent && homes.get(parent)) ?? { home: parent, index: parent?.getChildIndex(guest) ?? 0 };
  const view = new Container();
  homes.set(view, { home, index });
  view.addChild(guest);

  if (guest.resize) guest.resize(box.width, box.height);
  else {
    const { x, y, width, height } = view.getLocalBounds();
    const scale = width > 0 && height > 0 ? Math.min(box.width / width, box.height / height) : box.scale;
    view.scale.set(scale);
    view.position.set(box.width / 2 - (x + width / 2) * scale, box.height / 2 - (y + height / 2) * scale);
  }
  return {
    view,
    release() {
      if (guest.parent !== view) return;
      if (home && !home.destroyed) home.addChildAt(guest, Math.min(index, home.children.length));
      else guest.removeFromParent();
    },
  };
};
