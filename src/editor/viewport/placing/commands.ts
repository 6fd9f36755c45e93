import { Vector3 } from 'three';
import type { CreateButton } from '../../button';
import type { Command } from '../../command';
import { el } from '../../dom';
import type { Menus } from '../../frame/menus';
import type { Keymap } from '../../input/keymap';
import type { Overlay } from '../../overlay';
import { createRow, type Widget } from '../../widget';
import type { GameView } from '../game-view';
import type { Gizmo } from '../gizmo';
import { viewportIcons } from '../icons';
import type { Surfaces } from '../surfaces';
import { alignShifts, distributeShifts, type Side } from './align';
import { dropShifts, type Measured } from './drop';
import type { Guidance } from './guide';
import { hullOf } from './hull';
import { Repeating, type RepeatingNeeds } from './repeating';
import { shiftEach } from './shift';

export interface PlacingNeeds extends RepeatingNeeds {
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly menus: Menus;
  readonly createButton: CreateButton;
  readonly view: GameView;
  readonly surfaces: Surfaces;
  readonly gizmo: Gizmo;
}

const sides: readonly Side[] = ['min', 'centre', 'max'];
const axes = { X: new Vector3(1, 0, 0), Y: new Vector3(0, 1, 0), Z: new Vector3(0, 0, 1) };

/** Puts in the keymap the ways to place the selection. Returns the buttons for the rail. */
export function addPlacingCommands(needs: PlacingNeeds): Widget[] {
  const { overlay, keymap, selection, clipboard, menus, createButton, view, bodies, surfaces, gizmo } = needs;
  const repeating = new Repeating(needs);

  function measure(): Measured[] {
    const posed = bodies.movable();
    return posed.map((each) => ({ ...each, hull: hullOf(bodies, each, posed.length) }));
  }
  /** Undefined unless it stands on something with an up of its own. */
  function upFor({ item, pose }: Measured): Vector3 | undefined {
    const gravity = bodies.gravityAt(new Vector3(...pose.position));
    return gravity && item.kind !== gravity.item.kind && bodies.isPartOf(item, gravity.item) ? gravity.up : undefined;
  }
  const fewerThan = (count: number, words: string) => () =>
    !bodies.hasMovable(count) && `Select ${words} that can be moved first.`;
  const nothingMovable = fewerThan(1, 'something');

  const inline = { label: 'Placing', menu: 'inline' } as const;
  keymap.hold({ name: '', label: 'Duplicate by dragging', keys: 'Alt+drag the gizmo' }, inline);
  const drop: Command = {
    name: 'drop',
    label: 'Drop to the surface',
    // In a list, the other two move the cursor.
    keys: ['Shift+KeyE', 'End', 'PageDown'],
    icon: viewportIcons.drop,
    disabled: nothingMovable,
    run() {
      const dropAlong = (up: Vector3, things: readonly Measured[]) =>
        dropShifts(
          things,
          surfaces.apartFrom(() => selection.items, up),
          up,
        );
      const things = measure().map((thing) => ({ ...thing, up: upFor(thing) }));
      const onPlanets = things.flatMap((thing) => (thing.up ? dropAlong(thing.up, [thing]) : []));
      shiftEach(needs, 'Drop', [
        ...onPlanets,
        ...dropAlong(
          view.up,
          things.filter(({ up }) => !up),
        ),
      ]);
    },
  };
  const repeat: Command = {
    name: 'repeatDuplicate',
    label: 'Repeat duplicate',
    hint: 'Another copy, as far again as the last one went',
    keys: ['Shift+KeyD', 'Mod+Shift+KeyD'],
    icon: viewportIcons.repeat,
    disabled: () =>
      (!repeating.hasStep && 'Duplicate something and move the copy first.') ||
      nothingMovable() ||
      clipboard.whyFixed(),
    run: () => repeating.repeat(),
  };
  for (const command of [drop, repeat]) keymap.add(command, inline);

  const guiding = { label: 'While moving' };
  const guidance = (value: Guidance, command: Omit<Command, 'run'>) => {
    const pressed = () => gizmo.guidance === value;
    const run = () => {
      gizmo.guidance = pressed() ? 'none' : value;
    };
    return keymap.add({ ...command, pressed, run }, guiding);
  };
  const slides = [
    guidance('surface', {
      name: 'slideOnSurfaces',
      label: 'Slide on surfaces',
      keys: 'Shift+KeyS',
      icon: viewportIcons.surface,
    }),
    guidance('tilt', {
      name: 'tiltToSurfaces',
      label: 'Slide and tilt',
      hint: 'It leans as the surface does',
      keys: 'Shift+KeyT',
      icon: viewportIcons.tilt,
    }),
  ];
  const snaps = [
    guidance('vertex', {
      name: 'snapToVertices',
      label: 'Snap to vertices',
      hint: 'Or hold V, and drag by a corner',
      keys: 'Shift+KeyV',
      icon: viewportIcons.vertex,
    }),
    guidance('face', {
      name: 'snapToFaces',
      label: 'Snap to faces',
      hint: 'Of the bounds of other things',
      keys: 'Shift+KeyC',
      icon: viewportIcons.face,
    }),
  ];

  const aligning = { label: 'Align and distribute', menu: 'nested' } as const;
  const rows = Object.entries(axes).map(([name, axis]) => {
    const commands: Command[] = [
      ...sides.map((side) => ({
        name: `align${name}.${side}`,
        label: `Align ${name} ${side}`,
        icon: viewportIcons[side],
        disabled: fewerThan(2, 'two or more things'),
        run: () => shiftEach(needs, 'Align', alignShifts(measure(), axis, side)),
      })),
      {
        name: `distribute${name}`,
        label: `Distribute along ${name}`,
        hint: 'With equal gaps',
        icon: viewportIcons.distribute,
        disabled: fewerThan(3, 'three or more things'),
        run: () => shiftEach(needs, 'Distribute', distributeShifts(measure(), axis)),
      },
    ];
    return { name, commands: commands.map((command) => keymap.add(command, aligning)) };
  });

  const guided = () => [...slides, ...snaps].find((command) => command.pressed?.());
  const menu = menus.createButton(
    { label: 'Placing', hint: 'Surfaces, vertices, dropping and aligning', icon: viewportIcons.surface },
    (panel) => {
      panel.section('While moving', (section) => {
        section.custom(
          createRow(
            'actions pairs',
            [...slides, ...snaps].map((command) => createButton(command)),
          ),
        );
      });
      panel.section('Align and distribute', (section) => {
        for (const { name, commands } of rows) {
          const buttons = commands.map((command) => createButton(command, 'icon'));
          section.custom(createRow('actions', [{ element: el('span', 'axis-name', name) }, ...buttons]));
        }
      });
      panel.actions(drop, repeat);
    },
  );
  overlay.addStyle(styles);
  const refresh = () => {
    menu.refresh?.();
    menu.element.classList.toggle('guiding', Boolean(guided()));
  };
  return [{ element: menu.element, refresh }, createButton(drop, 'icon')];
}

const styles = /* css */ `
  .actions.pairs { display: grid; grid-template-columns: 1fr 1fr; }
  .axis-name { align-self: center; width: 20px; font-weight: 650; }
  .rail .group .button.guiding { background: #ffb4542e; color: var(--accent); }
`;
