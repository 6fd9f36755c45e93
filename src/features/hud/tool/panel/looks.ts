import type { Panel } from 'midplay/editor/shell';
import type { HudElement } from '../../kind';
import { hudStyleKind } from '../../styles';
import { theme } from '../../widgets/widget';
import type { EditedHud } from '../edited-hud';
import { type Styled, styledAt, usualColor } from '../edits/styling';
import { namesOfType } from '../names';
import { addColor } from './colors';
import { addName, addTexture, nameIn, optionalName, type Records, referencePixels, selectedElements } from './fields';
import { addNineSlice } from './nine-slice';
import { addStyledFields } from './styles';
import { addLetters } from './text';

const states = { hoverLook: 'Hover', pressedLook: 'Pressed', focusLook: 'Focus', disabledLook: 'Disabled' } as const;

/** The fields that a panel style has, as far as they matter to an element of a type, or else all of them. */
function addPlate(hud: EditedHud, panel: Panel<Styled>, records: Records, type?: HudElement['type']): void {
  const is = (...types: HudElement['type'][]) => !type || types.includes(type);
  const isPlain = ({ texture }: Styled) => !texture || type === 'minimap';
  const first = () => hud.selected[0]?.element ?? styledAt(hud, records, records.ids()[0] ?? '');
  const fallback = () => usualColor(first() ?? hudStyleKind.parse({}));
  addTexture(hud, panel, 'Texture', nameIn(hud, records, 'texture'));
  if (type !== 'minimap') addNineSlice(hud, panel, records, is('panel', 'scroll', 'list'));
  addColor(hud, panel, records, { use: 'color', label: 'Colour', fallback, when: isPlain });
  addColor(hud, panel, records, { use: 'borderColor', label: 'Border', fallback: () => theme.edge, when: isPlain });
  panel.number('radius', { label: 'Corners', min: 0, max: 100, step: 1, hint: referencePixels });

  if (is('bar', 'slider', 'checkbox', 'radio', 'select')) {
    const [part, usual] = type === 'select' ? ['List', theme.menu] : ['Empty', theme.track];
    addTexture(hud, panel, `${part} texture`, nameIn(hud, records, 'track', 'texture'));
    panel
      .at('track')
      .color('color', { label: `${part} colour`, alpha: true, fallback: usual, when: ({ texture }) => !texture });
  }

  const addStates = (section: Panel<Styled>) => {
    section.note('One that is left alone is the plain look, lighter, darker or fainter. The focus has a ring.');
    const hasNoTexture = () => !styledAt(hud, records, records.ids()[0] ?? '')?.texture;
    for (const look of ['hoverLook', 'pressedLook', 'focusLook', 'disabledLook'] as const) {
      const label = states[look];
      const fields = section.at(look);
      addTexture(hud, section, `${label} texture`, nameIn(hud, records, look, 'texture'));
      fields.color('color', { label: `${label} colour`, alpha: true, fallback: fallback(), when: hasNoTexture });
      fields.color('textColor', { label: `${label} text`, alpha: true, fallback: '#ffffff' });
    }
  };
  if (is('button', 'input', 'select')) panel.section('Hover, press, focus and disabled', addStates, { open: false });
}

export function addLooks(hud: EditedHud, panel: Panel<HudElement>): void {
  const elements = selectedElements(hud);
  panel.section('Look', (section) => {
    section.dynamic(
      ({ type }) => type,
      (fields, type) => {
        if (type === 'text' || type === 'group' || type === 'slot') return;
        addStyledFields(hud, fields, elements, 'panel', (own, records) => addPlate(hud, own, records, type));
        if (type === 'image' || type === 'button')
          addName(hud, fields, 'Texture from', optionalName(hud, 'textureValue'), () => namesOfType(hud, 'string'));
      },
    );
    addColor(hud, section, elements, { use: 'tint', label: 'Tint' });
    section.number('opacity', { min: 0, max: 1 });
  });
}

/** The settings of the selected styles. */
export function addStyleSettings(hud: EditedHud, root: Panel): void {
  const records = { kind: hudStyleKind, ids: () => hud.tool.selection.ids(hudStyleKind) };
  const panel = root.of(hudStyleKind, records.ids);
  panel.dynamic(
    ({ type }) => type,
    (fields, type) => {
      if (type === 'color') fields.color('color', { label: 'Colour', alpha: true, fallback: theme.accent });
      else if (type === 'font') addLetters(hud, fields, records);
      else addPlate(hud, fields, records);
    },
  );
  panel.dynamic(
    () => (records.ids().length === 1 ? records.ids()[0] : undefined),
    (fields, id) => fields.usedBy({ kind: hudStyleKind, id }),
  );
}
