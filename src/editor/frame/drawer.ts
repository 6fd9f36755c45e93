import type { Scope } from '../../plumbing/scope';
import type { CreateButton } from '../button';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import { icons } from '../icons';
import type { Overlay } from '../overlay';
import type { Redraw } from '../redraw';
import { createRow } from '../widget';
import { Fold, type FoldNeeds } from './fold';
import { createResizer } from './resizer';

/** A wide view along the bottom, shown while its tool is active. */
export interface Drawer {
  readonly element: HTMLElement;
  isOpen: boolean;
  /** While this is set it shows in other tools too, unless they have a drawer of their own. */
  isPinned: boolean;
  /** Runs in every frame in which it shows. */
  onRefresh?(): void;
  /** Slides the game's canvas up, so that its middle shows above the drawer, or puts it back. */
  lift(isLifted: boolean): void;
}

export interface DrawerNeeds extends FoldNeeds {
  readonly canvas: HTMLElement;
  readonly overlay: Overlay;
  readonly redraw: Redraw;
  readonly createButton: CreateButton;
}

interface DrawerOptions {
  readonly title: string;
  readonly actions: readonly Action[];
  readonly canPin?: boolean;
  /** The drawer ends with this. */
  readonly scope: Scope;
  isActive(): boolean;
}

export type CreateDrawer = (options: DrawerOptions) => Drawer;

export const drawerFactory =
  (needs: DrawerNeeds): CreateDrawer =>
  (options) =>
    createDrawer(needs, options);

function createDrawer(needs: DrawerNeeds, { title, actions, canPin, scope, isActive }: DrawerOptions): Drawer {
  const { canvas, overlay, preferences, redraw, createButton } = needs;
  const kept = new Fold(needs, `drawer:${title}`, { isOpenInPlay: true });
  const drawer: Drawer = {
    element: el('div', 'body'),
    isPinned: false,
    lift,
    get isOpen() {
      return kept.isOpen;
    },
    set isOpen(isOpen) {
      kept.isOpen = isOpen;
    },
  };
  const fold: Action = {
    get label() {
      return drawer.isOpen ? 'Fold away' : 'Unfold';
    },
    icon: icons.chevron,
    run() {
      drawer.isOpen = !drawer.isOpen;
    },
  };
  const pin: Action = {
    label: 'Keep open',
    icon: icons.side,
    hint: 'Keep this drawer in every tool',
    pressed: () => drawer.isPinned,
    run() {
      drawer.isPinned = !drawer.isPinned;
    },
  };
  const foldButton = createButton(fold, 'icon');
  const buttons = createRow('actions', [
    ...[...actions, ...(canPin ? [pin] : [])].map((action) => createButton(action)),
    foldButton,
  ]);
  foldButton.element.classList.add('fold');
  const element = el(
    'section',
    'drawer card',
    el('div', 'header scaled', el('h2', '', title), buttons.element),
    drawer.element,
  );
  setAttributes(element, { 'aria-label': title, 'data-region': true });
  const resizing = { name: 'drawer', label: 'Resize the drawer', size: 'height', least: 140 } as const;
  element.append(createResizer(preferences, element, { ...resizing, grow: ([, y]) => -y }));

  // An animation leaves the game's own styles as they are.
  let lifted: { readonly by: number; readonly animation: Animation } | undefined;
  function lift(isLifted: boolean) {
    const covered = () =>
      canvas.getBoundingClientRect().bottom + (lifted?.by ?? 0) - element.getBoundingClientRect().top;
    const by = isLifted && drawer.isOpen && !element.hidden ? Math.max(Math.round(covered() / 2), 0) : 0;
    if (by === (lifted?.by ?? 0)) return;
    lifted?.animation.cancel();
    lifted = by ? { by, animation: canvas.animate({ translate: `0 ${-by}px` }, { fill: 'forwards' }) } : undefined;
    setAttributes(element, { 'data-lifted': by > 0 });
    redraw.invalidate();
  }
  scope.onDispose(() => lifted?.animation.cancel());

  function refresh() {
    const hasRival = () => overlay.workspace.querySelector(':scope > .drawer[data-active=true]') !== null;
    setAttributes(element, { 'data-open': drawer.isOpen, 'data-active': isActive() });
    element.hidden = !isActive() && (!drawer.isPinned || hasRival());
    if (element.hidden) return;
    buttons.refresh();
    if (drawer.isOpen) drawer.onRefresh?.();
  }
  overlay.mount({ element, refresh }, overlay.workspace, scope);
  return drawer;
}
