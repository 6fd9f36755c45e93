import { compareNames, type Item, type Panel } from 'midplay/editor/shell';
import { el, setAttributes, setText } from 'midplay/editor/widgets';
import { valueAt } from 'midplay/json';
import type { Referent } from '../../fields/field';
import type { Listed } from '../../play/roster';
import { referredItem } from '../drawing/arrows';
import { glyphs, labelOf, titleOf } from '../looks';
import type { Picking } from '../picking';
import type { EntitiesToolState } from '../state';
import { itemOf } from '../state';
import type { Pointer } from '../view';
import { type EditedField, fieldLabel } from './editing';

/** Past these, the designer searches. */
const mostListed = 40;

export interface ReferenceNeeds {
  readonly state: EntitiesToolState;
  readonly picking: Picking;
  readonly edited: EditedField;
  readonly referent: Referent;
}

const fits = ({ types }: Referent, { record }: Listed) => !types || types.includes(record.type);

function nameOf({ state, referent }: ReferenceNeeds, id: string): string | undefined {
  const { roster } = state.ensemble;
  if (referent.noun === 'prefab') return state.prefabs.nameOf(id);
  const entry = referent.noun === 'entity' ? roster.get(id) : undefined;
  const item = referredItem(state, referent, id);
  return entry ? titleOf(entry) : item && state.tool.titleOf(item);
}

function candidates({ state, referent }: ReferenceNeeds): Item[] {
  const { document } = state.tool;
  const kind = document.kinds.find(({ name }) => name === referent.kind);
  const isOfType = ({ kind, id }: Item) =>
    !referent.assetType || valueAt(document.get(kind, id), ['type']) === referent.assetType;
  if (referent.noun !== 'entity') return (kind ? document.ids(kind).map((id) => ({ kind, id })) : []).filter(isOfType);
  return [...state.ensemble.roster.own.values()].filter((entry) => fits(referent, entry)).map(({ id }) => itemOf(id));
}

/** "door", "curve". */
function nounOf({ state, referent: { noun, types, assetType } }: ReferenceNeeds): string {
  const labels = types?.flatMap((name) => state.ensemble.types.get(name) ?? []).map(labelOf);
  return labels?.join(' or ').toLowerCase() || (assetType ? `imported ${assetType}` : noun);
}

/** Lets the designer click what a field should name. `key` tells its button from others. */
export function pickReference(needs: ReferenceNeeds, key: string, choose: (id: string) => void): void {
  const { state, picking, edited, referent } = needs;
  const { sight, prefabs } = state;
  const { noun, kind } = referent;

  function find(pointer: Pointer): Item | undefined {
    if (noun === 'prefab') return prefabs.placedUnder(pointer)?.source;
    const entry = noun === 'entity' ? sight.entryUnder(pointer, (each) => fits(referent, each)) : undefined;
    if (noun === 'entity') return entry && itemOf(entry.id);
    const placed = prefabs.placedUnder(pointer, kind)?.source;
    return placed && { kind: placed.kind, id: placed.id };
  }

  picking.toggle({
    key,
    find,
    from: edited.ids()[0] ?? '',
    hint: `Click the ${noun === 'prefab' ? 'prop whose prefab is' : nounOf(needs)} for “${fieldLabel(edited.field)}”.`,
    lines: noun === 'curve' ? candidates(needs) : [],
    take: ({ id }, pointer) => choose(noun === 'prefab' ? (prefabs.placedUnder(pointer)?.prefab ?? '') : id),
  });
}

function listChoices(needs: ReferenceNeeds, menu: Panel, chosen: string, choose: (id: string) => void): void {
  const { tool, prefabs } = needs.state;
  if (needs.referent.noun === 'prefab') {
    menu.palette({
      label: 'Prefabs',
      empty: 'There are no prefabs yet.',
      tiles: () => prefabs.tiles(),
      watch: () => prefabs.version(),
      isChosen: (id) => id === chosen,
      choose,
    });
  } else {
    const all = candidates(needs).map(({ id }) => ({ id, name: nameOf(needs, id) ?? id }));
    all.sort((a, b) => compareNames(a.name, b.name));
    const matches = all.length > 8 ? menu.search('Search by name') : () => true;
    const element = el('div', 'choices');
    let listedAt = -1;
    const refresh = () => {
      if (listedAt === tool.revision) return;
      listedAt = tool.revision;
      const found = all.filter(({ name }) => matches(name));
      const shown = found.slice(0, mostListed);
      const key = [found.length, ...shown.map(({ id }) => id)].join();
      // A press is a change too, and its button must last until the release.
      if (element.dataset.key === key) return;
      element.dataset.key = key;
      const buttons = shown.map(({ id, name }) => {
        const button = setAttributes(el('button', 'choice', name), { 'aria-current': id === chosen });
        button.addEventListener('click', () => choose(id));
        return button;
      });
      const rest = found.length - shown.length;
      element.replaceChildren(...buttons, ...(rest > 0 ? [el('p', 'note', `${rest} more. Search to find them.`)] : []));
    };
    menu.custom({ element, refresh });
    menu.note(all.length === 0 ? `This level has no ${nounOf(needs)} yet.` : '');
  }
  menu.actions({ label: 'None', when: () => chosen !== '', run: () => choose('') });
}

/** Lists what a reference names, with a list to choose from and a button to pick it in the world. */
export function addReferenceControl(needs: ReferenceNeeds, panel: Panel, index: number, label: string): void {
  const { state, picking, edited } = needs;
  const { tool } = state;
  const binding = edited.binding(index);
  const title = edited.field.most === undefined ? label : `${fieldLabel(edited.field)} ${index + 1}`;
  const key = `${edited.field.name} ${index}`;
  const current = () => String(binding.get() ?? '');
  function choose(id: string): void {
    tool.closeMenu();
    tool.edit(`Change ${title}`, (tx) => binding.set(id, tx));
  }

  const name = el('span', 'label');
  const chooser = setAttributes(el('button', 'chooser', name), { 'aria-haspopup': 'dialog', title: edited.field.hint });
  chooser.addEventListener('click', () =>
    tool.openMenu(chooser, title, (menu) => listChoices(needs, menu, current(), choose)),
  );
  const pick = tool.button(
    {
      label: `Pick ${title}`,
      hint: 'Then click it in the game',
      icon: glyphs.pick,
      when: () => !needs.referent.assetType,
      pressed: () => picking.isFor(key),
      run: () => pickReference(needs, key, choose),
    },
    'icon',
  );
  const mark = tool.originMark(title, () => binding.places?.() ?? []);
  let shownAt = -1;
  function refresh(): void {
    pick.refresh();
    if (shownAt === tool.revision) return;
    shownAt = tool.revision;
    const id = current();
    const isMixed = binding.all?.().some((other) => other !== id);
    const found = id ? nameOf(needs, id) : undefined;
    setText(name, isMixed ? 'Mixed' : (found ?? (id ? 'Missing' : 'None')));
    const look = isMixed || !id ? 'empty' : found ? undefined : 'missing';
    setAttributes(chooser, { 'aria-label': `${title}: ${name.textContent}`, 'data-look': look });
    mark.refresh();
  }
  panel.custom({ element: el('div', 'reference', mark.element, chooser, pick.element), refresh }, { label });
}
