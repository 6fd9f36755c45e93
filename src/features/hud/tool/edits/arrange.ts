import type { Command } from 'midplay/editor/shell';
import { type Pair, spanOf } from '../../layout/placement';
import type { EditedHud } from '../edited-hud';
import type { Piece } from '../pieces';
import { enclosing, pairOf, shifted } from './fit';

const alignments = [
  { name: 'Left', axis: 0, at: 0, icon: 'M2.5 2v12M5 5.5h8M5 10.5h5' },
  { name: 'Centres', axis: 0, at: 0.5, icon: 'M8 2v12M3.5 5.5h9M5.5 10.5h5' },
  { name: 'Right', axis: 0, at: 1, icon: 'M13.5 2v12M3 5.5h8M6 10.5h5' },
  { name: 'Top', axis: 1, at: 0, icon: 'M2 2.5h12M5.5 5v8M10.5 5v5' },
  { name: 'Middles', axis: 1, at: 0.5, icon: 'M2 8h12M5.5 3.5v9M10.5 5.5v5' },
  { name: 'Bottom', axis: 1, at: 1, icon: 'M2 13.5h12M5.5 3v8M10.5 6v5' },
] as const;
const spreads = [
  { name: 'Across', axis: 0, icon: 'M2.5 2.5v11M13.5 2.5v11M6.5 5h3v6h-3z' },
  { name: 'Down', axis: 1, icon: 'M2.5 2.5h11M2.5 13.5h11M5 6.5h6v3H5z' },
] as const;
const arrows: Record<string, Pair> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };

/** Adds the commands that nudge, align and distribute. Returns those that have buttons. */
export function addArranging(hud: EditedHud): Command[] {
  const { tool } = hud;
  const none = () => hud.movable.length === 0 && 'Select an element that isn’t locked.';
  const shift = (label: string, by: (piece: Piece) => Pair) =>
    tool.edit(label, (tx) => {
      for (const piece of hud.movable) hud.put(tx, piece, shifted(piece.place, by(piece)));
    });
  const along = (axis: 0 | 1, distance: number) => pairOf((each) => (each === axis ? distance : 0));

  for (const [name, [x, y]] of Object.entries(arrows)) {
    for (const [stride, modifier] of [
      [1, ''],
      [10, 'Shift+'],
    ] as const) {
      tool.command({
        name: `hud.nudge${name}${stride}`,
        label: `Nudge ${name.toLowerCase()} by ${stride} px`,
        keys: `${modifier}Arrow${name}`,
        when: () => !none(),
        run: () => shift('Nudge', () => [x * stride, y * stride]),
      });
    }
  }

  const align = ({ name, axis, at, icon }: (typeof alignments)[number]): Command => ({
    name: `hud.align${name}`,
    label: `Align ${name.toLowerCase()}`,
    hint: 'With each other, or a single element with its parent',
    icon,
    disabled: none,
    run() {
      const places = hud.movable.map(({ place }) => place);
      shift('Align', ({ place }) => {
        const { start, length } = spanOf(place, axis);
        const { start: edge, length: room } = spanOf(places.length > 1 ? enclosing(places) : place.outer, axis);
        return along(axis, edge + at * (room - length) - start);
      });
    },
  });

  const distribute = ({ name, axis, icon }: (typeof spreads)[number]): Command => ({
    name: `hud.distribute${name}`,
    label: `Distribute ${name.toLowerCase()}`,
    hint: 'Makes the gaps equal',
    icon,
    disabled: () => hud.movable.length < 3 && 'Select three or more elements.',
    run() {
      const places = hud.movable
        .map(({ place }) => place)
        .sort((a, b) => spanOf(a, axis).start - spanOf(b, axis).start);
      const lengthOfFirst = (count: number) =>
        places.slice(0, count).reduce((sum, place) => sum + spanOf(place, axis).length, 0);
      const { start, length: room } = spanOf(enclosing(places), axis);
      const gap = (room - lengthOfFirst(places.length)) / (places.length - 1);
      shift('Distribute', ({ place }) => {
        const index = places.indexOf(place);
        return along(axis, start + lengthOfFirst(index) + index * gap - spanOf(place, axis).start);
      });
    },
  });

  return [...alignments.map(align), ...spreads.map(distribute)].map(tool.command);
}
