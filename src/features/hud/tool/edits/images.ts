import { newId } from 'midplay';
import type { Art } from 'midplay/editor/shell';
import { uniqueName } from 'midplay/schema';
import { anchors, hudElementKind, hudSceneKind } from '../../kind';
import { clamp, flowAxis, frameOf, measure, type Pair, type Rect, spanOf } from '../../layout/placement';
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

/** Adds an image for each picture at a point of the screen, inside the panel or group that is there. */
export async function createImages(hud: EditedHud, pictures: readonly Art[], [x, y]: Pair): Promise<void> {
  const { tool, runtime } = hud;
  const { assets } = runtime;
  // Asking is what has them loaded, and only then are their sizes known.
  for (const { id } of pictures) assets.texture(id);
  await assets.media.source?.ready();
  hud.refresh();

  const isHolder = (id: string) => {
    const piece = hud.pieces.get(id);
    return piece && holdsChildren(piece) && piece.element.scene === hud.scene && !hud.isLocked(piece);
  };
  const holder = hud.drawn.findLast(
    (shown) => shown.isAt(x, y) && shown.element.stretch !== 'screen' && isHolder(shown.id),
  );
  const parent = hud.pieces.get(holder?.id);
  const at = holder?.warp.applyInverse({ x, y }) ?? { x, y };
  const scene = hud.scenes.get(hud.scene ?? '') ?? hudSceneKind.parse({});
  const outer = holder?.place.inner ?? frameOf(scene, hud.screen);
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
