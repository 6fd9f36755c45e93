import type { CreateButton } from '../../button';
import { el, setAttributes } from '../../dom';
import type { Menus } from '../../frame/menus';
import { icons } from '../../icons';
import type { Overlay } from '../../overlay';
import type { Panel } from '../../panel/types';
import { createRow, type Widget } from '../../widget';
import { isOrthographic } from '../game-view';
import { viewportIcons } from '../icons';
import { type AxisWidgetNeeds, axisWidgetStyles, createAxisWidget } from './axis-widget';
import type { Bookmark, Bookmarks } from './bookmarks';
import type { ViewCommands } from './view-commands';

export interface ViewCornerNeeds extends AxisWidgetNeeds {
  readonly overlay: Overlay;
  readonly menus: Menus;
  readonly createButton: CreateButton;
  readonly bookmarks: Bookmarks;
  readonly commands: ViewCommands;
}

/** The top right of the view: the axes, the name of the view with its menu, and the way back to the game's camera. */
export function createViewCorner(needs: ViewCornerNeeds): Widget {
  const { overlay, menus, createButton, view, navigation, bookmarks, commands } = needs;

  function bookmarkRow(bookmark: Bookmark): Widget {
    const { name } = bookmark;
    return createRow('actions bookmark', [
      createButton({ label: name, pressed: () => bookmarks.current === bookmark, run: () => bookmarks.goTo(bookmark) }),
      createButton({ label: `Delete ${name}`, icon: icons.delete, run: () => bookmarks.delete(bookmark) }, 'icon'),
    ]);
  }

  function listViews(panel: Panel): void {
    panel.custom(
      createRow(
        'actions axis-views',
        commands.axisViews.map((command) => createButton(command)),
      ),
    );
    panel.actions(commands.orthographic, commands.grid);
    panel.section('Bookmarks', (section) => {
      section.dynamic(
        () => bookmarks.all.map(({ name }) => name),
        (list) => {
          for (const bookmark of bookmarks.all) list.custom(bookmarkRow(bookmark));
        },
      );
      const next = { name: '' };
      section.state(next).text('name', { label: 'New name', hint: 'For the next bookmark' });
      section.actions({
        label: 'Bookmark this view',
        icon: viewportIcons.bookmark,
        run() {
          bookmarks.add(next.name);
          next.name = '';
        },
      });
    });
  }

  const menu = menus.createButton(
    {
      get label() {
        if (navigation.usesGameCamera) return 'Game';
        return navigation.fly?.axisView ?? (isOrthographic(view.camera) ? 'Ortho' : 'Persp');
      },
      hint: 'Views and bookmarks',
    },
    listViews,
    'text',
  );
  const row = createRow('view-name card', [menu, createButton(commands.home, 'icon')]);
  const axes = createAxisWidget(needs);
  const corner = el('div', 'view-corner scaled', axes.element, row.element);
  overlay.addStyle(axisWidgetStyles + styles);
  return {
    element: setAttributes(corner, { role: 'group', 'aria-label': 'View' }),
    refresh() {
      axes.refresh();
      row.refresh();
    },
  };
}

const styles = /* css */ `
  .view-corner { position: absolute; top: 0; right: 0; display: grid; justify-items: center; gap: 4px; width: 84px; }
  .view-name { display: flex; width: 100%; padding: 1px; border-radius: 7px; box-shadow: none; }
  .view-name .button { min-width: 24px; height: 24px; padding: 0; }
  .view-name .button:first-child { flex: 1; }
  .view-name .button:not(:hover, [aria-expanded='true']) { background: none; }
  .actions.axis-views { display: grid; grid: auto auto / auto-flow 1fr; }
  .actions.bookmark { flex-wrap: nowrap; }
  .actions.bookmark > .button:first-child { justify-content: start; min-width: 0; }
  .actions.bookmark > .button:last-child { flex: none; }
  [data-mode='playing'] .view-corner, .overlay:has(.layer > *) .view-corner { display: none; }
`;
