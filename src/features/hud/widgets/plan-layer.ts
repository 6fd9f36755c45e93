import { Color, Graphics } from 'pixi.js';
import type { HudElement } from '../kind';
import type { MapRoom, Markers } from '../state/markers';

/** How bright a room's floor is, against the plan's colour. */
const brightness = { current: 1, visited: 0.62, glimpsed: 0.28, unseen: 0.28 };
const otherStorey = 0.5;

/** A minimap's floor plan, in the world's units. `pixel` is the size of a reference pixel in those. */
export function planLayer({ map: { plan, planColor } }: HudElement, pixel: number, markers: Markers) {
  const view = new Graphics();
  let drawn: readonly MapRoom[] | undefined;

  function shade(light: number): Color {
    return new Color(planColor.slice(0, 7)).multiply([light, light, light, 1]);
  }

  function draw(rooms: readonly MapRoom[]): void {
    const shown = rooms.filter(({ state }) => plan === 'all' || state !== 'unseen');
    const lightOf = ({ state, isOnOtherStorey }: MapRoom) =>
      brightness[plan === 'all' && state !== 'current' ? 'visited' : state] * (isOnOtherStorey ? otherStorey : 1);
    // The brightest lie on top. A room's floors go over their own outlines, which leaves one line round them all.
    for (const room of shown.sort((a, b) => lightOf(a) - lightOf(b))) {
      const floor = shade(lightOf(room));
      for (const points of room.floors) view.poly([...points]).stroke({ color: shade(0.08), width: 5 * pixel });
      for (const points of room.floors)
        view
          .poly([...points])
          .fill(floor)
          .stroke({ color: floor, width: pixel });
      for (const points of room.doors) view.poly([...points], false).stroke({ color: floor, width: 6 * pixel });
    }
  }

  return {
    view,
    /** Returns whether there is a plan to show. */
    update(): boolean {
      const rooms = plan === 'none' ? undefined : markers.minimap.plan?.rooms;
      if (rooms !== drawn) {
        view.clear();
        draw(rooms ?? []);
        drawn = rooms;
      }
      return rooms !== undefined;
    },
  };
}
