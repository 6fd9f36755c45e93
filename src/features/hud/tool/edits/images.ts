import { newId } from 'midplay';
import type { Art } from 'midplay/editor/shell';
import { uniqueName } from 'midplay/schema';
import { anchors, hudElementKind, hudSceneKind } from '../../kind';
import { clamp, flowAxis, frameOf, measure, type Pair, type Rect, spanOf } from '../../layout/placement';
import type { ShownElement } from '../../view/shown';
import { type EditedHud, elementItem } from '../edited-hud';
import { addScene, holdsChildren, lastIn } from './create';
import { fit, pairOf } from './fit';

/** The most of the screen's width or height that a new image takes. */
const largestShare = 0.6;

/** The anchor of the ninth of a box that a point is in. */
function anchorNear(point: Pair, box: Rect) {
  const third = (axis: 0 | 1) => {
    const { start, length } = spanOf(box, axis);
    return clamp(Math.floor(((point[axis] - start) / length) * 3), 0, 2) || 0;
  };
  return anchors[third(1) * 3 + third(0)] ?? 'center';
}

/** A place for new images, in the space of the panel or group that is there, if one is. */
export interface Spot {
  readonly at: { readonly x: number; readonly y: number };
  readonly holder?: { readonly id: string; readonly inner: Rect };
}

/** It has to be taken at once, since an import shows the assets' tool in place of the preview. */
export function spotAt(hud: EditedHud, [x, y]: Pair): Spot {
  function isHolder({ id, element }: ShownElement) {
    const piece = element.stretch === 'screen' ? undefined : hud.pieces.get(id);
    return piece && holdsChildren(piece) && element.scene === hud.scene && !hud.isLocked(piece);
  }
  const shown = hud.drawn.findLast((each) => each.isAt(x, y) && isHolder(each));
  if (!shown) return { at: { x, y } };
  return { at: shown.warp.applyInverse({ x, y }), holder: { id: shown.id, inner: shown.place.inner } };
}

/** Adds an image for each picture. */
export async function createImages(hud: EditedHud, pictures: readonly Art[], { at, holder }: Spot): Promise<void> {
  const { tool, runtime } = hud;
  const { assets } = runtime;
  // Asking is what has them loaded, and only then are their sizes known.
  for (const { id } of pictures) assets.texture(id);
  await assets.media.source?.ready();
  hud.refresh();

  const parent = hud.pieces.get(holder?.id);
  const scene = hud.scenes.get(hud.scene ?? '') ?? hudSceneKind.parse({});
  const outer = holder?.inner ?? frameOf(scene, hud.screen);
  const { unit, scale } = measure(true, scene, hud.screen);
  const anchor = flowAxis(parent?.element) === undefined ? anchorNear([at.x, at.y], outer) : 'center';

  const ids = pictures.map(() => newId());
  const isMade = tool.edit(pictures.length > 1 ? 'Add images' : 'Add image', (tx) => {
    const sceneId = hud.scene ?? addScene(hud, tx, 'HUD');
    const taken = new Set<string>();
    for (const [index, picture] of pictures.entries()) {
      const { width = 160, height = 160 } = assets.texture(picture.id) ?? {};
      const shrunk = Math.min((unit[0] * largestShare) / width, (unit[1] * largestShare) / height, scale);
      const size = pairOf((axis) => (axis ? height : width) * shrunk);
      const step = index * 40 * scale;
      const rect = { x: at.x + step - size[0] / 2, y: at.y + step - size[1] / 2, width: size[0], height: size[1] };
      const own = lastIn(hud, sceneId, parent, picture.name.replace(/^.*[\\/]|\.\w+$/g, '') || 'Image');
      const fields = {
        ...own,
        name: uniqueName(own.name, taken),
        order: own.order + index,
        anchor,
        texture: picture.id,
      };
      const numbers = fit(hudElementKind.parse(fields), rect, outer, unit);
      taken.add(fields.name);
      tx.add(hudElementKind, ids[index] ?? '', { ...fields, ...numbers, ...(!own.offset && { offset: [0, 0] }) });
    }
  });
  if (isMade) tool.selection.set(ids.map(elementItem));
}
