import type { Command } from '../command';
import { icons } from '../icons';
import type { ViewportNeeds } from '../tools/viewport-slot';
import { createStrip } from '../viewports/strip';
import { createRow, type Widget } from '../widget';
import type { Bodies } from './bodies';
import type { Dragging } from './dragging';
import type { StageView } from './stage-view';
import type { Steering } from './steering';

const zoomStep = Math.SQRT2;
const arrows = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;
const lens = 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3L14 14M5 7h4';
const hand =
  'M5.5 8.5V4a1 1 0 0 1 2 0v3V3a1 1 0 0 1 2 0v4V4a1 1 0 0 1 2 0v3.5V6a1 1 0 0 1 2 0v4a4 4 0 0 1-4 4H8a3.5 3.5 0 0 1-2.8-1.4L2.7 9.2a1 1 0 0 1 1.5-1.3z';

export interface RailNeeds extends Pick<ViewportNeeds, 'overlay' | 'keymap' | 'selection' | 'menus' | 'createButton'> {
  readonly view: StageView;
  readonly bodies: Bodies;
  readonly dragging: Dragging;
  readonly steering: Steering;
  readonly toolButtons: Widget;
  frameSelection(): void;
}

/** The viewport's commands, as keys and as a strip of buttons at the edge of the game. */
export function createRail(needs: RailNeeds): Widget {
  const { overlay, keymap, selection, menus, view, bodies, dragging, steering } = needs;
  const { snap } = dragging;
  const button = (heading: string, command: Command, menu?: 'inline') =>
    needs.createButton(keymap.add(command, { label: heading, menu }), 'icon');

  for (const [name, way] of Object.entries(arrows)) {
    for (const [suffix, modifier, strides] of [['', '', 1] as const, ['Far', 'Shift+', 10] as const]) {
      const nudge: Command = {
        name: `nudge${name}${suffix}`,
        label: `Nudge ${name.toLowerCase()} by ${strides}`,
        keys: `${modifier}Arrow${name}`,
        when: () => !dragging.isUnderWay && bodies.hasMovable(),
        run: () => dragging.nudge(way, strides),
      };
      keymap.add(nudge, { label: 'Moving' });
    }
  }

  const snapButton = button('Moving', {
    name: 'snap',
    label: 'Snap',
    hint: 'Hold X to invert it',
    keys: 'KeyM',
    icon: icons.snap,
    pressed: () => dragging.isSnapping,
    run() {
      snap.isOn = !snap.isOn;
    },
  });
  const settings = menus.createButton({ label: 'Snap and view settings', icon: icons.settings }, (panel) => {
    panel.state(snap).toggle('isOn', { label: 'Snap' });
    panel.state(snap).number('grid', { label: 'Grid', min: 0.001, hint: 'In the game’s own pixels' });
    panel.state(snap).number('angle', { label: 'Angle', min: 1, max: 90, step: 0.5, hint: 'In degrees' });
    panel.choice(steering.scrolling, {
      label: 'Scrolling',
      hint: 'A pinch always zooms',
      options: { 'Guess the device': 'guess', 'Zooms (mouse)': 'zoom', 'Pans (trackpad)': 'pan' },
    });
  });

  const viewButtons = [
    button('View', {
      name: 'hand',
      label: 'Pan by dragging',
      hint: 'Or hold Space, or drag with the middle or the right button',
      keys: 'KeyQ',
      icon: hand,
      pressed: () => steering.pansByDragging,
      run() {
        steering.isHandOn = !steering.isHandOn;
      },
    }),
    button('View', {
      name: 'zoomIn',
      label: 'Zoom in',
      keys: ['Equal', 'NumpadAdd'],
      icon: `${lens}M7 5v4`,
      run: () => view.zoomBy(zoomStep, view.centre),
    }),
    button('View', {
      name: 'zoomOut',
      label: 'Zoom out',
      keys: ['Minus', 'NumpadSubtract'],
      icon: lens,
      run: () => view.zoomBy(1 / zoomStep, view.centre),
    }),
    button(
      'View',
      {
        name: 'frame',
        label: 'Frame the selection',
        keys: 'KeyF',
        icon: icons.frame,
        disabled: () =>
          !selection.items.some(({ kind }) => bodies.kinds.has(kind)) && 'Select something in the game first.',
        run: needs.frameSelection,
      },
      'inline',
    ),
    button('View', {
      name: 'home',
      label: 'Back to the game’s view',
      keys: ['Home', 'Digit0'],
      icon: icons.camera,
      disabled: () => !view.isMoved && 'This is what the game shows.',
      run: () => view.reset(),
    }),
  ];

  return createStrip(overlay, [
    createRow('group', viewButtons),
    createRow('group', [snapButton, needs.toolButtons, settings]),
  ]);
}
