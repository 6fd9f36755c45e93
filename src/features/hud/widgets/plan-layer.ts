import { Color, Graphics } from 'pixi.js';
import type { HudElement } from '../kind';
import type { MapRoom, Markers } from '../state/markers';

/** How bright a room's walls are, against the plan's colour. */
const brightness = { current: 1, visited: 0.8, glimpsed: 0.36, unseen: 0.36 };
/** Its floor, against its walls. */
const floorShare = { current: 0.68, visited: 0.42, glimpsed: 0.42, unseen: 0.42 };
const otherStorey = 0.62;

/** A minimap's floor plan, in the world's units. `pixel` is the size of a reference pixel in those. */
export function planLayer({ map: { plan, planColor } }: HudElement, pixel: number, markers: Markers) {
  const view = new Graphics();
  let drawn: readonly MapRoom[] | undefined;

  function shade(light: number): Color {
    return new Color(planColor.slice(0, 7)).multiply([light, light, light, 1]);
  }

  function draw(rooms: readonly MapRoom[]): void {
    const shown = rooms.filter(({ state }) => plan === 'all' || state !== 'unseen');
    const lit = shown.map((room) => {
      const state = plan === 'all' && room.state !== 'current' ? 'visited' : room.state;
      const light = brightness[state] * (room.isOnOtherStorey ? otherStorey : 1);
      return { ...room, light, wall: shade(light), floor: shade(light * floorShare[state]) };
    });
    const trace = (lines: MapRoom['walls']) => {
      for (const [x = 0, z = 0, toX = 0, toZ = 0] of lines) view.moveTo(x, z).lineTo(toX, toZ);
      return view;
    };
    // The player's storey lies on top, and in it the brightest rooms.
    lit.sort((a, b) => a.light - b.light);
    for (const isOther of [true, false]) {
      const storey = lit.filter(({ isOnOtherStorey = false }) => isOnOtherStorey === isOther);
      for (const { floors, floor } of storey) for (const points of floors) view.poly([...points]).fill(floor);
      for (const { walls, wall } of storey) trace(walls).stroke({ color: wall, width: 3 * pixel, cap: 'square' });
      for (const { doors, floor } of storey) trace(doors).stroke({ color: floor, width: 4 * pixel });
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
