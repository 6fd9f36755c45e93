import { type Art, useArt } from 'midplay/editor/shell';
import { type HudElement, hudElementKind, scrolls } from '../../kind';
import type { Branch } from '../../layout/tree';
import { hudStyleKind } from '../../styles';
import { type EditedHud, elementItem } from '../edited-hud';
import { holdsChildren } from './create';
import { createImages, type Spot, spotAt } from './images';
import { thumbnailOf } from './thumbnail';

/** More pictures than this, dropped at once, are a kit for the drawer and not a layout. */
const mostDropped = 12;

const takesPicture = ({ type }: HudElement) => type !== 'text' && type !== 'group' && type !== 'slot';

/** Shows the game's textures in the drawer of assets, and lets a picture or a font from there be put to use. */
export function shareArt(hud: EditedHud): void {
  const { tool, runtime } = hud;
  const { textures } = runtime.assets;
  const exchange = useArt(tool);

  /** The HUD is the tool's preview while the tool is active, and else the game's own. */
  function elementsAt(event: MouseEvent): Branch[] {
    const box = runtime.canvas?.getBoundingClientRect();
    if (!box) return [];
    const { width, height } = runtime.screen;
    const [x, y] = tool.isActive
      ? hud.lens.locate(event)
      : [((event.clientX - box.left) * width) / box.width, ((event.clientY - box.top) * height) / box.height];
    return hud.drawn.flatMap((shown) => (shown.isAt(x, y) && hud.pieces.get(shown.id)) || []);
  }

  /** The width at which a plain image shows a picture unsquashed. */
  function widthFor({ id, element }: Branch, art: Art): number | undefined {
    const isPlain = element.type === 'image' && element.stretch === 'none' && !element.slice && !element.borders;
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
      // Where a style has the say, the style takes it.
      const style = element.styles[art.type === 'font' ? 'font' : 'panel'];
      const [kind, owner] =
        style && tool.document.get(hudStyleKind, style) ? [hudStyleKind, style] : [hudElementKind, id];
      tx.set(kind, owner, art.type === 'font' ? ['font', 'family'] : ['texture'], art.id);
      if (width) tx.set(hudElementKind, id, ['size'], [width, element.size[1]]);
    });
    if (isMade) tool.selection.set([elementItem(id)]);
  }

  /** Where the files that are being imported were dropped, and the selected element there that would take a picture. */
  let dropped: { readonly spot: Spot; readonly target?: Branch } | undefined;
  function noteDrop(event: DragEvent): void {
    const point = hud.lens.locate(event);
    const isUnder = ({ id }: Branch) => runtime.find(id).some((shown) => shown.isAt(...point));
    // A new image is selected, and the next one that is dropped shouldn't replace it.
    const takesIt = (piece: Branch) =>
      takesPicture(piece.element) && piece.element.type !== 'image' && !hud.isLocked(piece);
    const target = hud.selected.find((piece) => takesIt(piece) && isUnder(piece));
    dropped = event.composedPath().includes(tool.stage) ? { spot: spotAt(hud, point), target } : undefined;
  }
  const page = tool.stage.ownerDocument;
  page.addEventListener('drop', noteDrop, { capture: true });
  tool.onDispose(() => page.removeEventListener('drop', noteDrop, { capture: true }));

  exchange.supply({
    type: 'image',
    list: () => [...textures.keys()].map((id) => ({ id, name: id })),
    versionOf: (id) => textures.get(id),
    picture: (id) => thumbnailOf(runtime, textures.get(id)),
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
      hud.refresh();
      const under = elementsAt(event);
      const target = under.findLast(fits);
      const mayAdd = art.type === 'image' && tool.isActive && !tool.cannotAdd(hudElementKind);
      // On what holds others, a picture is one more of those, unless that is selected.
      const isHolder = target && (holdsChildren(target) || scrolls(target.element)) && target.element.type !== 'button';
      if (mayAdd && (!target || (isHolder && !tool.selection.has(elementItem(target.id)))))
        return { label: 'Add as an image', drop: () => createImages(hud, [art], spotAt(hud, hud.lens.locate(event))) };
      return target && { label: `Use on “${target.element.name}”`, drop: () => give(target, art) };
    },
    arrived(art) {
      const { spot, target } = dropped ?? {};
      dropped = undefined;
      const images = art.filter(({ type }) => type === 'image');
      const [first] = images;
      if (!spot || !first || images.length > mostDropped) return;
      if (target && images.length === 1) give(target, first);
      else if (!tool.cannotAdd(hudElementKind)) createImages(hud, images, spot);
    },
  });
}
