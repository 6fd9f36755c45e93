import type { Action, ToolContext } from 'midplay/editor/shell';
import { el, setText } from 'midplay/editor/widgets';
import { toHex } from '../color-spaces';
import type { ChosenKeys } from './chosen-keys';
import { cssColorToHex } from './colors';

const icon = 'M8.5 4l3.5 3.5M9.3 4.8l2.2-2.2a1.35 1.35 0 0 1 1.9 1.9l-2.2 2.2M9.3 4.8L3.3 10.8 2.5 13.5l2.7-.8 6-6';

/** Chromium's, which sees the whole screen. */
interface ScreenDropper {
  open(): Promise<{ sRGBHex: string }>;
}

const cancels = new WeakMap<ToolContext, () => void>();

/** Holds the game's picture still, until a click takes a colour from it. A press elsewhere or Escape gives none. */
function pickFrom(tool: ToolContext, picture: HTMLCanvasElement): Promise<string | undefined> {
  const chip = el('span');
  const caption = el('div', '', 'Click a colour');
  const loupe = el('output', 'card', chip, caption);
  const layer = el('div', 'eyedropper', picture, loupe);
  const { left, top, width, height } = tool.canvas.getBoundingClientRect();
  Object.assign(layer.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  loupe.hidden = true;
  // Beside the stage, which shows only while its tool is the active one.
  tool.stage.parentElement?.append(layer);

  function colorUnder({ clientX, clientY }: PointerEvent): string | undefined {
    const x = ((clientX - left) / width) * picture.width;
    const y = ((clientY - top) / height) * picture.height;
    const [r = 0, g = 0, b = 0, a = 0] = picture.getContext('2d')?.getImageData(x, y, 1, 1).data ?? [];
    return a > 0 ? toHex([r / 255, g / 255, b / 255, 1]) : undefined;
  }
  layer.addEventListener('pointermove', (event) => {
    event.stopPropagation();
    const color = colorUnder(event);
    Object.assign(loupe, { hidden: false }).style.cssText = `left: ${event.clientX}px; top: ${event.clientY}px`;
    chip.style.background = color ?? '';
    setText(caption, color ?? 'The game draws nothing here');
  });

  const listening = new AbortController();
  const early = { capture: true, signal: listening.signal };
  const page = layer.ownerDocument.defaultView;
  return new Promise<string | undefined>((resolve) => {
    const press = (event: PointerEvent) => {
      if (!event.composedPath().includes(layer)) return resolve(undefined);
      // Or it would select what is under it.
      event.stopImmediatePropagation();
      resolve(event.button === 0 ? colorUnder(event) : undefined);
    };
    page?.addEventListener('pointerdown', press, early);
    page?.addEventListener('resize', () => resolve(undefined), early);
    cancels.set(tool, () => resolve(undefined));
  }).finally(() => {
    cancels.delete(tool);
    listening.abort();
    layer.remove();
  });
}

/** What puts the eyedropper away, while it is out. */
export const cancelOfEyedropper = (tool: ToolContext): (() => void) | undefined => cancels.get(tool);

/** Give the chosen keys a colour from the game's picture, or from the screen. They keep their alpha. */
export function eyedropperActions(tool: ToolContext, chosen: ChosenKeys): Action[] {
  const Dropper: (new () => ScreenDropper) | undefined = Reflect.get(globalThis, 'EyeDropper');
  const give = (color?: string) => color && chosen.recolour('Pick colour', (own) => color + own.slice(7));
  return [
    {
      label: 'Eyedropper',
      icon,
      hint: 'Take a colour from the game’s picture',
      pressed: () => cancels.has(tool),
      async run() {
        const picture = await tool.photograph();
        cancelOfEyedropper(tool)?.();
        const picking = pickFrom(tool, picture);
        tool.refresh();
        give(await picking);
        tool.refresh();
      },
    },
    {
      label: 'Screen',
      hint: 'Take a colour from anywhere on the screen',
      disabled: () =>
        !Dropper && 'This browser lets a page see only its own picture. Use the eyedropper, or paste a colour.',
      async run() {
        // It rejects when Escape is pressed.
        const picked = Dropper && (await new Dropper().open().catch(() => undefined));
        give(picked && cssColorToHex(picked.sRGBHex)?.slice(0, 7));
      },
    },
  ];
}
