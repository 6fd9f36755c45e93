import { Input } from '@pixi/ui';
import { Container, EventBoundary, FederatedPointerEvent, Graphics, Text } from 'pixi.js';
import { fillText, isEnabled } from '../state/values';
import { lettering, writeLabel } from './label';
import { offTicker } from './off-ticker';
import { hasPage, type MakeWidget, theme } from './widget';

/** An Input that the HUD starts and stops, since its own clicks never reach it and it knows of no focus by keys. */
class HeldInput extends Input {
  get isEditing(): boolean {
    return this.editing;
  }

  start(): void {
    this._startEditing();
    // What is typed here isn't meant for the game. Releases go on to it, so that no key sticks.
    for (const name of ['keydown', 'keypress', 'click'])
      this.input?.addEventListener(name, (event) => event.stopPropagation());
  }

  stop(): void {
    this.stopEditing();
  }
}

const pointerEvents = { press: 'pointerdown', move: 'globalpointermove', release: 'pointerup' } as const;

/** Input draws its whole line on one texture, however long. */
const largestLetters = 128;

/** What a gamepad's arrows do to a text. It has no words, so it needs no translation. */
const spellingHint = '▲▼ A–Z     ◀ −     ▶ +';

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
  const hint = new Text({
    text: spellingHint,
    style: { fontFamily: theme.font, fontSize: Math.max(textStyle.fontSize * 0.55, 9), fill: element.font.color },
    anchor: { x: 1, y: 0.5 },
    position: { x: width - margin, y: height / 2 },
    alpha: 0.7,
    visible: false,
  });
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
      if (!input.isEditing && input.value !== written()) input.value = written();
      if (isTyped && !input.isEditing) input.start();
      prompt.refresh?.(touch);
      prompt.view.alpha *= 0.5;
      prompt.view.visible = input.value === '';
      hint.visible = touch.isOpen && touch.isSpelling;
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
