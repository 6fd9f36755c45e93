import { isEqual } from '../../document/json';
import type { CreateButton } from '../button';
import type { Action, Command } from '../command';
import { el, setText } from '../dom';
import { asWords } from '../names';
import type { Item } from '../selection/selection';
import type { TimeSlicer } from '../time-slicer';
import type { TreeViewNeeds } from '../tree/tree-view';
import { createRow, type Widget } from '../widget';
import { Block } from './block';
import { BoundControl, type BoundControlNeeds } from './bound-control';
import { createEasing } from './easing';
import { createGraph } from './graph';
import * as inputs from './inputs';
import { createList } from './list';
import { createPalette, type PaletteNeeds } from './palette';
import { createPane } from './pane';
import { createSearch } from './search';
import { isInShare, repeatsOutliner, type Share } from './share';
import { planSlot } from './slot';
import { bindField, recordsSubject, type Subject, stateSubject, subjectAt } from './subject';
import type { Binding, ControlOptions, Panel, Place, Shown } from './types';

export interface PanelNeeds extends BoundControlNeeds, TreeViewNeeds, PaletteNeeds {
  readonly slicer: TimeSlicer;
  readonly createButton: CreateButton;
  /** The commands for whatever is selected. */
  selectionCommands(): readonly Command[];
  /** The actions that copy or move records between the level and the shared file. */
  sharingActions(records: () => readonly Item[]): Action[];
  addUsedBy<Subject>(panel: Panel<Subject>, item: Item): void;
}

/** Adds a Tweakpane pane to `parent`, with the controls that `build` lists. */
export type MountPanel = (parent: HTMLElement, build: (panel: Panel) => void, share?: Share) => Required<Widget>;

/** What all the parts of one pane have in common. */
interface PanelContext extends PanelNeeds {
  /** Which sections are open, by title. */
  readonly folds: Map<string, boolean>;
  readonly share?: Share;
}

export function panelFactory(needs: PanelNeeds): MountPanel {
  const context = { ...needs, folds: new Map<string, boolean>() };
  return (parent, build, share) => mountPanel({ ...context, share }, parent, build);
}

function mountPanel(context: PanelContext, parent: HTMLElement, build: (panel: Panel) => void): Required<Widget> {
  // It is in the page before it is filled, so that a list can scroll to the selection.
  const element = parent.appendChild(el('div', 'pane'));
  const { pane, css } = createPane(element);
  context.overlay.addBaseStyle(css);
  const block = new Block(pane, context.slicer);
  context.feedback.attempt(() => build(createPanel(context, block, stateSubject({}))));
  context.feedback.attempt(() => block.refresh());
  return {
    element,
    refresh: () => block.refresh(),
    dispose() {
      block.clear();
      pane.dispose();
      element.remove();
    },
  };
}

interface SlotOptions<Value> extends Shown<Value>, Pick<Binding<unknown>, 'places'> {
  readonly label?: string;
}

