import { asWords } from 'midplay/editor/shell';
import type { DeclaredType } from '../declared-types';
import type { Entry, TypeFacts } from '../entry';
import type { Dot } from './view';

/** SVG paths on a 16 × 16 grid. */
export const glyphs = {
  entity: 'M4 14.5V2M4 2.5h8.5L10.5 5.5l2 3H4',
  box: 'M8 1.8l5.5 3.1v6.2L8 14.2l-5.5-3.1V4.9zM2.5 4.9L8 8l5.5-3.1M8 8v6.2',
  sphere: 'M8 2a6 6 0 1 0 .01 0M2 8c2 3 10 3 12 0',
  cylinder: 'M3 4.5c0-3.3 10-3.3 10 0s-10 3.3-10 0v7c0 3.3 10 3.3 10 0v-7',
  wire: 'M9 1.5 3.5 9H8l-1 5.5L12.5 7H8z',
  hud: 'M2 3h12v8H2zM6 14h4M8 11v3M4.5 5.5h3',
  pick: 'M8 4a4 4 0 1 0 .01 0M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4',
  up: 'M4 10l4-4 4 4',
  down: 'M4 6l4 4 4-4',
};

/** Unlike one another, and unlike the colour of the selection. */
const colors = ['#6cc4ff', '#ff8fb8', '#8be28b', '#c3a6ff', '#5fe0d8', '#ff9a76', '#d6e36a', '#9fb4ff'];
export const faultColor = '#ff7d88';

/** How the editor shows the entities of a type. */
export interface Look {
  readonly label: string;
  /** `#rrggbb`. */
  readonly color: string;
  /** What goes inside its dot. */
  readonly mark: Pick<Dot, 'icon' | 'label'>;
}

export const labelOf = ({ name, label }: TypeFacts): string => (label === name ? asWords(name) : label);

export const titleOf = ({ record, type }: Entry): string => record.name || (type ? labelOf(type) : record.type);

function lookOf(type: DeclaredType, index: number, all: readonly DeclaredType[]): Look {
  const label = labelOf(type);
  const [first = '', second = ''] = label;
  const isShared = all.some((other) => other !== type && !other.given.icon && labelOf(other).startsWith(first));
  const {
    volume,
    prefab,
    color,
    icon = volume && !prefab ? glyphs[volume] : isShared ? first + second : first,
  } = type.given;
  const isPath = icon !== undefined && /^m\s*[-\d.].{3}/is.test(icon);
  const own = color !== undefined && /^#[\da-f]{6}$/i.test(color) ? color : undefined;
  return {
    label,
    color: own ?? colors[index % colors.length] ?? faultColor,
    mark: isPath ? { icon } : { label: icon },
  };
}

export function createLooks(types: ReadonlyMap<string, DeclaredType>): (type: string) => Look {
  const looks = new Map([...types.values()].map((type, index, all) => [type.name, lookOf(type, index, all)]));
  return (type) => looks.get(type) ?? { label: type, color: faultColor, mark: { label: '?' } };
}

/** How a volume is drawn: alphas in hex, and CSS pixels. */
export const strengths = {
  faint: { fill: '10', edge: '80', width: 1 },
  plain: { fill: '24', edge: 'e0', width: 1 },
  chosen: { fill: '38', edge: 'ff', width: 1.75 },
};
