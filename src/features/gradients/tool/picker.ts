import { newId, type Transaction } from 'midplay';
import { type Binding, copyName, type Panel, type Shown, type ToolContext } from 'midplay/editor/shell';
import { el, icons, setAttributes, setText } from 'midplay/editor/widgets';
import { uniqueName } from 'midplay/schema';
import { gradientKind } from '../kind';
import { addGradientControl } from './control';
import { type Aim, aimAt } from './importing/aim';
import { chooseFile, takeDrops } from './importing/opener';
import { addPresets, byName, gradientNames, newGradient, tileOf } from './listing';
import { useStyles } from './styles';
import { swatchOf } from './swatch';

export interface GradientPickerOptions<Subject> extends Shown<Subject> {
  readonly label: string;
  /** Its tooltip. */
  readonly hint?: string;
  /**
   * Whether the gradient's keys show under the picker. Pass it to open them from elsewhere, as on a click in the game.
   * `time` is where on the gradient that click fell: it is marked, and the key nearest to it is the chosen one.
   */
  readonly editor?: { isOpen: boolean; readonly time?: number };
  /**
   * Shares of a whole surface by equal steps of the gradient's time, which sum to 1 at most. It is asked at each
   * refresh while the keys are open, and drawn again when it gives another array.
   */
  histogram?(): readonly number[] | undefined;
}

/** Lists the picker for a field that holds a gradient's id: edit this one, choose another, make a new one or a copy. */
export function addGradientPicker<Subject>(
  tool: ToolContext,
  panel: Panel<Subject>,
  field: Binding<string>,
  { label, hint, when = () => true, histogram, editor = { isOpen: false } }: GradientPickerOptions<Subject>,
): void {
  useStyles(tool);
  const { document } = tool;
  const id = () => field.get() ?? '';
  const current = () => document.get(gradientKind, id());
  const cannotEdit = () =>
    current()
      ? !tool.mayChange(gradientKind, id()) && 'This game doesn’t let players change it.'
      : 'Choose a gradient first.';
  const cannotAdd = () => tool.cannotAdd(gradientKind);

  function choose(step: string, chosen: string, prepare?: (tx: Transaction) => void) {
    const isMade = tool.edit(step, (tx) => {
      prepare?.(tx);
      field.set(chosen, tx);
    });
    if (isMade && prepare) editor.isOpen = true;
    tool.closeMenu();
  }
  function make(step: string, record: unknown, wanted: string) {
    const made = newId();
    choose(step, made, (tx) => {
      tx.set(gradientKind, made, [], record);
      tx.change(gradientKind, made, { name: uniqueName(wanted, gradientNames(document)) });
    });
  }

  function aim(): Aim {
    const refusal = cannotEdit();
    if (refusal) throw new Error(refusal);
    return { ...aimAt(tool, id()), isMeant: true, onRecolour: () => Object.assign(editor, { isOpen: true }) };
  }

  function listChoices(menu: Panel) {
    menu.of(gradientKind, id).text('name', { disabled: cannotEdit });
    menu.actions(
      {
        label: 'Edit',
        icon: icons.rename,
        hint: 'Change it wherever it is used',
        disabled: cannotEdit,
        run() {
          editor.isOpen = true;
          tool.closeMenu();
        },
      },
      {
        label: 'New',
        icon: icons.add,
        disabled: cannotAdd,
        run: () => make('New gradient', newGradient(), label),
      },
      {
        label: 'Copy for this use',
        icon: icons.duplicate,
        hint: 'Leave the original to whatever else uses it',
        disabled: () => (current() ? cannotAdd() : cannotEdit()),
        run: () => make('Copy gradient', document.stored(gradientKind, id()), copyName(current()?.name ?? '')),
      },
      {
        label: 'Recolour from a file',
        icon: icons.open,
        hint: 'A palette, a gradient or a picture. Dropping one on the swatch works too',
        disabled: cannotEdit,
        run: () => chooseFile(tool, aim()),
      },
    );
    menu.palette({
      label: 'Gradients',
      empty: 'There are no gradients yet.',
      tiles: () => byName(document, document.ids(gradientKind)).map((each) => tileOf(each.id, each.gradient)),
      isChosen: (other) => other === id(),
      choose: (other) => choose(`Change ${label}`, other),
    });
    addPresets(tool, menu, (preset) => make('Add preset gradient', preset, preset.name));
  }

  const name = el('span', 'caption');
  const swatch = setAttributes(el('button', 'chosen', name), {
    'aria-haspopup': 'dialog',
  });
  swatch.addEventListener('click', () => tool.openMenu(swatch, `${label} gradient`, listChoices));
  const toggle = tool.button(
    {
      label: `Edit ${label} gradient`,
      icon: icons.rename,
      disabled: cannotEdit,
      pressed: () => editor.isOpen,
      run() {
        editor.isOpen = !editor.isOpen;
      },
    },
    'icon',
  );

  const mark = tool.originMark(label, () => field.places?.() ?? []);
  const element = el('div', 'gradient-picker', mark.element, swatch, toggle.element);

  takeDrops(tool, element, aim);

  let shown: unknown = null;
  let wasOpen = false;
  function refresh() {
    const gradient = current();
    if (gradient !== shown) swatch.style.background = gradient ? swatchOf(gradient) : 'var(--sunken)';
    shown = gradient;
    setText(name, gradient?.name ?? (id() ? `${id()} (missing)` : 'None'));
    setAttributes(swatch, {
      title: [hint, 'Click to choose, copy or make a gradient'].filter(Boolean).join('\n'),
      'aria-label': `${label} gradient: ${name.textContent}`,
    });
    toggle.refresh();
    mark.refresh();
    // Later, since the keys are listed after this and move it.
    if (editor.isOpen && !wasOpen) queueMicrotask(() => element.scrollIntoView({ block: 'nearest' }));
    wasOpen = editor.isOpen;
  }

  const isShown = (subject: Subject) => field.get() !== undefined && when(subject);
  panel.custom({ element, refresh }, { label, when: isShown });
  panel.dynamic(
    (subject) => (isShown(subject) && editor.isOpen && !cannotEdit() ? id() : undefined),
    (inner, edited) => {
      const count = tool.countUses({ kind: gradientKind, id: edited });
      if (count > 1) inner.note(`This gradient has ${count} uses, and an edit changes them all.`);
      addGradientControl(tool, inner, edited, { histogram, time: () => editor.time, isInPicker: true });
    },
  );
}
