import { hudElementKind, hudSceneKind } from '../kind';
import type { HudScreen, Rect } from './placement';
import { Placer, Places } from './placer';
import { flatten, Trees } from './tree';

/** Scenes and elements by id. Their defaults may be left out. */
export interface HudRecords {
  readonly scenes: Readonly<Record<string, object>>;
  readonly elements: Readonly<Record<string, object>>;
}

/**
 * Where each element is on a screen, hidden ones too, before it is turned, scaled or scrolled. Throws, naming the
 * path, for an invalid record.
 */
export function layoutHud({ scenes, elements }: HudRecords, screen: HudScreen): Record<string, Rect> {
  const parsed = new Map(Object.entries(elements).map(([id, element]) => [id, hudElementKind.parse(element, id)]));
  for (const [id, element] of parsed) {
    const fault = hudElementKind.check?.(element, id, (other) => parsed.get(other));
    if (fault) throw new Error(`${hudElementKind.name}.${id}: ${fault}`);
  }
  const rects = [...new Trees(parsed).byScene].flatMap(([id, tops]) => {
    const scene = hudSceneKind.parse(Object.hasOwn(scenes, id) ? scenes[id] : {}, id);
    const places = new Places(new Placer(scene, screen), ({ element }) => element.visible);
    return flatten(tops).map((branch) => {
      const { x, y, width, height } = places.of(branch);
      return [branch.id, { x, y, width, height }] as const;
    });
  });
  return Object.fromEntries(rects);
}
