import type { Action, Panel, ToolContext } from 'midplay/editor/shell';
import { el, icons } from 'midplay/editor/widgets';
import { type Asset, assetKind, maxLevels } from '../kind';
import type { AssetsRuntime } from '../link';
import type { Importing } from './importing';
import { artOf } from './listing';
import { type Looks, spellCount } from './looks';
import { likelyScale, typicalSize } from './units';

export interface InspectorNeeds {
  readonly tool: ToolContext;
  readonly runtime: AssetsRuntime;
  readonly looks: Looks;
  readonly importing: Importing;
  reveal(ids: readonly string[]): void;
}

const colliders = { Automatic: '', Box: 'box', 'Convex hull': 'hull', 'Exact mesh': 'mesh', None: 'none' };

function listSettings({ tool }: InspectorNeeds, panel: Panel<Asset>, ids: () => string[]): void {
  const all = () => ids().map((id) => tool.document.get(assetKind, id)?.collider ?? '');
  panel.number('scale', { min: 0.000001, span: 1, hint: 'World units for each of the file’s' });
  panel.choice('up', {
    label: 'Up axis',
    options: { Y: 'y', Z: 'z', X: 'x' },
    columns: 3,
    hint: 'The file’s axis that should point up',
  });
  panel.choice('pivot', { options: { 'As in the file': 'file', 'Its foot': 'foot', 'Its centre': 'centre' } });
  panel.choice(
    {
      all,
      get: () => all()[0],
      places: () => ids().map((id) => ({ kind: assetKind, id, path: ['collider'] })),
      set(choice, tx) {
        for (const id of ids()) tx.set(assetKind, id, ['collider'], choice || undefined);
      },
    },
    { label: 'Collider', options: colliders, hint: 'Its shape in the game’s physics' },
  );
  panel.toggle('shadows', { hint: 'Whether it casts and takes shadows' });
  panel.number('drawDistance', { min: 0, span: 200, hint: 'It isn’t drawn from further off. 0 is no limit' });
  panel.number('levels', {
    label: 'Simpler levels',
    min: 0,
    max: maxLevels,
    step: 1,
    hint: 'Versions with fewer triangles, which show from further off',
  });
  panel.number('levelDistance', {
    label: 'First from',
    min: 0,
    span: 100,
    hint: 'The distance at which the first simpler level takes over. With 0 it goes by the model’s size',
    when: ({ levels }) => levels > 0,
  });
}

function listScaleOffer({ tool, runtime }: InspectorNeeds, panel: Panel, ids: () => string[]): void {
  let typical: number | undefined;
  function odd() {
    typical ??= typicalSize(tool);
    const size = typical;
    return ids().flatMap((id) => {
      const scale = likelyScale(runtime, id, size);
      return scale === undefined ? [] : { id, scale };
    });
  }
  const scale = () => odd()[0]?.scale;
  panel.note(() => {
    const { length } = odd();
    const how = (scale() ?? 0) > 1 ? 'smaller' : 'larger';
    const subject = ids().length === 1 ? 'It is' : length === 1 ? 'One of these is' : `${length} of these are`;
    return length > 0 && `${subject} far ${how} than the rest of the game, as if exported in other units.`;
  }, 'warning');
  panel.actions({
    get label() {
      return `Scale by ${scale()}`;
    },
    icon: icons.scale,
    when: () => scale() !== undefined,
    run: () =>
      tool.edit('Scale to fit the game', (tx) => {
        for (const each of odd()) tx.change(assetKind, each.id, { scale: each.scale });
      }),
  });
}

function actionsFor({ tool, runtime, importing, reveal }: InspectorNeeds, id: string): Action[] {
  const pieces = () => runtime.loader.shown(id)?.pieces.length ?? 0;
  const sound = () => runtime.loader.shown(id)?.made?.decoded.sound;
  const chooseFiles = () =>
    new Promise<File[]>((resolve) => {
      const input = Object.assign(el('input'), { type: 'file', multiple: true });
      input.addEventListener('change', () => resolve([...(input.files ?? [])]));
      input.click();
    });
  return [
    {
      label: 'Replace file',
      icon: icons.open,
      hint: 'Every use and every setting stays. Dropping a file of the same name does this too',
      run: async () =>
        importing.replace(
          id,
          (await chooseFiles()).map((file) => ({ path: file.name, file })),
        ),
    },
    {
      get label() {
        return `Split into ${spellCount(pieces(), 'piece')}`;
      },
      icon: icons.several,
      hint: 'Make a model of each separate thing in the file',
      when: () => pieces() > 1 && runtime.catalogue.get(id)?.part === undefined,
      disabled: () => tool.cannotAdd(assetKind),
      run: () => reveal(runtime.split(id)),
    },
    { label: 'Listen', icon: icons.play, when: () => sound() !== undefined, run: () => listen(sound()) },
  ];
}

/** Plays the first few seconds. */
function listen(buffer: AudioBuffer | undefined): void {
  const context = new AudioContext();
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.addEventListener('ended', () => context.close());
  source.start(0, 0, 8);
}

function listOne(needs: InspectorNeeds, panel: Panel, id: string): void {
  const { runtime, looks } = needs;
  const one = panel.of(assetKind, id);
  const preview = el('div', 'art-preview');
  let painted: { version: unknown } | undefined;
  function refresh() {
    const asset = runtime.catalogue.get(id);
    const version = asset && looks.versionOf(artOf(id, asset));
    if (!asset || (painted && painted.version === version)) return;
    painted = { version };
    preview.replaceChildren(looks.pictureOf(artOf(id, asset)));
  }
  panel.custom({ element: preview, refresh });
  one.note(() => runtime.loader.shown(id)?.fault?.message, 'warning');
  one.note(() => runtime.loader.shown(id)?.made?.leftOut);
  one.note(({ missing }) => missing.length > 0 && `It came without ${missing.join(', ')}.`, 'warning');
  one.text('name');
  one.readout('File', (asset) => [asset.file, looks.fileSizeOf(artOf(id, asset))].filter(Boolean).join(' · '));
  one.readout('Size', (asset) => looks.sizeOf(artOf(id, asset)));
  one.readout('Triangles', (asset) =>
    looks
      .trianglesOf(artOf(id, asset))
      .map((count) => count.toLocaleString('en'))
      .join(' › '),
  );
}

/** Lists the selected assets' figures, import settings and uses. */
export function inspectAssets(needs: InspectorNeeds, panel: Panel): void {
  const { tool, runtime } = needs;
  const ids = () => tool.selection.ids(assetKind);
  const only = () => (ids().length === 1 ? ids()[0] : undefined);
  const models = () => ids().filter((id) => runtime.catalogue.get(id)?.type === 'model');
  panel.dynamic(only, (inner, id) => listOne(needs, inner, id));
  panel.of(assetKind, ids).text('folder', { hint: 'Where the drawer lists it. A “/” goes a folder deeper' });
  listScaleOffer(needs, panel, models);
  panel.dynamic(only, (inner, id) => inner.actions(...actionsFor(needs, id)));
  panel.of(assetKind, models).section('Import settings', (section) => listSettings(needs, section, models));
  panel.dynamic(only, (inner, id) => {
    inner.section('Used by', (section) => section.usedBy({ kind: assetKind, id }));
    if (tool.access === 'designer') inner.readout('Id', () => id);
  });
}
