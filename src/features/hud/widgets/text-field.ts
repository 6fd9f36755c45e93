import { Input } from '@pixi/ui';
import { Container, EventBoundary, FederatedPointerEvent, Graphics, Text } from 'pixi.js';
import { fillText, isEnabled } from '../state/values';
import { lettering, writeLabel } from './label';
import { offTicker } from './off-ticker';
import { type Box, hasPage, type MakeWidget, theme } from './widget';

const keepFromGame = (event: Event) => event.stopPropagation();

/** An Input that the HUD starts and stops, since its own clicks never reach it and it knows of no focus by keys. */
class HeldInput extends Input {
  get isEditing(): boolean {
    return this.editing;
  }

  start(): void {
    // Input clicks its own field, to bring up a phone's keyboard.
    window.addEventListener('click', keepFromGame, { capture: true });
    this._startEditing();
    window.removeEventListener('click', keepFromGame, { capture: true });
    // Releases of keys go on to the game, so that none sticks.
    for (const name of ['keydown', 'keypress', 'pointerdown', 'mousedown', 'touchstart', 'click'])
      this.input?.addEventListener(name, keepFromGame);
    if (this.input && !('syncSelection' in Input.prototype)) this.#mirror(this.input);
  }

  /** Shows as much of the end of a text as fits, for one that is spelt a letter at a time. */
  showEnd(text: string, room: number): void {
    const letters = [...`${text}▏`];
    this.value = letters.join('');
    for (let from = 1; from < letters.length && (this.inputField?.width ?? 0) > room; from++)
      this.value = `…${letters.slice(from).join('')}`;
  }

  /** Before @pixi/ui 2.4, Input spells out key presses, and so loses accents, input methods and a phone's keys. */
  #mirror(field: HTMLInputElement): void {
    field.value = this.value;
    field.maxLength = this.options.maxLength ?? -1;
    function hear(name: 'keydown' | 'paste' | 'input', listener?: (event: Event) => void): void {
      const instead = (event: Event) => {
        event.stopImmediatePropagation();
        listener?.(event);
      };
      field.addEventListener(name, instead, { capture: true });
    }
    // Its caret is always drawn at the end.
    hear(
      'keydown',
      (event) => event instanceof KeyboardEvent && /^(ArrowLeft|Home)$/.test(event.key) && event.preventDefault(),
    );
    hear('paste');
    hear('input', () => {
      this.value = field.value;
      this.onChange.emit(field.value);
    });
  }

  stop(): void {
    this.stopEditing();
  }
}

const pointerEvents = { press: 'pointerdown', move: 'globalpointermove', release: 'pointerup' } as const;

/** Input draws its whole line on one texture, however long. */
const largestLetters = 128;

/** A tag on the field's top edge, of what a gamepad's arrows do. It has no words, so it needs no translation. */
function spellingHint({ width, scale }: Box): Container {
  const style = { fontFamily: theme.font, fontSize: Math.max(20 * scale, 10), fill: '#ffffff' };
  const text = new Text({ text: '▲▼ A–Z    ◀ −    ▶ +', style, anchor: { x: 1, y: 0.5 } });
  const air = style.fontSize / 2;
  const plate = new Graphics()
    .roundRect(-text.width - air, -air * 1.5, text.width + 2 * air, air * 3, air)
    .fill(theme.menu);
  return new Container({ children: [plate, text], x: width - 3 * air, y: -air, visible: false });
}

/** A line of text that the player writes, over a button's face. The element's own text shows while it is empty. */
export const textField: MakeWidget = (element, box, resources) => {
  const { width, height } = box;
  const margin = Math.min(height / 3, width / 4);
  const written = () => String(resources.read(element.value ?? '') ?? '').slice(0, element.maxLength);
  const words = () => fillText(element.text, resources.read);
  const prompt = writeLabel(element, box, resources, { words, left: margin, right: margin, across: 0 });
  const view = new Container({ children: [prompt.view] });
  if (!hasPage() || width < 1 || height < 1) return { view, refresh: prompt.refresh };

  const textStyle = lettering(element, box, resources, largestLetters);
  const { made: input, step } = offTicker(
    () =>
      new HeldInput({
        bg: new Graphics().rect(0, 0, width, height).fill('#00000000'),
        textStyle,
        placeholder: '',
        maxLength: element.maxLength,
        align: element.font.align === 'auto' ? 'left' : element.font.align,
        padding: [0, margin],
        addMask: true,
      }),
  );
  const hint = spellingHint(box);
  view.addChild(input, hint);

  let isTyped = false;
  input.onChange.connect((text) => {
    prompt.view.visible = text === '';
    resources.onType(text);
  });
  input.onEnter.connect(() => isTyped && resources.onType(undefined));
  return {
    view,
    overflows: prompt.overflows,
    refresh(touch) {
      isTyped = touch.isOpen && !touch.isSpelling;
      if (!isTyped) input.stop();
      // While it is typed in, the text is the player's, whatever the game makes of it.
      hint.visible = touch.isOpen && touch.isSpelling;
      if (hint.visible) input.showEnd(written(), width - 2 * margin);
      else if (!input.isEditing && input.value !== written()) input.value = written();
      if (isTyped && !input.isEditing) input.start();
      prompt.refresh?.(touch);
      prompt.view.alpha *= 0.5;
      prompt.view.visible = input.value === '';
      input.alpha = isEnabled(element, resources.read) ? 1 : 0.45;
    },
    point(x, y, stage) {
      const event = new FederatedPointerEvent(new EventBoundary(input));
      event.global.set(x, y);
      input.emit(pointerEvents[stage], Object.assign(event, { isPrimary: true, button: 0 }));
    },
    tick(seconds) {
      step(seconds);
      return input.isEditing;
    },
    release() {
      isTyped = false;
      input.stop();
    },
  };
};
