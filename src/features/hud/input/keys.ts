import type { Controls } from './controls';
import type { Listen } from './listen';
import type { Menu, MenuCommand } from './menu';
import type { InputTarget } from './target';

const keys: Partial<Record<string, MenuCommand>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Tab: 'next',
  Enter: 'accept',
  NumpadEnter: 'accept',
  Space: 'accept',
  Escape: 'back',
};

/** While a text is typed, the other keys are the text's. */
const endsTyping = new Set<MenuCommand>(['up', 'down', 'next', 'previous', 'accept', 'back']);

/** A key that a menu uses doesn't reach the game. Its release does, so that no key sticks. */
export function listenToKeys(listen: Listen, hud: InputTarget, menu: Menu, controls: Controls): void {
  /** A letter on a modal scene's text field starts the typing, in time for the browser to write it there. */
  function startTyping({ key, code }: KeyboardEvent): boolean {
    const { focused } = hud.touched;
    const isLetter = [...key].length === 1 && code !== 'Space';
    if (!isLetter || focused?.element.type !== 'input' || !menu.scene?.scene.modal) return false;
    controls.activate(focused);
    return true;
  }

  function press(event: KeyboardEvent) {
    const command = event.shiftKey && event.code === 'Tab' ? 'previous' : (keys[event.key] ?? keys[event.code]);
    const [target] = event.composedPath();
    const isPagesOwn = target instanceof Element && target.matches('input, select, textarea, button, a, :read-write');
    const isTyping = hud.touched.open?.element.type === 'input' && !hud.touched.isSpelling;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (isTyping ? !command || !endsTyping.has(command) || event.code === 'Space' : isPagesOwn) return;
    if (!command && startTyping(event)) event.stopImmediatePropagation();
    if (!command || !menu.command(command, { isRepeat: event.repeat })) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  listen('keydown', press, { capture: true });
}
