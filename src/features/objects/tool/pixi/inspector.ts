import type { Action, Panel } from 'midplay/editor/shell';
import type { Path } from 'midplay/json';
import type { Container } from 'pixi.js';
import { isText, isTextured } from '../../pixi/sorts';
import { bindField } from './fields';
import { type Items, lineOf } from './items';
import { listPictures } from './pictures';

const asNumbers = (value: unknown) => [value].flat().map(Number);
const genericFonts = ['sans-serif', 'serif', 'monospace', 'cursive'];

/** A field of one line writes a line break as \n. */
const escapeLines = (text: unknown) => String(text).replaceAll('\n', '\\n');

function addWords(panel: Panel, items: Items, texts: readonly Container[]): void {
  const bind = <Value extends string | number | boolean>(key: string, narrow: (value: unknown) => Value) =>
    bindField(items, texts, ['style', key], narrow);
  const words = bindField(items, texts, ['text'], escapeLines);
  const font = bind('font', String);
  function fonts() {
    const { source } = items.view.media;
    const loaded = new Set<string>();
    document.fonts.forEach(({ family }) => void loaded.add(family.replaceAll('"', '')));
    const assets = source?.ids('font') ?? [];
    for (const id of assets) loaded.delete(source?.peek('font', id) ?? '');
    const names = new Set([...assets, ...loaded, ...genericFonts, font.get() ?? '']);
    return [
      ['The game’s', ''] as const,
      ...[...names].filter(Boolean).map((id) => [source?.nameOf(id) ?? id, id] as const),
    ];
  }

  panel.text(
    { ...words, set: (text, tx) => words.set(text.replaceAll('\\n', '\n'), tx) },
    { label: 'Words', hint: 'Shown in place of whatever the game writes there. \\n starts a new line' },
  );
  panel.choice(font, { label: 'Font', options: fonts });
  panel.number(bind('size', Number), { label: 'Size', min: 0.25, max: 4, hint: 'Times the game’s font size' });
  panel.color(bind('color', String), { label: 'Colour' });
  panel.toggle(bind('bold', Boolean), { label: 'Bold' });
  panel.toggle(bind('italic', Boolean), { label: 'Italic' });
  panel.choice(bind('align', String), {
    label: 'Align',
    hint: 'Its lines with each other',
    options: { Left: 'left', Centre: 'center', Right: 'right' },
    columns: 3,
  });
  panel.number(bind('letterSpacing', Number), { label: 'Letter spacing' });
  panel.number(bind('wrap', Number), {
    label: 'Wrap at',
    min: 0,
    step: 1,
    span: 400,
    hint: 'In pixels. 0 doesn’t wrap',
  });
  panel.number(bind('outlineWidth', Number), { label: 'Outline', min: 0, max: 20, step: 0.5 });
  panel.color(bind('outlineColor', String), { label: 'Outline colour' });
}

/** Lists the settings of the selected objects. */
export function addInspector(
  panel: Panel,
  items: Items,
  objects: readonly Container[],
  actions: { readonly ordering: readonly Action[]; readonly others: readonly Action[] },
): void {
  const bind = <Value extends string | number | boolean | number[]>(path: Path, narrow: (value: unknown) => Value) =>
    bindField(items, objects, path, narrow);
  const isHiddenByGame = () =>
    objects.every((object) => lineOf(object).some(({ visible, alpha }) => !visible || alpha === 0));

  panel.section('Placement', (section) => {
    const hint = 'On top of what the game sets, now and after each layout';
    section.vector(bind(['offset'], asNumbers), { label: 'Offset', span: 200, hint });
    section.number(bind(['angle'], Number), { label: 'Turn', span: 90, hint: `In degrees. ${hint}` });
    section.vector(bind(['scale'], asNumbers), {
      label: 'Scale',
      span: 1,
      hint: `A negative number flips it. ${hint}`,
    });
    section.number(bind(['order'], Number), {
      label: 'Order',
      step: 1,
      hint: 'Higher is in front of the others in its container. It is added to the game’s zIndex',
    });
    section.actions(...actions.ordering);
  });
  panel.section('Look', (section) => {
    section.color(bind(['tint'], String), {
      label: 'Tint',
      hint: 'It multiplies the colours, so white changes nothing',
    });
    section.number(bind(['alpha'], Number), { label: 'Opacity', min: 0, max: 1, hint: 'Times the game’s own' });
    section.toggle(bind(['visible'], Boolean), {
      label: 'Visible',
      warning: () => isHiddenByGame() && 'The game hides it just now.',
    });
  });
  panel.actions(...actions.others);

  // A button's words and a logo's picture are what one came for, though the click took the group.
  const [first] = objects;
  const parts =
    first && objects.length === 1 && !first.renderPipeId ? partsOf(first).filter((part) => items.of(part)) : [];
  const among = (test: (object: Container) => boolean) => {
    const inside = parts.filter(test);
    return inside.length === 1 ? inside : objects.filter(test);
  };
  const texts = among(isText);
  const textured = among(isTextured);
  if (texts.length > 0) panel.section('Text', (section) => addWords(section, items, texts));
  if (textured.length > 0) panel.section('Picture', (section) => listPictures(section, items, textured));
}

/** All that a small group holds. */
function partsOf(object: Container): Container[] {
  const parts = [...object.children];
  for (const part of parts) {
    if (parts.length > 40) return [];
    parts.push(...part.children.slice(0, 41));
  }
  return parts;
}
