import { isEqual } from '../../document/json';
import { createButton } from '../button';
import type { Action } from '../command';
import { el, setText } from '../dom';
import { levelOnly } from '../files/level-only';
import { moveRecords } from '../files/move-records';
import { asWords } from '../names';
import type { Session } from '../session';
import { createRow, type Widget } from '../widget';
import { Block } from './block';
import { BoundControl } from './bound-control';
import * as inputs from './inputs';
import { List } from './list';
import { createPalette } from './palette';
import { createPane } from './pane';
import { createSearch } from './search';
import { bindField, recordsSubject, type Subject, stateSubject, subjectAt } from './subject';
import type { Binding, ControlOptions, Panel, Shown } from './types';

/** A Tweakpane pane with the controls that `build` lists. */
export function mountPanel(session: Session, parent: HTMLElement, build: (panel: Panel) => void): Required<Widget> {
  // It is in the page before it is filled, so that a list can scroll to the selection.
  const element = parent.appendChild(el('div', 'pane'));
  const { pane, css } = createPane(element);
  session.overlay.addBaseStyle(css);
  const block = new Block(session, pane);
  session.attempt(() => build(createPanel(block, stateSubject({}))));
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

function createPanel<Value>(block: Block, subject: Subject<Value>): Panel<Value> {
  const { session, folder } = block;
  /** What a function of the subject gives, while there is a subject. */
  const ask = <Answer>(question?: (subject: Value) => Answer) => {
    const value = subject.get();
    return value === undefined ? undefined : question?.(value);
  };
  const isShown = ({ when = () => true }: Shown<Value> = {}) => ask(when) ?? false;

  function bound(field: string | Binding<unknown>, input: inputs.Input, options: ControlOptions<Value, unknown> = {}) {
    const binding = typeof field === 'string' ? bindField(subject, field) : field;
    const { label = typeof field === 'string' ? asWords(field) : '', hint, fallback } = options;
    const get = () => (isShown(options) ? (binding.get() ?? fallback) : undefined);
    const disabled = () => ask(options.disabled);
    block.add(new BoundControl(block, { ...binding, get }, input, { label, hint, disabled }));
    const { warning } = options;
    if (warning) words(el('p', 'warning'), (value) => get() !== undefined && warning(value));
  }

  const custom: Panel<Value>['custom'] = (widget, options = {}) => {
    const { label } = options;
    const row = label && el('div', 'tp-lblv', el('div', 'tp-lblv_l', label), el('div', 'tp-lblv_v', widget.element));
    const blade = block.addSlot(row || widget.element);
    block.add({
      dispose: () => widget.dispose?.(),
      refresh() {
        blade.hidden = !isShown(options);
        if (!blade.hidden) widget.refresh?.();
      },
    });
  };

  function actions(...listed: Action[]) {
    const buttons = listed.map((action) => createButton(session, action));
    custom(createRow('actions', buttons), { when: () => listed.some((action) => action.when?.() ?? true) });
  }

  function words(element: HTMLElement, text: (subject: Value) => string | false | undefined, label?: string) {
    custom({ element, refresh: () => setText(element, ask(text) || '') }, { label, when: (value) => !!text(value) });
  }

  return {
    of: (kind, ids) => {
      const read = () => [(typeof ids === 'string' ? ids : ids()) ?? []].flat();
      return createPanel(block, recordsSubject(session.document, kind, read));
    },
    at: (key) => createPanel(block, subjectAt(subject, key)),
    state: (state) => createPanel(block, stateSubject(state)),

    section(title, build, options = {}) {
      const { folds } = session;
      const inner = new Block(session, folder.addFolder({ title, expanded: folds.get(title) ?? options.open ?? true }));
      inner.folder.on('fold', ({ expanded }) => folds.set(title, expanded));
      build(createPanel(inner, subject));
      block.add({
        dispose: () => inner.clear(),
        refresh() {
          inner.folder.hidden = !isShown(options);
          if (!inner.folder.hidden && inner.folder.expanded) inner.refresh();
        },
      });
    },
    dynamic(readKey, build) {
      const inner = new Block(session, folder.addFolder({ title: '' }));
      inner.folder.element.classList.add('bare');
      let builtFor: unknown;
      block.add({
        dispose: () => inner.clear(),
        refresh() {
          const key = ask(readKey);
          if (isEqual(key, builtFor)) return inner.refresh();
          builtFor = key;
          inner.clear();
          if (key !== undefined) session.attempt(() => build(createPanel(inner, subject), key));
        },
      });
    },

    number: (field, options = {}) => bound(field, inputs.numberInput(options), options),
    vector: (field, options = {}) => bound(field, inputs.vectorInput(options), options),
    range: (field, options = {}) => bound(field, inputs.rangeInput(options), options),
    toggle: (field, options) => bound(field, inputs.toggleInput, options),
    text: (field, options) => bound(field, inputs.textInput, options),
    color: (field, options) => bound(field, inputs.colorInput(options?.alpha), options),
    choice: (field, options) => bound(field, inputs.choiceInput(options), options),

    custom,
    actions,
    selectionActions() {
      const buttons = session.arranger.commands.map((command) => createButton(session, command, 'icon'));
      custom(createRow('actions', buttons));
      actions(
        levelOnly(session, () => session.arranger.withOwned()),
        ...moveRecords(session, () => session.arranger.withOwned()),
      );
    },
    note: (text, tone = 'note') => words(el('p', tone), typeof text === 'string' ? () => text : text),
    readout: (label, text) => words(el('output', 'readout'), text, label),
    graph(label, read, { min = 0, max = 1, ...options } = {}) {
      const scratch = { value: read() };
      const common = { readonly: true, interval: 0 } as const;
      const blades = [
        folder.addBinding(scratch, 'value', { ...common, label }),
        folder.addBinding(scratch, 'value', { ...common, label: '', view: 'graph', min, max, rows: 2 }),
      ];
      let frame = -1;
      block.add({
        refresh() {
          for (const blade of blades) blade.hidden = !isShown(options);
          if (frame === session.frame) return;
          frame = session.frame;
          scratch.value = read();
          for (const blade of blades) blade.refresh();
        },
      });
    },
    search(label) {
      const search = createSearch(label);
      custom(search);
      return search.matches;
    },
    list: (options) => custom(new List(session, options)),
    palette: (options) => custom(createPalette(session, options)),
  };
}
