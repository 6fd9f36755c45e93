import type { Command } from '../../command';
import { icons } from '../../icons';
import type { Keymap } from '../../input/keymap';
import { type GameView, isOrthographic } from '../game-view';
import { viewportIcons } from '../icons';
import { type AxisView, axisViews, opposites } from './axis-views';
import type { Bookmarks } from './bookmarks';
import type { Grid } from './grid';
import type { Navigation } from './navigation';

/** Blender's and Godot's keys on the number pad, and the same digits in the top row for a laptop. */
const digit = (number: number, modifier = '') => [`${modifier}Digit${number}`, `${modifier}Numpad${number}`];
const viewKeys: Readonly<Record<AxisView, readonly string[]>> = {
  Top: digit(7),
  Bottom: digit(7, 'Alt+'),
  Front: digit(1),
  Back: digit(1, 'Alt+'),
  Right: digit(3),
  Left: digit(3, 'Alt+'),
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
      keys: [...digit(0), 'Home'],
      icon: viewportIcons.home,
      run: () => navigation.goTo(),
    }),
    grid: add({
      name: 'grid',
      label: 'Ground grid',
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
    keys: 'BracketRight',
    disabled: noBookmarks,
    run: () => bookmarks.step(1),
  });
  add({
    name: 'previousBookmark',
    label: 'Previous bookmark',
    keys: 'BracketLeft',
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
