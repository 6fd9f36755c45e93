import type { Panel } from 'midplay/editor/shell';
import type { HudElement } from '../../kind';
import type { EditedHud } from '../edited-hud';
import type { Styled } from '../edits/styling';
import { valuesAtHand } from '../names';
import { addColor } from './colors';
import {
  assetChoices,
  isA,
  nameIn,
  optionalName,
  type Records,
  referencePixels,
  selectedElements,
  verbatim,
} from './fields';
import { addStyledFields } from './styles';

/** The fields that a font style has. */
export function addLetters(hud: EditedHud, panel: Panel<Styled>, records: Records): void {
  const font = panel.at('font');
  const options = (): [string, string][] => [
    ['Default', ''],
    ...verbatim(hud.runtime.assets.fonts.keys()),
    ...assetChoices(hud, 'font'),
  ];
  const hint = 'One that the game registered, or a font among the assets';
  font.choice(nameIn(hud, records, 'font', 'family'), { label: 'Font', options, hint });
  font.number('size', { label: 'Font size', min: 8, max: 160, step: 1, hint: referencePixels });
  addColor(hud, panel, records, { use: 'textColor', label: 'Text colour' });
  font.toggle('bold');
  font.number('outline', { min: 0, max: 16, step: 0.5, hint: referencePixels });
  font.color('outlineColor', { label: 'Outline colour', alpha: true, when: ({ outline }) => outline > 0 });
}

export function addText(hud: EditedHud, panel: Panel<HudElement>): void {
  const { get, set, places } = optionalName(hud, 'text');
  const words = {
    get: () => get()?.replaceAll('\n', '\\n'),
    set: ((text, tx) => set(text.replaceAll('\\n', '\n'), tx)) satisfies typeof set,
    places,
  };
  const hint = '{name} shows a value, {name:0} rounds it, {name:time} shows 1:05, and \\n starts a line';
  const hasOptions = isA('select', 'radio');
  panel.text(words, { label: 'Text', hint, when: (element) => !hasOptions(element) && element.type !== 'input' });
  panel.text(words, { label: 'While empty', hint: 'What it shows until the player types', when: isA('input') });
  panel.choice(
    { get: () => '', set: (name, tx) => set(`${get()}{${name}}`, tx) },
    { label: 'Insert value', options: () => verbatim(valuesAtHand(hud).keys()), when: isA('text', 'button') },
  );
  panel.section(
    'Font',
    (section) => {
      addStyledFields(hud, section, selectedElements(hud), 'font', (fields, records) =>
        addLetters(hud, fields, records),
      );
      const font = section.at('font');
      font.choice('align', { options: { 'As anchored': 'auto', Left: 'left', Centre: 'center', Right: 'right' } });
      font.choice('verticalAlign', { label: 'Vertically', options: ['top', 'middle', 'bottom'] });
      font.toggle('wrap');
      font.toggle('shrink', { label: 'Shrink to fit', hint: 'Down to half its size' });
      section.toggle('translates', { label: 'Translate', hint: 'Through the game’s own function, if it gave one' });
    },
    { when: (element) => element.text !== '' || hasOptions(element) || element.type === 'input', open: false },
  );
}
