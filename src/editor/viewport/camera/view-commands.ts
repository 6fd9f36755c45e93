import type { Command } from '../../command';
import { icons } from '../../icons';
import type { Keymap } from '../../input/keymap';
import { type GameView, isOrthographic } from '../game-view';
import { viewportIcons } from '../icons';
import { type AxisView, axisViews, opposites } from './axis-views';
import type { Bookmarks } from './bookmarks';
import type { Grid } from './grid';
import type { Navigation } from './navigation';

/** Blender's digits. A laptop has only the top row, whose plain keys a tool may take, so they also work with Alt. */
const digit = (number: number) => [`Alt+Digit${number}`, `Digit${number}`, `Numpad${number}`];
const oppositeOf = (number: number) => [`Alt+Shift+Digit${number}`, `Alt+Numpad${number}`];
const viewKeys: Readonly<Record<AxisView, readonly string[]>> = {
  Top: digit(7),
  Bottom: oppositeOf(7),
  Front: digit(1),
  Back: oppositeOf(1),
  Right: digit(3),
  Left: oppositeOf(3),
};

export interface ViewCommandsNeeds {
  readonly keymap: Keymap;
  readonly view: GameView;
  readonly navigation: Navigation;
  readonly bookmarks: Bookmarks;
  readonly grid: Grid;
}

/** Those that have a button of their own. */
export interface ViewCommands {
  readonly axisViews: readonly Command[];
  readonly orthographic: Command;
  readonly home: Command;
  readonly grid: Command;
}

/** Puts in the keymap the ways to look at the level. */
export function addViewCommands({ keymap, view, navigation, bookmarks, grid }: ViewCommandsNeeds): ViewCommands {
  const group = { label: 'Views', menu: 'nested' } as const;
  const add = (command: Command) => keymap.add(command, group);
  const noBookmarks = () => bookmarks.all.length === 0 && 'This level has no bookmarks yet.';

  // These come first: with Num Lock off, their keys also read as Home and End.
  const views = axisViews.map((name) =>
    add({
      name: `view${name}`,
      label: `${name} view`,
      keys: viewKeys[name],
      pressed: () => navigation.fly?.axisView === name,
      run: () => navigation.lookFrom(name),
    }),
  );
  add({
    name: 'viewOpposite',
    label: 'Opposite view',
    keys: digit(9),
    run() {
      const name = navigation.fly?.axisView;
      if (name) navigation.lookFrom(opposites[name]);
      else navigation.steer((fly) => fly.turn(Math.PI, 0, navigation.findPivot()));
    },
  });
  const commands = {
    axisViews: views,
    orthographic: add({
      name: 'orthographic',
      label: 'Orthographic',
      hint: 'Without perspective',
      keys: digit(5),
      icon: viewportIcons.orthographic,
      pressed: () => isOrthographic(view.camera),
      run: () => navigation.setFlat(!isOrthographic(view.camera)),
    }),
    home: add({
      name: 'goToGameCamera',
      label: 'Go to where the game’s camera is',
      hint: 'Until you move off again, the editor opens there',
      keys: ['Home', ...digit(0)],
      icon: viewportIcons.home,
      run: () => navigation.goTo(),
    }),
    grid: add({
      name: 'grid',
      label: 'Show the grid',
      keys: 'Shift+KeyO',
      icon: viewportIcons.grid,
      pressed: () => grid.isShown,
      run() {
        grid.isShown = !grid.isShown;
      },
    }),
  };
  add({
    name: 'addBookmark',
    label: 'Bookmark this view',
    keys: 'Shift+KeyM',
    icon: viewportIcons.bookmark,
    run: () => bookmarks.add(),
  });
  add({
    name: 'nextBookmark',
    label: 'Next bookmark',
    keys: ['Alt+BracketRight', 'BracketRight'],
    disabled: noBookmarks,
    run: () => bookmarks.step(1),
  });
  add({
    name: 'previousBookmark',
    label: 'Previous bookmark',
    keys: ['Alt+BracketLeft', 'BracketLeft'],
    disabled: noBookmarks,
    run: () => bookmarks.step(-1),
  });
  add({
    name: 'deleteBookmark',
    label: 'Delete this bookmark',
    icon: icons.delete,
    disabled: () => noBookmarks() || (!bookmarks.current && 'Go to a bookmark first.'),
    run: () => bookmarks.current && bookmarks.delete(bookmarks.current),
  });
  return commands;
}
