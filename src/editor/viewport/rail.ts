import type { CreateButton } from '../button';
import type { Command } from '../command';
import type { Menus } from '../frame/menus';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import type { Overlay } from '../overlay';
import type { SharedSelection } from '../selection/selection';
import type { ToolHost } from '../tools/tool-host';
import { createStrip } from '../viewports/strip';
import { createRow, type Widget } from '../widget';
import type { Bodies } from './bodies';
import type { CameraRig } from './camera/camera-rig';
import type { GameView } from './game-view';
import type { Gizmo, GizmoMode } from './gizmo';
import { viewportIcons } from './icons';
import type { Pointing } from './pointing';
import type { Viewport } from './types';

export interface RailNeeds {
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly selection: SharedSelection;
  readonly toolHost: ToolHost;
  readonly menus: Menus;
  readonly createButton: CreateButton;
  readonly view: GameView;
  readonly bodies: Bodies;
  readonly gizmo: Gizmo;
  readonly rig: CameraRig;
  readonly placingButtons: readonly Widget[];
  readonly toolButtons: Widget;
  readonly pointing: Pointing;
  readonly aim: Viewport['aim'];
  playFromHere(): void;
}

/** The viewport's commands, as keys and as a strip of buttons at the edge of the game. */
export function createRail(needs: RailNeeds): Widget {
  const { overlay, keymap, selection, toolHost, menus, view, bodies, gizmo, rig, pointing, aim } = needs;
  const { navigation, steering } = rig;
  const button = (heading: string, command: Command, menu?: 'inline') =>
    needs.createButton(keymap.add(command, { label: heading, menu }), 'icon');
  const gizmoButton = (name: GizmoMode, label: string, keys: string) =>
    button('Gizmo', {
      name,
      label,
      keys,
      icon: icons[name],
      when: () => !pointing.mode,
      disabled: () => !gizmo.allows(name) && `This can’t be ${name === 'turn' ? 'turned' : 'scaled'}.`,
      pressed: () => gizmo.shownMode === name,
      run() {
        gizmo.mode = name;
      },
    });

  const gizmoButtons = createRow('group', [
    gizmoButton('move', 'Move', 'KeyW'),
    gizmoButton('turn', 'Turn', 'KeyE'),
    gizmoButton('scale', 'Scale', 'KeyR'),
    button('Gizmo', {
      name: 'localAxes',
      label: 'Local axes',
      keys: 'KeyT',
      icon: icons.local,
      pressed: () => gizmo.isLocal,
      run() {
        gizmo.isLocal = !gizmo.isLocal;
      },
    }),
    button('Gizmo', {
      name: 'snap',
      label: 'Snap',
      hint: 'Hold X to invert it',
      keys: 'KeyM',
      icon: icons.snap,
      pressed: () => gizmo.isSnapping,
      run() {
        gizmo.snap.isOn = !gizmo.snap.isOn;
      },
    }),
    ...needs.placingButtons,
  ]);
  const cameraButtons = createRow('group', [
    button(
      'Camera',
      {
        name: 'frame',
        label: 'Frame the selection',
        keys: 'KeyF',
        icon: icons.frame,
        disabled: () =>
          !selection.items.some(({ kind }) => bodies.kinds.has(kind)) && 'Select something in the world first.',
        run: () => navigation.frame(bodies.selectionBounds()),
      },
      'inline',
    ),
    ...rig.commands.map((command) => needs.createButton(command, 'icon')),
    button('Camera', {
      name: 'gameCamera',
      label: 'The game’s camera',
      keys: 'KeyC',
      icon: icons.camera,
      pressed: () => navigation.usesGameCamera,
      run() {
        navigation.usesGameCamera = !navigation.usesGameCamera;
      },
    }),
    button('Camera', {
      name: 'seeThroughFog',
      label: 'See through fog',
      hint: 'It lifts by itself as the camera moves off',
      keys: 'KeyZ',
      icon: viewportIcons.fog,
      when: () => !!view.fog,
      disabled: () => navigation.usesGameCamera && 'The game’s camera sees the fog as the game does.',
      pressed: () => navigation.viewRange.seesThroughFog && !navigation.usesGameCamera,
      run() {
        navigation.viewRange.seesThroughFog = !navigation.viewRange.seesThroughFog;
      },
    }),
    button('Camera', {
      name: 'playFromHere',
      label: 'Play from here',
      hint: 'Close the editor and start at the middle of the view',
      keys: 'Shift+KeyP',
      icon: icons.pin,
      run: needs.playFromHere,
    }),
    needs.toolButtons,
    menus.createButton({ label: 'Snap and camera settings', icon: icons.settings }, (panel) => {
      panel.state(gizmo.snap).toggle('isOn', { label: 'Snap' });
      panel.state(gizmo.snap).number('grid', { label: 'Grid', min: 0.001, hint: 'In world units' });
      panel.state(gizmo.snap).number('angle', { label: 'Angle', min: 1, max: 90, step: 0.5, hint: 'In degrees' });
      const speed = {
        get: () => steering.speed,
        set(value: number) {
          steering.speed = value;
        },
      };
      panel.number(speed, {
        label: 'Fly speed',
        min: 0.1,
        hint: 'Or turn the wheel while flying. Hold Shift or Space to go faster',
      });
      panel.choice(steering.scrolling, {
        label: 'Scrolling',
        hint: 'A pinch always zooms, and Shift swaps orbiting and panning',
        options: {
          'Guess the device': 'guess',
          'Zooms (mouse)': 'zoom',
          'Orbits (trackpad)': 'orbit',
          'Pans (trackpad)': 'pan',
        },
      });
      panel.state(aim).number('distance', { label: 'Aim distance', min: 0.5, max: 100 });
    }),
  ]);

  const rail = createStrip(overlay, [gizmoButtons, cameraButtons]);
  return {
    element: rail.element,
    refresh() {
      const kinds = [...(toolHost.active?.tool.kinds ?? []), selection.items.at(-1)?.kind];
      gizmoButtons.element.hidden = !kinds.some((kind) => kind && bodies.kinds.has(kind));
      rail.refresh();
    },
  };
}