function createPanel<Value>(context: PanelContext, block: Block, subject: Subject<Value>): Panel<Value> {
  const { share, selection } = context;
  /** What a function of the subject gives, while there is a subject. */
  const ask = <Answer>(question?: (subject: Value) => Answer) => {
    const value = subject.get();
    return value === undefined ? undefined : question?.(value);
  };
  const isShown = ({ when = () => true }: Shown<Value> = {}) => ask(when) ?? false;
  const belongs = (places?: () => readonly Place[]) =>
    !share || isInShare(share, selection, places?.() ?? subject.places?.([]));

  function bound(field: string | Binding<unknown>, input: inputs.Input, options: ControlOptions<Value, unknown> = {}) {
    const binding = typeof field === 'string' ? bindField(subject, field) : field;
    const { label = typeof field === 'string' ? asWords(field) : '', hint, fallback } = options;
    const get = () => (belongs(binding.places) && isShown(options) ? (binding.get() ?? fallback) : undefined);
    const disabled = () => ask(options.disabled);
    block.add({
      create: () => new BoundControl(context, block, { ...binding, get }, input, { label, hint, disabled }),
      isWanted: () => get() !== undefined,
    });
    const { warning } = options;
    if (warning)
      words(el('p', 'warning'), (value) => get() !== undefined && warning(value), { places: binding.places });
  }

  function custom(widget: Widget, options: SlotOptions<Value> = {}) {
    const { label, places } = options;
    block.add(planSlot(block, widget, { label, isShown: () => belongs(places) && isShown(options) }));
  }

  function actions(...listed: Action[]) {
    const buttons = listed.map((action) => context.createButton(action));
    custom(createRow('actions', buttons), { when: () => listed.some((action) => action.when?.() ?? true) });
  }

  function words(
    element: HTMLElement,
    text: (subject: Value) => string | false | undefined,
    options?: SlotOptions<Value>,
  ) {
    const when = (value: Value) => !!text(value);
    custom({ element, refresh: () => setText(element, ask(text) || '') }, { ...options, when });
  }

  const panel: Panel<Value> = {
    of: (kind, ids) => {
      const read = () => [(typeof ids === 'string' ? ids : ids()) ?? []].flat();
      return createPanel(context, block, recordsSubject(context.document, kind, read));
    },
    at: (key) => createPanel(context, block, subjectAt(subject, key)),
    state: (state) => createPanel(context, block, stateSubject(state)),

    section(title, build, options = {}) {
      const { folds } = context;
      const inner = block.addBlock({ title, expanded: folds.get(title) ?? options.open ?? true }, (inner) => {
        const isWanted = isShown(options);
        if (isWanted && (share || inner.folder.expanded)) inner.refresh();
        inner.folder.hidden = !isWanted || (share !== undefined && inner.isBlank);
      });
      inner.folder.on('fold', ({ expanded }) => folds.set(title, expanded));
      // Before Tweakpane measures how far to unfold it.
      const fill = () => inner.folder.expanded || context.feedback.attempt(() => inner.refresh());
      inner.folder.element.addEventListener('click', fill, { capture: true });
      build(createPanel(context, inner, subject));
    },
    dynamic(readKey, build) {
      let builtFor: unknown;
      const { folder } = block.addBlock({ title: '' }, (inner) => {
        const key = ask(readKey);
        if (isEqual(key, builtFor)) inner.refresh();
        else {
          builtFor = key;
          inner.clear();
          if (key !== undefined) context.feedback.attempt(() => build(createPanel(context, inner, subject), key));
          context.feedback.attempt(() => inner.refresh());
        }
        inner.folder.hidden = inner.isBlank;
      });
      folder.element.classList.add('bare');
    },

    number: (field, options = {}) => bound(field, inputs.numberInput(options), options),
    vector: (field, options = {}) => bound(field, inputs.vectorInput(options), options),
    range: (field, options = {}) => bound(field, inputs.rangeInput(options), options),
    toggle: (field, options) => bound(field, inputs.toggleInput, options),
    text: (field, options) => bound(field, inputs.textInput, options),
    color: (field, options) => bound(field, inputs.colorInput(options?.alpha), options),
    choice: (field, options) => bound(field, inputs.choiceInput(options), options),
    easing(field, { label = 'Easing', ...options } = {}) {
      const binding: Binding<unknown> = typeof field === 'string' ? bindField(subject, field) : field;
      const get = () => (belongs(binding.places) && isShown(options) ? inputs.numbersOf(binding.get()) : undefined);
      block.add({ create: () => createEasing(context, block, { ...binding, get }, label), isWanted: () => !!get() });
    },

    custom,
    actions,
    selectionActions() {
      // The inspector has them.
      if (share) return;
      const buttons = context.selectionCommands().map((command) => context.createButton(command, 'icon'));
      custom(createRow('actions', buttons));
      panel.sharingActions(() => context.selectables.withOwned());
    },
    sharingActions: (records) => actions(...context.sharingActions(records)),
    usedBy: (item) => context.addUsedBy(panel, item),
    note: (text, tone = 'note') => words(el('p', tone), typeof text === 'string' ? () => text : text),
    readout: (label, text) => words(el('output', 'readout'), text, { label }),
    graph(label, read, { min, max, ...options } = {}) {
      const shows = () => belongs() && isShown(options);
      block.add({ create: () => createGraph(block, context.redraw, { label, read, min, max, isShown: shows }) });
    },
    search(label) {
      const search = createSearch(label);
      custom(search);
      return search.matches;
    },
    list(options) {
      const repeats = context.redraw.memoize(() => share !== undefined && repeatsOutliner(context.document, options));
      custom(createList(context, options), { when: () => !repeats() });
    },
    palette: (options) => custom(createPalette(context, options)),
  };
  return panel;
}
