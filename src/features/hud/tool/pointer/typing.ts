import { el, isForComposing, setAttributes } from 'midplay/editor/widgets';
import { type HudElement, hudElementKind } from '../../kind';
import { anchorPoint } from '../../layout/placement';
import { theme } from '../../widgets/widget';
import { type EditedHud, elementItem } from '../edited-hud';

const styles = /* css */ `
  .hud-typing {
    position: absolute; box-sizing: border-box; min-width: 120px; margin: 0; padding: 0 4px; border: 0; border-radius: 3px;
    outline: 2px solid var(--accent); background: #10131cf2; color: #fff; line-height: 1.2; resize: none; overflow: hidden;
    align-content: center;
  }
`;

/** Whether an element shows a text of its own. */
export const takesText = ({ type, text }: HudElement) =>
  ['text', 'button', 'checkbox', 'bar', 'input'].includes(type) ||
  (text !== '' && !['select', 'radio', 'scroll', 'list'].includes(type));

/** A field over an element, in which its text is typed where it stands. */
export class Typing {
  #open?: { readonly id: string; readonly field: HTMLTextAreaElement };

  constructor(private readonly hud: EditedHud) {
    const { tool } = hud;
    tool.style(styles);
    const only = () => hud.selected.filter(({ element }, _, all) => all.length === 1 && takesText(element))[0];
    tool.command({
      name: 'hud.type',
      label: 'Type its text in place',
      keys: 'Enter',
      when: () => tool.isActive && only() !== undefined,
      run: () => this.start(only()?.id ?? ''),
    });
  }

  start(id: string): void {
    const { tool } = this.hud;
    const element = tool.document.get(hudElementKind, id);
    if (!element || !tool.mayChange(hudElementKind, id, ['text'])) return;
    this.end();
    tool.selection.set([elementItem(id)]);
    const field = setAttributes(el('textarea', 'hud-typing'), {
      'aria-label': `Text of ${element.name}`,
      maxlength: 2000,
    });
    field.value = element.text;
    field.addEventListener('keydown', (event) => {
      if (isForComposing(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.stopPropagation();
      if (event.key === 'Enter' && event.shiftKey) return;
      event.preventDefault();
      this.end({ keeps: event.key === 'Enter' });
    });
    for (const name of ['pointerdown', 'dblclick']) field.addEventListener(name, (event) => event.stopPropagation());
    field.addEventListener('input', () => this.refresh());
    field.addEventListener('blur', () => this.end());
    this.#open = { id, field };
    tool.stage.append(field);
    this.refresh();
    field.focus({ preventScroll: true });
    field.select();
  }

  /** Keeps the field on its element, in its font. */
  refresh(): void {
    if (!this.#open) return;
    const { runtime, lens, tool } = this.hud;
    const { id, field } = this.#open;
    const [shown] = runtime.find(id);
    if (!shown || tool.isPlaying) {
      this.end();
      return;
    }
    const { font, type, anchor } = shown.element;
    const size = font.size * shown.place.scale * shown.enlargement * lens.framing.zoom * lens.pageScale[1];
    const own = type === 'text' ? anchorPoint(anchor)[0] : type === 'checkbox' || type === 'input' ? 0 : 0.5;
    Object.assign(field.style, lens.placer()(shown.bounds), {
      fontFamily: runtime.assets.font(font.family) ?? runtime.assets.font() ?? theme.font,
      fontSize: `${Math.max(size, 12)}px`,
      fontWeight: font.bold ? 'bold' : 'normal',
      textAlign: font.align === 'auto' ? ['left', 'center', 'right'][own * 2] : font.align,
    });
    if (field.scrollHeight > field.clientHeight) field.style.height = `${field.scrollHeight}px`;
  }

  end({ keeps = true } = {}): void {
    if (!this.#open) return;
    const { tool } = this.hud;
    const { id, field } = this.#open;
    this.#open = undefined;
    // So that the editor's keys go on working.
    if (field.matches(':focus')) tool.stage.parentElement?.focus({ preventScroll: true });
    field.remove();
    const before = tool.document.get(hudElementKind, id)?.text ?? field.value;
    if (keeps && field.value !== before)
      tool.edit('Change text', (tx) => tx.set(hudElementKind, id, ['text'], field.value));
  }
}
