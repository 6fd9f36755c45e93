import type { Panel } from 'midplay/editor/shell';
import { type HudElement, hudElementKind } from '../../kind';
import { theme } from '../../widgets/widget';
import type { EditedHud } from '../edited-hud';
import { addTexture, assetChoices, isA, optionalName, verbatim } from './fields';

const referencePixels = 'Pixels at the scene’s reference resolution';

export function addText(hud: EditedHud, panel: Panel<HudElement>): void {
  const { state, assets } = hud.runtime;
  const { get, set, places } = optionalName(hud, 'text');
  const hint = '{name} shows a value, {name:0} rounds it, {name:time} shows 1:05, and \\n starts a line';
  panel.text(
    { get: () => get()?.replaceAll('\n', '\\n'), set: (text, tx) => set(text.replaceAll('\\n', '\n'), tx), places },
    { label: 'Text', hint },
  );
  panel.choice(
    { get: () => '', set: (name, tx) => set(`${get()}{${name}}`, tx) },
    { label: 'Insert value', options: () => verbatim(state.values.keys()), when: isA('text') },
  );
  panel.section(
    'Font',
    (section) => {
      const font = section.at('font');
      const options = (): [string, string][] => [
        ['Default', ''],
        ...verbatim(assets.fonts.keys()),
        ...assetChoices(hud, 'font'),
      ];
      font.choice(optionalName(hud, 'font', 'family'), {
        label: 'Font',
        options,
        hint: 'One that the game registered, or a font among the assets',
      });
      font.number('size', { label: 'Font size', min: 8, max: 160, step: 1, hint: referencePixels });
      font.color('color', { label: 'Text colour', alpha: true });
      font.toggle('bold');
      font.number('outline', { min: 0, max: 16, step: 0.5, hint: referencePixels });
      font.color('outlineColor', { label: 'Outline colour', alpha: true, when: ({ outline }) => outline > 0 });
      font.choice('align', { options: { 'As anchored': 'auto', Left: 'left', Centre: 'center', Right: 'right' } });
      font.choice('verticalAlign', { label: 'Vertically', options: ['top', 'middle', 'bottom'] });
      font.toggle('wrap');
    },
    { when: ({ text }) => text !== '', open: false },
  );
}

export function addLooks(hud: EditedHud, panel: Panel<HudElement>): void {
  const first = () => hud.tool.document.get(hudElementKind, hud.selected[0]?.id ?? '');
  panel.section('Look', (section) => {
    section.dynamic(
      () => first()?.type,
      (fields, type) => {
        if (type === 'text' || type === 'group' || type === 'slot') return;
        const isPlain = ({ texture }: HudElement) => !texture || type === 'minimap';
        const fallback =
          type === 'image' ? theme.image : type === 'panel' || type === 'minimap' ? theme.plate : theme.accent;
        addTexture(hud, fields, 'Texture', 'texture');
        fields.number('slice', {
          label: 'Nine-slice',
          hint: 'The border that doesn’t stretch, in the texture’s pixels',
          min: 0,
          step: 1,
          fallback: 0,
          when: (element) => !isPlain(element),
        });
        fields.color('color', { label: 'Colour', alpha: true, fallback, when: isPlain });
        fields.color('borderColor', { label: 'Border', alpha: true, fallback: theme.edge, when: isPlain });
        fields.number('radius', { label: 'Corners', min: 0, max: 100, step: 1, hint: referencePixels });
        if (type !== 'bar' && type !== 'slider' && type !== 'checkbox') return;
        addTexture(hud, fields, 'Empty texture', 'track', 'texture');
        fields.at('track').color('color', {
          label: 'Empty colour',
          alpha: true,
          fallback: theme.track,
          when: ({ texture }) => !texture,
        });
      },
    );
    section.color('tint');
    section.number('opacity', { min: 0, max: 1 });
  });

  panel.section(
    'Hover, pressed and disabled',
    (section) => {
      section.note('One that is left alone is the plain look, lighter, darker or fainter.');
      for (const [label, look] of [
        ['Hover', 'hoverLook'],
        ['Pressed', 'pressedLook'],
        ['Disabled', 'disabledLook'],
      ] as const) {
        addTexture(hud, section, `${label} texture`, look, 'texture');
        section.at(look).color('color', {
          label: `${label} colour`,
          alpha: true,
          fallback: theme.accent,
          when: () => !first()?.texture,
        });
      }
    },
    { when: isA('button'), open: false },
  );
}
