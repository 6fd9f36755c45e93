import type { Panel } from 'midplay/editor/shell';
import { el, setAttributes } from 'midplay/editor/widgets';
import { isEqual } from 'midplay/json';
import { type HudElement, hudElementKind } from '../../kind';
import type { EditedHud } from '../edited-hud';
import { placesOf } from './fields';

const styles = /* css */ `
  .hud-options {
    display: block; box-sizing: border-box; width: 100%; height: auto; min-height: 0; padding: 3px 6px; border: 0; border-radius: 5px;
    background: var(--sunken); color: var(--text); font: inherit; resize: none; white-space: pre;
  }
`;

/** The selected elements' own options or items, one to a line. */
export function addOptionLines(
  hud: EditedHud,
  panel: Panel<HudElement>,
  label: string,
  when: (element: HudElement) => boolean,
): void {
  const { tool } = hud;
  tool.style(styles);
  const field = setAttributes(el('textarea', 'hud-options'), {
    'aria-label': label,
    title: 'One to a line',
    spellcheck: 'false',
  });
  /** A click elsewhere may select something else before the field is left. */
  let places = placesOf(hud, 'options')();
  let shown: readonly string[] | undefined;
  const fitLines = () => setAttributes(field, { rows: Math.min(Math.max(field.value.split('\n').length, 3), 10) });
  field.addEventListener('input', fitLines);
  field.addEventListener('change', () => {
    const lines = field.value.split('\n').flatMap((line) => line.trim() || []);
    const isMade = tool.edit(`Change ${label}`, (tx) => {
      for (const { id, path } of places) tx.set(hudElementKind, id, path, lines);
    });
    // What was refused stays in the field, to be put right.
    if (isMade) shown = undefined;
  });
  function refresh(): void {
    const options = hud.selected[0]?.element.options ?? [];
    const now = placesOf(hud, 'options')();
    if (
      field.matches(':focus') ||
      (isEqual(options, shown) && now[0]?.id === places[0]?.id && now.length === places.length)
    )
      return;
    places = now;
    shown = options;
    field.value = options.join('\n');
    field.disabled = !places.every(({ kind, id, path }) => tool.mayChange(kind, id, path));
    fitLines();
  }
  panel.custom({ element: field, refresh }, { label, when });
}
