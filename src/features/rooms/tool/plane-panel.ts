import type { Panel } from 'midplay/editor/shell';
import { Placing } from './placing';
import type { RoomsToolState } from './state';

/** Registers the work plane's keys. Returns what lists its section. */
export function addPlane(state: RoomsToolState): (panel: Panel) => void {
  const { tool, viewport, plane } = state;
  const climb = (name: string, label: string, keys: string, way: number) => {
    const next = () =>
      state
        .storeys()
        .filter((height) => (height - plane.height) * way > 0.1)
        .at(way > 0 ? 0 : -1);
    const disabled = () =>
      next() === undefined && `No room or door is ${way > 0 ? 'higher' : 'lower'}. Type a height instead.`;
    return tool.command({ name, label, keys, disabled, run: () => Object.assign(plane, { height: next() }) });
  };
  const storeys = [
    climb('rooms.storeyDown', 'Storey down', 'BracketLeft', -1),
    climb('rooms.storeyUp', 'Storey up', 'BracketRight', 1),
  ];
  const toGround = tool.command({
    name: 'rooms.planeToGround',
    label: 'To the ground',
    hint: 'Put the work plane on the ground under the pointer, or in the middle of the view',
    keys: 'KeyV',
    run() {
      const ray = viewport.pointer?.ray ?? state.aim.rayAhead();
      const height = plane.groundUnder(ray, viewport.mode instanceof Placing ? viewport.mode.slab : 0);
      if (height !== undefined) plane.height = height;
      else tool.notify('There is no ground there. Look below the horizon.');
    },
  });
  return (panel) =>
    panel.section('Work plane', (section) => {
      const height = { get: () => plane.height, set: (height: number) => void Object.assign(plane, { height }) };
      section.number(height, { label: 'Height', hint: 'Where a room goes when it isn’t at a door' });
      section.state(plane).toggle('followsGround', {
        label: 'Follow ground',
        hint: 'Stand a room on the ground, wherever there is some. Choosing a height turns this off',
      });
      section.actions(...storeys, toGround);
      section.state(plane).toggle('hidesAbove', { label: 'Hide above', hint: 'Hide the floors above the work plane' });
      section.state(viewport.snap).toggle('isOn', { label: 'Grid', hint: 'Hold X to invert it' });
      section.state(viewport.snap).number('grid', { label: 'Grid size', min: 0.001, when: ({ isOn }) => isOn });
    });
}
