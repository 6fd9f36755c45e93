import { focusable, type ShownStop, stopsOf } from '../input/stops';
import { type FocusLinks, linkStops, mostLinked, reachable } from '../layout/focus-links';
import type { ShownScene } from '../view/shown';
import { encloses } from './edits/fit';

/** How a player gets to the controls of a scene. */
export interface Reach {
  /** In the order that Tab takes. There are none in a scene that takes no keys. */
  readonly stops: readonly ShownStop[];
  readonly links: FocusLinks<ShownStop>;
  /** By element, why a player can't get to it. */
  readonly faults: ReadonlyMap<string, string>;
}

export function reachIn(scene: ShownScene): Reach {
  const all = focusable(scene, ({ element }) => !element.disabled);
  const faults = new Map<string, string>();
  if (all.length > mostLinked) return { stops: [], links: new Map(), faults };
  const everyStop = stopsOf(all);
  const stops = scene.scene.modal || scene.scene.takesKeys ? everyStop : [];
  const links = linkStops(stops);
  const reached = reachable(links, stops[0]);
  for (const stop of stops)
    if (!reached.has(stop))
      faults.set(stop.shown.id, 'The arrow keys and a gamepad can’t reach it. Move it into line.');
  for (const [index, { shown, rect, window }] of everyStop.entries()) {
    // One that comes and goes may be meant to take the other's place.
    const hides = (other: ShownStop) =>
      other.window === window && Object.keys(other.shown.element.triggers).length === 0 && encloses(other.rect, rect);
    const over = everyStop.slice(index + 1).find(hides)?.shown.element;
    if (over?.visible) faults.set(shown.id, `It lies under “${over.name}”, so a pointer can’t reach it.`);
  }
  return { stops, links, faults };
}
