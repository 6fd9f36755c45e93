import { type Art, useArt } from 'midplay/editor/shell';
import { el } from 'midplay/editor/widgets';
import type { Texture } from 'pixi.js';
import { type HudElement, hudElementKind } from '../../kind';
import { contains, type Pair } from '../../layout/placement';
import type { Branch } from '../../layout/tree';
import { type EditedHud, elementItem } from '../edited-hud';

const thumbnailSize = 128;

const takesPicture = ({ type }: HudElement) => type !== 'text' && type !== 'group' && type !== 'slot';

/** A texture that lives only on the GPU gives an empty one. */
function thumbnailOf(texture: Texture | undefined): HTMLElement {
  const canvas = el('canvas');
  const resource: unknown = texture?.source.resource;
  const isDrawable =
    resource instanceof ImageBitmap || resource instanceof HTMLImageElement || resource instanceof HTMLCanvasElement;
  if (!texture || !isDrawable) return canvas;
  const { x, y, width, height } = texture.frame;
  const { resolution } = texture.source;
  const scale = thumbnailSize / Math.max(width, height);
  // A gradient's strip is one pixel high.
  const side = (length: number) => Math.max(Math.ceil(length * scale), thumbnailSize / 8);
  Object.assign(canvas, { width: side(width), height: side(height) });
  const from = [x * resolution, y * resolution, width * resolution, height * resolution] as const;
  canvas.getContext('2d')?.drawImage(resource, ...from, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Shows the game's textures in the drawer of assets, and lets an element take a picture or a font from there. */
export function shareArt(hud: EditedHud): void {
  const { tool, runtime } = hud;
  const { textures } = runtime.assets;
  const exchange = useArt(tool);

  /** The HUD is the tool's preview while the tool is active, and else the game's own. */
  function elementsAt({ clientX, clientY }: MouseEvent): Branch[] {
    const box = runtime.canvas?.getBoundingClientRect();
    if (!box) return [];
    const { x = 0, y = 0, zoom = 1 } = tool.isActive ? hud.preview : {};
    const { width, height } = runtime.screen;
    const point: Pair = [
      (((clientX - box.left) * width) / box.width - x) / zoom,
      (((clientY - box.top) * height) / box.height - y) / zoom,
    ];
    return runtime.shown.flatMap(({ elements }) => elements).filter(({ place }) => contains(place, ...point));
  }

  /** The width at which a plain image shows a picture unsquashed. */
  function widthFor({ id, element }: Branch, art: Art): number | undefined {
    const isPlain = element.type === 'image' && element.stretch === 'none' && !element.slice;
    const texture = isPlain && art.type === 'image' ? runtime.assets.texture(art.id) : undefined;
    const { place } = hud.pieces.get(id) ?? {};
    if (!texture || !place?.width || !tool.mayChange(hudElementKind, id, ['size'])) return undefined;
    const factor = texture.width / texture.height / (place.width / place.height);
    return Math.abs(factor - 1) > 0.02 ? Number((element.size[0] * factor).toPrecision(4)) : undefined;
  }

  function give(target: Branch, art: Art): void {
    const { id, element } = target;
    const width = widthFor(target, art);
    const isMade = tool.edit(`Use ${art.name}`, (tx) => {
      tx.set(hudElementKind, id, art.type === 'font' ? ['font', 'family'] : ['texture'], art.id);
      if (width) tx.set(hudElementKind, id, ['size'], [width, element.size[1]]);
    });
    if (isMade) tool.selection.set([elementItem(id)]);
  }

  exchange.supply({
    type: 'image',
    list: () => [...textures.keys()].map((id) => ({ id, name: id })),
    versionOf: (id) => textures.get(id),
    picture: (id) => thumbnailOf(textures.get(id)),
    measure(id) {
      const texture = textures.get(id);
      return texture && { size: [texture.width, texture.height] };
    },
  });
  exchange.accept({
    depth: 2,
    at(art, event) {
      if (art.type !== 'image' && art.type !== 'font') return undefined;
      const fits = ({ id, element }: Branch) =>
        (art.type === 'font' ? element.text !== '' : takesPicture(element)) &&
        tool.mayChange(hudElementKind, id) &&
        !tool.selection.isLocked(elementItem(id));
      const target = elementsAt(event).findLast(fits);
      return target && { label: `Use on “${target.element.name}”`, drop: () => give(target, art) };
    },
  });
}
