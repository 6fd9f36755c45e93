import type { PlayState } from '../../runtime/editor-host';
import { el, setAttributes } from '../dom';
import type { Overlay } from '../overlay';
import type { Preferences } from '../preferences';
import type { ToolHost } from '../tools/tool-host';
import type { Widget } from '../widget';
import { createCard } from './card';
import { Fold } from './fold';
import { createResizer } from './resizer';

export interface SidesNeeds {
  readonly state: PlayState;
  readonly overlay: Overlay;
  readonly preferences: Preferences;
  readonly toolHost: ToolHost;
  readonly outliner: Widget;
  readonly toolPanel: Widget;
  readonly inspector: Widget;
}

/** The two columns beside the game. */
export interface Sides {
  /** The outliner, over the chosen tool's panel. */
  readonly level: Widget;
  readonly inspector: Widget;
  readonly folds: Readonly<Record<'outliner' | 'tool' | 'inspector', Fold>>;
  isSwapped: boolean;
}

export function createSides(needs: SidesNeeds): Sides {
  const { overlay, preferences, toolHost } = needs;
  const folds = {
    outliner: new Fold(needs, 'outliner', { needsWidth: 900, isOpenInPlay: false }),
    tool: new Fold(needs, 'tool', { needsWidth: 720, isOpenInPlay: false }),
    inspector: new Fold(needs, 'inspector', { isOpenInPlay: true }),
  };
  const outliner = createCard({ label: 'Outliner', className: 'what', fold: folds.outliner, content: needs.outliner });
  const inspector = createCard({ label: 'Inspector', className: '', fold: folds.inspector, content: needs.inspector });
  const tool = createCard({
    label: 'Tool',
    className: 'how',
    fold: folds.tool,
    content: needs.toolPanel,
    title: () => toolHost.chosen?.tool.label ?? 'Midplay',
  });
  tool.element.append(
    createResizer(preferences, tool.element, {
      ...{ name: 'toolPanel', label: 'Resize the tool’s panel', size: 'height', least: 80 },
      grow: ([, y]) => -y,
    }),
  );

  // A click on a row may bring another tool, whose panel mustn't grow under the second half of a double click.
  const { style } = tool.element;
  needs.outliner.element.addEventListener(
    'pointerdown',
    () => style.setProperty('--held', `${tool.element.offsetHeight}px`),
    {
      capture: true,
    },
  );
  outliner.element.addEventListener('pointerleave', () => style.removeProperty('--held'));

  const isSwapped = () => preferences.get('side') === 'left';

  function createColumn(name: string, side: 'level' | 'selection', cards: readonly Required<Widget>[]): Widget {
    const element = el('div', `side scaled ${side}-side`, ...cards.map((card) => card.element));
    const isLeft = () => (side === 'level') !== isSwapped();
    const grow = ([x]: readonly [number, number]) => (isLeft() ? x : -x);
    const resizing = { name, label: `Resize the ${name}`, size: 'width', least: 220, grow } as const;
    const edge = createResizer(preferences, element, resizing);
    // Inside a card, so that it belongs to a landmark.
    cards[0]?.element.append(el('div', 'column-edge', edge));
    return {
      element,
      refresh() {
        setAttributes(overlay.root, { 'data-side': isSwapped() ? 'left' : 'right' });
        setAttributes(element, { 'data-edge': isLeft() ? 'left' : 'right' });
        // From the foot up, since the outliner gets the height that the tool's panel leaves.
        for (const card of cards.toReversed()) card.refresh();
      },
      dispose() {
        for (const card of cards) card.dispose();
      },
    };
  }

  return {
    folds,
    level: createColumn('outliner', 'level', [outliner, tool]),
    inspector: createColumn('inspector', 'selection', [inspector]),
    get isSwapped() {
      return isSwapped();
    },
    set isSwapped(swaps) {
      preferences.set('side', swaps ? 'left' : 'right');
    },
  };
}
