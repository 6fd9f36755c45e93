import type { HudElement, HudElementInput } from '../../kind';
import type { Pair } from '../../layout/placement';

interface Template {
  readonly label: string;
  /** What its button calls it, where that differs from its type. */
  readonly noun?: string;
  readonly hint?: string;
  readonly icon: string;
  /** Pixels at 1920×1080. */
  readonly size: Pair;
  readonly fields?: Partial<HudElementInput>;
}

const markers = { player: { shape: 'arrow', size: 30, heading: true, order: 1 } } as const;
const options = ['Low', 'Medium', 'High'];
const plated = { color: '#0b0f1e99', flow: 'column', gap: 12, padding: 24 } as const;

export const templates: Record<HudElement['type'], Template> = {
  text: {
    label: 'Text',
    icon: 'M3.5 5V3.5h9V5M8 3.5v9M6 12.5h4',
    size: [360, 56],
    fields: { text: 'Text', font: { size: 40, outline: 3 } },
  },
  image: { label: 'Image', icon: 'M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 5.8v.1', size: [160, 160] },
  panel: { label: 'Panel', icon: 'M2 3h12v10H2zM2 6h12', size: [560, 400] },
  button: {
    label: 'Button',
    icon: 'M4 4.5h8a3.5 3.5 0 0 1 0 7H4a3.5 3.5 0 0 1 0-7zM5 8h6',
    size: [320, 88],
    fields: { text: 'Button', font: { bold: true, shrink: true } },
  },
  bar: { label: 'Bar', icon: 'M1.5 5.5h13v5h-13zM4 7.5v1M6 7.5v1M8 7.5v1', size: [400, 32], fields: { max: 100 } },
  slider: { label: 'Slider', icon: 'M1.5 8H8M12 8h2.5M8 8a2 2 0 1 0 4 0 2 2 0 0 0-4 0', size: [400, 56] },
  checkbox: {
    label: 'Checkbox',
    icon: 'M2.5 2.5h11v11h-11zM5 8l2.2 2.3L11 5.7',
    size: [400, 52],
    fields: { text: 'Checkbox', font: { shrink: true } },
  },
  group: { label: 'Group', icon: 'M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M5.5 6.3h5M5.5 9.7h5', size: [480, 320] },
  minimap: {
    label: 'Minimap',
    icon: 'M2 4l4-1.5 4 1.5 4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v9.5',
    size: [280, 280],
    fields: { map: { markers } },
  },
  slot: {
    label: 'Slot',
    hint: 'Holds a container of the game’s own',
    icon: 'M5 2.5H2.5v11H5M11 2.5h2.5v11H11M8 6v4M6 8h4',
    size: [280, 200],
  },
  input: {
    label: 'Text field',
    noun: 'text field',
    hint: 'A line that the player types',
    icon: 'M1.5 4.5h13v7h-13zM4.5 6.5v3',
    size: [400, 72],
    fields: { text: 'Your name', value: 'name', font: { shrink: true } },
  },
  select: {
    label: 'Dropdown',
    noun: 'dropdown',
    icon: 'M1.5 4.5h13v7h-13zM9 7.2l1.5 1.6L12 7.2',
    size: [400, 72],
    fields: { options, value: 'choice', font: { shrink: true } },
  },
  radio: {
    label: 'Radio group',
    noun: 'radio group',
    hint: 'One of a few options, all in view',
    icon: 'M4 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM4 5v.1M8.5 5H14M4 9a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM8.5 11H14',
    size: [400, 180],
    fields: { options, value: 'option', font: { shrink: true } },
  },
  scroll: {
    label: 'Scroll box',
    noun: 'scroll box',
    hint: 'Holds more than fits in it',
    icon: 'M2 2.5h12v11H2zM11.5 5v3.5M4.5 6h4M4.5 10h4',
    size: [480, 400],
    fields: plated,
  },
  list: {
    label: 'List',
    hint: 'Repeats one element for each item of a value, and scrolls',
    icon: 'M2.5 4h.1M5.5 4h8M2.5 8h.1M5.5 8h8M2.5 12h.1M5.5 12h8',
    size: [480, 400],
    fields: { ...plated, options: Array.from({ length: 8 }, (_, index) => `Item ${index + 1}`) },
  },
};

export const sceneIcon = 'M1.5 3h13v8.5h-13zM5.5 14h5';
export const layerIcon = 'M8 2.5l6.5 3.3L8 9 1.5 5.8zM1.5 9.5L8 12.8l6.5-3.3';
