import type { Kind } from 'midplay';
import type { Binding, Panel } from 'midplay/editor/shell';
import { type Path, valueAt } from 'midplay/json';
import { type HudElement, hudElementKind } from '../../kind';
import type { EditedHud } from '../edited-hud';

export const isA =
  (...types: HudElement['type'][]) =>
  ({ type }: HudElement) =>
    types.includes(type);

export const referencePixels = 'Pixels at the scene’s reference resolution';

/** Names as choices that are shown just as they are spelt. */
export const verbatim = (names: Iterable<string>) =>
  [...new Set(names)].sort().map((name): [string, string] => [name, name]);

/** Where a field is, in every selected element. */
export const placesOf = (hud: EditedHud, field: string) => () =>
  hud.selected.map(({ id }) => ({ kind: hudElementKind, id, path: [field] }));

/** Some records of one kind, whose fields a control edits together. */
export interface Records {
  readonly kind: Kind;
  ids(): readonly string[];
}

export const selectedElements = ({ tool }: EditedHud): Records => ({
  kind: hudElementKind,
  ids: () => tool.selection.ids(hudElementKind),
});

/** An optional name in some records. It reads as "" while absent, and "" removes it. */
export function nameIn({ tool }: EditedHud, { kind, ids }: Records, ...path: Path): Binding<string> {
  const nameOf = (id: string) => String(valueAt(tool.document.get(kind, id), path) ?? '');
  return {
    get: () => nameOf(ids()[0] ?? ''),
    all: () => ids().map(nameOf),
    places: () => ids().map((id) => ({ kind, id, path })),
    set(name, tx) {
      for (const id of ids()) tx.set(kind, id, path, name || undefined);
    },
  };
}

/** The same in every selected element. */
export const optionalName = (hud: EditedHud, ...path: Path) => nameIn(hud, selectedElements(hud), ...path);

/** The level's assets of a type, as choices. */
export function assetChoices({ runtime }: EditedHud, type: 'image' | 'font'): [string, string][] {
  const { source } = runtime.assets.media;
  return source?.ids(type).map((id) => [source.nameOf(id) ?? id, id]) ?? [];
}

export function addTexture<Subject>(
  hud: EditedHud,
  panel: Panel<Subject>,
  label: string,
  binding: Binding<string>,
): void {
  const { assets } = hud.runtime;
  // An imported path is no texture's own name, though it finds one.
  const found = () =>
    [binding.get() ?? ''].filter((name) => name && assets.texture(name) && !assets.media.source?.nameOf(name));
  const options = (): [string, string][] => [
    ['None', ''],
    ...verbatim([...assets.textures.keys(), ...found()]),
    ...assetChoices(hud, 'image'),
  ];
  panel.choice(binding, {
    label,
    options,
    hint: 'One of the textures that the game lent, or a picture among the assets',
  });
}

/** Asks for a name in a dialog, and makes an edit with it. */
export async function askForName({ tool }: EditedHud, title: string, use: Binding<string>['set']): Promise<void> {
  const typed = { name: '' };
  const form = (dialog: Panel) => dialog.state(typed).text('name');
  const answer = await tool.ask({ title, answers: ['Use'], form });
  if (answer && typed.name.trim()) tool.edit(title, (tx) => use(typed.name.trim(), tx));
}

const another = '\0another';

/** A dropdown of the game's names, with a way to type one that it doesn't have yet. */
export function addName<Subject>(
  hud: EditedHud,
  panel: Panel<Subject>,
  label: string,
  binding: Binding<string>,
  names: () => Iterable<string>,
): void {
  panel.choice(
    {
      ...binding,
      set: (name, tx) => (name === another ? askForName(hud, label, binding.set) : binding.set(name, tx)),
    },
    { label, options: (): [string, string][] => [['None', ''], ...verbatim(names()), ['Another name…', another]] },
  );
}
