import type { PlayState } from '../../runtime/editor-host';
import type { Command } from '../command';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import type { Overlay } from '../overlay';
import type { Preferences } from '../preferences';
import type { Widget } from '../widget';
import type { Menus } from './menus';
import type { Sides } from './sides';

export interface ViewMenuNeeds {
  readonly state: PlayState;
  readonly overlay: Overlay;
  readonly keymap: Keymap;
  readonly preferences: Preferences;
  readonly menus: Menus;
  readonly sides: Sides;
  /** Whether the chosen tool works in the 3D world. */
  isToolInWorld(): boolean;
}

const percents = [80, 90, 100, 110, 125, 150, 175, 200];
const automatic = 0;

/** A big screen at its full resolution gets larger text as well as larger panels. */
const percentFor = (width: number) => (width >= 3400 ? 175 : width >= 2200 ? 125 : 100);

/** How the editor itself is laid out: its panels, its scale, and whether the game's HUD shows. */
export function createViewMenu(needs: ViewMenuNeeds): Widget {
  const { state, overlay, keymap, preferences, menus, sides, isToolInWorld } = needs;
  const folds = Object.values(sides.folds);
  const chosenPercent = () => percents.find((percent) => `${percent}` === preferences.get('scale')) ?? automatic;
  const percent = () => chosenPercent() || percentFor(innerWidth);

  // The HUD is in the way in the world and wanted elsewhere, so each has its own choice.
  const hudKey = () => (isToolInWorld() ? 'hud:world' : 'hud');
  const showsHud = () => (preferences.get(hudKey()) ?? (isToolInWorld() ? 'hidden' : 'shown')) === 'shown';

  const foldCommand = (name: keyof Sides['folds'], label: string): Command => ({
    name: `${name}Panel`,
    label,
    pressed: () => sides.folds[name].isOpen,
    run() {
      sides.folds[name].isOpen = !sides.folds[name].isOpen;
    },
  });
  const scaleCommand = (name: string, label: string, next: () => number | undefined): Command => ({
    name,
    label,
    disabled: () => next() === undefined && 'It goes no further.',
    run: () => preferences.set('scale', next() ?? automatic),
  });
  const panels = [
    foldCommand('outliner', 'Outliner'),
    foldCommand('tool', 'Tool panel'),
    foldCommand('inspector', 'Inspector'),
  ];
  const foldAll: Command = {
    name: 'foldPanels',
    label: 'Fold or unfold the panels',
    keys: 'Backslash',
    run() {
      const opens = !folds.some(({ isOpen }) => isOpen);
      for (const fold of folds) fold.isOpen = opens;
    },
  };
  const swap: Command = {
    name: 'swapPanels',
    label: 'Swap sides',
    icon: icons.side,
    run() {
      sides.isSwapped = !sides.isSwapped;
    },
  };
  const hud: Command = {
    name: 'gameHud',
    label: 'The game’s HUD',
    hint: 'It is hidden at first under the tools that work in the world',
    keys: 'Shift+KeyU',
    icon: icons.shown,
    pressed: showsHud,
    run: () => preferences.set(hudKey(), showsHud() ? 'hidden' : 'shown'),
  };
  const scales = [
    scaleCommand('scaleUp', 'Make the editor larger', () => percents.find((other) => other > percent())),
    scaleCommand('scaleDown', 'Make the editor smaller', () => percents.findLast((other) => other < percent())),
  ];
  for (const command of [...panels, foldAll, swap, hud, ...scales]) keymap.add(command, { label: 'Workspace' });

  const button = menus.createButton({ label: 'Workspace', icon: icons.side }, (panel) => {
    panel.actions(...panels);
    panel.actions(foldAll, swap);
    panel.actions(hud);
    const options = percents.map((each) => [`${each}%`, each] as const);
    panel.choice(
      { get: chosenPercent, set: (chosen) => preferences.set('scale', chosen) },
      { label: 'Editor scale', options: [['Automatic', automatic], ...options] },
    );
  });
  return {
    element: button.element,
    refresh() {
      button.refresh?.();
      overlay.setScale(percent() / 100);
      state.hidesHud = !showsHud();
    },
  };
}
