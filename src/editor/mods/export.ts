import type { Change } from '../../document/changes';
import type { LayeredDocument } from '../../document/document';
import { newId } from '../../document/id';
import { startsWith } from '../../document/json';
import { modLink, withoutFlags } from '../../mods/link';
import { readStoredMod } from '../../mods/mod-file';
import type { ModList } from '../../mods/mods';
import type { EditorOptions } from '../../runtime/editor-host';
import type { Action } from '../command';
import type { Feedback } from '../feedback';
import type { Dialogs } from '../frame/dialogs';
import { icons } from '../icons';
import type { Overlay } from '../overlay';
import type { Preferences } from '../preferences';
import { targetsOf } from '../references/links';
import { downloadMod } from './download';
import type { Reopening } from './reopen';

export interface ExportNeeds {
  readonly document: LayeredDocument;
  readonly mods: ModList;
  readonly reopening: Reopening;
  readonly preferences: Preferences;
  readonly overlay: Overlay;
  readonly feedback: Feedback;
  readonly dialogs: Dialogs;
  readonly options: Pick<EditorOptions, 'linkAddress' | 'urlFlag'>;
}

/** Asks for a name, and makes a mod of the draft. */
export function createExportAction(needs: ExportNeeds): Action {
  return {
    label: 'Export',
    icon: icons.download,
    hint: 'Share your changes as a mod',
    disabled: () =>
      needs.document.draft.size === 0 && 'Change something first. Your changes are then kept in this browser.',
    run: () => exportMod(needs),
  };
}

async function exportMod(needs: ExportNeeds): Promise<void> {
  const { document, mods, reopening, preferences, overlay, feedback, dialogs } = needs;
  const installed = mods.list();
  const form = { id: '', name: '', author: preferences.get('author') ?? '', modVersion: '1.0', description: '' };
  const required = new Set(modsBuiltOn(document, mods));
  const held = new Set(modsHeldInDraft(document, mods));
  function startFrom(id: string) {
    const {
      name = '',
      author = form.author,
      modVersion = '1.0',
      description = '',
      requires = [],
    } = installed.find((mod) => mod.id === id) ?? {};
    Object.assign(form, { id: name && id, name, author, modVersion, description });
    for (const other of requires) required.add(other);
  }
  // Only reopening a mod chooses to update it.
  const reopened = reopening.modId;
  const replaced = () => installed.find(({ id }) => id === form.id);
  startFrom(reopened);

  const bringsFiles = mods.zips?.bringsFiles(document.draft) ?? false;
  const answer = await dialogs.ask({
    title: 'Export a mod',
    text: 'It holds your changes, and none of the game. “Keep” moves them into your own list of mods.',
    answers: bringsFiles ? ['Download', 'Keep'] : ['Download', 'Copy link', 'Keep'],
    check: () => !form.name.trim() && 'Give the mod a name.',
    form(panel) {
      const fields = panel.state(form);
      const options = [
        ['A new mod', ''] as const,
        ...installed.map(({ id, name }) => [`A new version of “${name}”`, id] as const),
      ];
      fields.choice(
        { get: () => form.id, set: startFrom },
        { label: 'Export as', options, when: () => installed.length > 0 },
      );
      panel.note(() => replaced()?.enabled && 'Your changes are added to what that mod already holds.');
      const isLost = () => replaced()?.enabled === false && form.id !== reopened && !held.has(form.id);
      panel.note(() => isLost() && 'That mod is off, so your changes replace all that it holds.', 'warning');
      panel.note(bringsFiles ? 'It is a zip, with the files that you imported, so it can’t be a link.' : '');
      fields.text('name');
      const isNameTaken = () => !form.id && installed.some(({ name }) => name === form.name.trim());
      panel.note(() => isNameTaken() && 'You have a mod of this name. To update it, choose it under “Export as”.');
      fields.text('author');
      fields.text('modVersion', { label: 'Version' });
      fields.text('description');
      for (const { id, name } of installed.filter(({ enabled }) => enabled)) {
        const set = (isNeeded: boolean) => (isNeeded ? required.add(id) : required.delete(id));
        panel.toggle({ get: () => required.has(id), set }, { label: `Needs “${name}”`, when: () => form.id !== id });
      }
    },
  });
  if (!answer) return;

  const id = form.id || idFor(form.name);
  const pack = async () => {
    if (replaced()?.enabled) await reopening.reopen(id);
    preferences.set('author', form.author);
    reopening.end();
    return mods.export({ ...form, id, requires: [...required].filter((other) => other !== id) });
  };
  const packing = pack();
  // Nothing is awaited before this, since WebKit lets a page copy only within the click.
  if (answer === 'Copy link') {
    const page = withoutFlags(needs.options.linkAddress ?? location.href, [needs.options.urlFlag]);
    const linkOf = (text: string) => {
      if (!mods.zips?.bringsFiles(readStoredMod(text, mods.game).changes)) return modLink(text, page);
      throw new Error('This mod brings files, so it can’t be a link. Download it.');
    };
    await overlay.copy(packing.then(linkOf));
  }
  const text = await packing;
  if (answer === 'Download') await downloadMod(mods, form.name, text);
  // The list keeps a copy, so that a later export can be a new version of it. It is off while the draft is on.
  await (mods.zips?.installOwn(text) ?? mods.install(text));
  await mods.setEnabled(id, answer === 'Keep');
  if (answer === 'Keep') document.clearDraft('Keep as a mod');
  feedback.notify(
    {
      Download: 'Downloaded. A friend installs it by dropping it on the game.',
      'Copy link': 'Copied. A friend installs it by opening the link.',
      Keep: `“${form.name}” is now one of your mods.`,
    }[answer],
  );
}

/** A player who lacks a required mod is shown only its id, so that starts with the name. */
const idFor = (name: string) =>
  [...(name.toLowerCase().match(/[\p{L}\p{N}]{1,20}/gu) ?? []).slice(0, 4), newId()].join('-');

/** The mods that set nothing but what the draft sets too, as one does that was just exported from it. */
function modsHeldInDraft(document: LayeredDocument, mods: ModList): string[] {
  const isHeld = (change: Change) =>
    change.entries.every(({ path }) => document.draft.entries(change).some((own) => startsWith(path, own.path)));
  return mods.stored.flatMap(({ id, file }) =>
    typeof file === 'object' && file.changes.all().every(isHeld) ? [id] : [],
  );
}

/** The mods that add a record which the draft changes, or a prefab, an asset or the like which it uses. */
function modsBuiltOn(document: LayeredDocument, mods: ModList): string[] {
  const drafted = document.draft.all();
  const used = drafted.flatMap(({ kind: name, id }) => {
    const kind = document.kindNamed(name);
    return kind ? targetsOf(document, { kind, id }).filter((target) => target.kind.resource) : [];
  });
  const addresses = [
    ...drafted,
    ...used.flatMap(({ kind, id }) => document.files.map((file) => ({ file: file.id, kind: kind.name, id }))),
  ];
  return mods.stored.flatMap(({ id, file, enabled }) => {
    const adds =
      typeof file === 'object' &&
      addresses.some((address) => file.changes.entries(address).some(({ path, value }) => path.length === 0 && value));
    return enabled && adds ? [id] : [];
  });
}
