import type { Document } from '../../document/types';
import type { CreateButton } from '../button';
import type { Action, Command } from '../command';
import { el, icon, setAttributes, setText } from '../dom';
import { icons } from '../icons';
import type { Sections } from '../outliner/sections';
import type { MountPanel } from '../panel/panel';
import type { ProblemList } from '../problem-list';
import type { Redraw } from '../redraw';
import { isCrowd, isCrowdDragged } from '../selection/crowd';
import type { Selectables } from '../selection/selectables';
import { type Item, type Selection, wholeOf } from '../selection/selection';
import { findLine } from '../tree/lines';
import { createRow, type Widget } from '../widget';
import type { Inspection, Inspections } from './inspections';

export interface InspectorNeeds {
  readonly document: Document;
  readonly selection: Selection;
  readonly selectables: Selectables;
  readonly sections: Sections;
  readonly inspections: Inspections;
  readonly problems: ProblemList;
  readonly redraw: Redraw;
  readonly commands: readonly Command[];
  readonly createButton: CreateButton;
  readonly mountPanel: MountPanel;
  /** The actions that copy or move the selection between the level and the shared file. */
  readonly sharingActions: readonly Action[];
}

interface Part {
  readonly inspection: Inspection;
  readonly heading: HTMLElement;
  readonly panel: Required<Widget>;
}

/** The settings of whatever is selected, kind by kind, whichever tool is chosen. */
export function createInspector(needs: InspectorNeeds): Widget {
  const { document, selection, selectables, sections, inspections, problems, redraw, createButton, mountPanel } = needs;
  const picture = icon('');
  const name = el('b', 'label');
  const sort = el('span', 'detail');
  const subject = el('div', 'subject', picture, name, sort);
  const buttons = createRow(
    'actions',
    needs.commands.map((command) => createButton(command, 'icon')),
  );
  const fault = el('p', 'warning');
  const empty = el('p', 'note', 'Click something in the game or in the outliner to change it.');
  const panes = el('div');
  const sharing = createRow(
    'actions sharing',
    needs.sharingActions.map((action) => createButton(action)),
  );
  const head = el('div', 'stack head', subject, buttons.element, fault, empty);
  const element = el('div', 'inspector', head, el('div', 'body', panes, sharing.element));
  let parts: Part[] = [];
  let shownAt = -1;
  let known: { items?: readonly Item[]; kinds: Item['kind'][] } = { kinds: [] };

  function clear() {
    for (const { panel } of parts.splice(0)) panel.dispose();
    panes.replaceChildren();
  }

  function mount(wanted: readonly Inspection[]) {
    const isSame = ({ inspection }: Part, index: number) => inspection.build === wanted[index]?.build;
    if (wanted.length === parts.length && parts.every(isSame)) return;
    clear();
    parts = wanted.map((inspection) => {
      const heading = panes.appendChild(el('h3'));
      return { inspection, heading, panel: mountPanel(panes, inspection.build, inspection.share) };
    });
  }

  function showSubject() {
    const { items } = selection;
    const [first] = items;
    const [kind] = known.kinds;
    const section = kind && known.kinds.length === 1 ? sections.of(kind) : undefined;
    const isOne = section && first && selection.ids(first.kind).length === 1;
    const branch = isOne ? findLine([section.tree], wholeOf(first))?.branch : undefined;
    const count = known.kinds.reduce((sum, each) => sum + selection.ids(each).length, 0);
    const warning = branch && problems.faultOf(branch.item);
    subject.hidden = !first;
    setText(name, branch?.label ?? `${count.toLocaleString('en')} selected`);
    setAttributes(name, { title: branch?.label });
    setText(sort, (branch ? selectables.nounOf(branch.item.kind) : section?.heading.label) ?? '');
    const path = branch?.look().icon ?? section?.heading.icon ?? icons.several;
    if (picture.firstElementChild) setAttributes(picture.firstElementChild, { d: path });
    fault.hidden = !warning;
    setText(fault, warning ?? '');
  }

  return {
    element,
    refresh() {
      if (isCrowdDragged(document, selection) && !element.matches(':active, :focus-within')) return;
      if (isCrowd(selection) && shownAt === redraw.revision) return;
      shownAt = redraw.revision;
      const { items } = selection;
      if (items !== known.items) known = { items, kinds: [...new Set(items.map(({ kind }) => kind))] };
      mount(inspections.of(known.kinds));
      if (document.gestureId === undefined) showSubject();
      empty.hidden = parts.length > 0;
      head.hidden = items.length === 0 && parts.length > 0;
      buttons.refresh();
      sharing.refresh();
      for (const { inspection, heading, panel } of parts) {
        const { kind } = inspection;
        heading.hidden = parts.length === 1;
        if (!heading.hidden) setText(heading, `${sections.of(kind)?.heading.label} · ${selection.ids(kind).length}`);
        panel.refresh();
      }
    },
    dispose: clear,
  };
}
