import { middleOf, type Pair, type Rect } from '../../layout/placement';
import type { ShownElement } from '../../view/shown';
import type { Guide, Handle } from '../pointer/snap';

/** What the pointer is up to. */
export interface Pointing {
  hovered?: string;
  guides?: readonly Guide[];
  marquee?: Rect;
}

/** A box that is drawn over the previewed screen, in its pixels. */
export interface Mark {
  readonly look: string;
  readonly rect: Rect;
  readonly label?: string;
  readonly style?: Readonly<Record<string, string>>;
}

export const handles = new Map<string, Handle>([
  ...([
    ['n', [0, -1]],
    ['s', [0, 1]],
    ['w', [-1, 0]],
    ['e', [1, 0]],
  ] as const),
  ...([
    ['nw', [-1, -1]],
    ['ne', [1, -1]],
    ['sw', [-1, 1]],
    ['se', [1, 1]],
  ] as const),
]);

export const pointOf = ({ x, y, width, height }: Rect, [across, down]: Pair): Rect => ({
  x: x + across * width,
  y: y + down * height,
  width: 0,
  height: 0,
});

export const turnOf = ({ warp }: ShownElement) => ({ rotate: `${Math.atan2(warp.b, warp.a)}rad` });

/** A mark round an element as it is drawn. */
export function around(shown: ShownElement, look: string, label?: string): Mark {
  const { bounds, place, enlargement } = shown;
  const width = place.width * enlargement;
  const height = place.height * enlargement;
  const rect = { x: middleOf(bounds, 0) - width / 2, y: middleOf(bounds, 1) - height / 2, width, height };
  return { look, rect, label, style: turnOf(shown) };
}

/** Whether its middle isn't scrolled out of sight. */
export const isInView = (shown: ShownElement) => {
  const { bounds } = shown;
  return !shown.scrolledBy || shown.isAt(middleOf(bounds, 0), middleOf(bounds, 1));
};
