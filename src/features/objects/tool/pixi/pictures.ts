import { compareNames, type Panel, type ToolContext, useArt } from 'midplay/editor/shell';
import type { Viewport2d } from 'midplay/editor/viewport-2d';
import { el } from 'midplay/editor/widgets';
import type { Container, Texture } from 'pixi.js';
import { isText, isTextured } from '../../pixi/sorts';
import { objectAt } from './body';
import { bindField } from './fields';
import type { Items } from './items';

const thumbnailSide = 96;

/** Blank for what lives only on the GPU. */
function thumbnailOf(texture: Texture | undefined): HTMLElement {
  const canvas = Object.assign(el('canvas'), { width: thumbnailSide, height: thumbnailSide });
  const context = canvas.getContext('2d');
  const resource: unknown = texture?.source.resource;
  const isDrawable =
    resource instanceof ImageBitmap || resource instanceof HTMLImageElement || resource instanceof HTMLCanvasElement;
  if (!texture || !context || !isDrawable || resource.width === 0) return canvas;
  const { frame, rotate, source } = texture;
  const factor = (thumbnailSide * 0.9) / Math.max(frame.width, frame.height);
  context.translate(thumbnailSide / 2, thumbnailSide / 2);
  // An atlas may hold it on its side.
  context.rotate((-rotate * Math.PI) / 4);
  context.scale(factor, factor);
  context.translate(-frame.x - frame.width / 2, -frame.y - frame.height / 2);
  context.rect(frame.x, frame.y, frame.width, frame.height);
  context.clip();
  context.drawImage(resource, 0, 0, source.width, source.height);
  return canvas;
}

/** Lists the level's pictures and the game's own, to choose one for some objects. */
export function listPictures(panel: Panel, items: Items, objects: readonly Container[]): void {
  const { pictures, media } = items.view;
  const chosen = bindField(items, objects, ['texture'], String);
  const labelOf = (id: string) => media.source?.nameOf(id) ?? id.replace(/^.*\//, '');
  const names = () => {
    const own = pictures.gameNames().sort((a, b) => compareNames(labelOf(a), labelOf(b)));
    return [...new Set([...(media.source?.ids('image') ?? []), ...own])];
  };
  const listed = () => new Set([...names(), chosen.get() ?? '']);
  let options: (readonly [string, string])[] = [];
  let listedAt: number | undefined;
  panel.choice(chosen, {
    label: 'Picture',
    hint: 'A sprite keeps its size. You can also drag a picture from the drawer of assets onto the object',
    options() {
      // This is asked in every frame, and a game may have thousands.
      if (listedAt === items.tool.revision) return options;
      listedAt = items.tool.revision;
      options = [['The game’s', ''], ...[...listed()].filter(Boolean).map((id) => [labelOf(id), id] as const)];
      return options;
    },
  });
  panel.palette({
    label: 'Pictures',
    empty: 'The game has loaded no pictures. Drop one on the page to import it.',
    tiles: () =>
      names().map((id) => ({
        id,
        label: labelOf(id),
        version: media.source?.peek('image', id) ?? id,
        picture: () => thumbnailOf(pictures.find(id)),
      })),
    isChosen: (id) => chosen.get() === id,
    choose: (id) => items.tool.edit(`Use ${labelOf(id)}`, (tx) => chosen.set(chosen.get() === id ? '' : id, tx)),
  });
}

/** Lets a picture be dropped from the drawer of assets onto a sprite, and a font onto a text. */
export function acceptArt(tool: ToolContext, viewport: Viewport2d, items: Items): void {
  useArt(tool).accept({
    depth: 0,
    at({ type, id, name }, event) {
      const object = objectAt(viewport, items, viewport.pointerAt(event));
      const fits = object && (type === 'image' ? isTextured(object) : type === 'font' && isText(object));
      const item = fits && items.of(object);
      if (!item) return undefined;
      const isKnown = items.view.media.source?.nameOf(id) !== undefined || items.view.pictures.find(id);
      if (!isKnown) return { label: 'The game lends this one to the HUD only.' };
      const path = type === 'image' ? ['texture'] : ['style', 'font'];
      return {
        label: `Use on “${items.nameOf(object)}”`,
        drop() {
          if (tool.edit(`Use ${name}`, (tx) => tx.set(item.kind, item.id, path, id))) tool.selection.set([item]);
        },
      };
    },
  });
}
