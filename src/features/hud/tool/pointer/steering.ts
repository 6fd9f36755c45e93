import type { Command } from 'midplay/editor/shell';
import { followDrag, followWheel, icons } from 'midplay/editor/widgets';
import { hudElementKind } from '../../kind';
import { type EditedHud, elementItem } from '../edited-hud';
import { enclosing } from '../edits/fit';

const glass = 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.3 10.3L14 14M5 7h4';

/** Zooms and pans the previewed screen. Call it before anything else listens on the stage. Returns its commands. */
export function addSteering(hud: EditedHud): Command[] {
  const { tool, lens, runtime } = hud;
  const { stage, selection } = tool;
  const holdsPanKey = tool.hold({ name: 'hud.pan', label: 'Pan by dragging, while held', keys: 'Space' });

  // The wheel scrolls a scroll box or a list that is being worked on, so that all of it can be reached.
  function scroll(event: WheelEvent) {
    const isWorkedOn = (id: string) =>
      selection.has(elementItem(id)) ||
      selection.ids(hudElementKind).some((chosen) => runtime.find(chosen)[0]?.scrolledBy?.id === id);
    const boxes = event.ctrlKey ? [] : hud.drawn.filter(({ scroller }) => scroller?.overflows);
    const { scroller } = boxes.findLast((box) => box.isAt(...lens.locate(event)) && isWorkedOn(box.id)) ?? {};
    if (!scroller) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const { deltaMode, deltaX, deltaY } = event;
    scroller.scrollTo(scroller.offset + (deltaX + deltaY) * (deltaMode ? 32 : 1));
    runtime.scrolled();
    tool.refresh();
  }
  stage.addEventListener('wheel', scroll, { passive: false });
  followWheel(stage, { zoom: (factor, at) => lens.zoomBy(factor, at), pan: (x, y) => lens.pan(x, y) });

  stage.addEventListener('pointerdown', (press) => {
    if (press.button !== 1 && !(press.button === 0 && holdsPanKey())) return;
    press.preventDefault();
    press.stopImmediatePropagation();
    let last = { x: 0, y: 0 };
    followDrag(stage, press, {
      move(_, [x, y]) {
        lens.pan(x - last.x, y - last.y);
        last = { x, y };
      },
    });
  });
  tool.onUpdate(() => {
    stage.style.cursor = holdsPanKey() ? 'grab' : '';
  });

  const chosen = () => hud.selected.flatMap(({ id }) => runtime.find(id)[0]?.bounds ?? []);
  const fit = () => lens.setFits(true);
  const commands: Command[] = [
    {
      name: 'hud.zoomOut',
      label: 'Zoom out',
      icon: glass,
      keys: ['Minus', 'NumpadSubtract'],
      run: () => lens.zoomBy(1 / Math.SQRT2),
    },
    {
      name: 'hud.zoomIn',
      label: 'Zoom in',
      icon: `${glass}M7 5v4`,
      keys: ['Equal', 'NumpadAdd'],
      run: () => lens.zoomBy(Math.SQRT2),
    },
    {
      name: 'hud.trueSize',
      label: 'Zoom to 100%',
      icon: 'M2.5 5.5L4.5 4v8M8 6.5v.1M8 10v.1M11 5.5L13 4v8',
      keys: 'Digit1',
      run: () => lens.zoomBy(1 / lens.framing.zoom),
    },
    {
      name: 'hud.fit',
      label: 'Fit the screen',
      icon: 'M1.5 3h13v10h-13zM5 6.5h6v3H5z',
      keys: ['Digit0', 'Home'],
      pressed: () => lens.fits,
      run: fit,
    },
    {
      name: 'hud.frame',
      label: 'Zoom to the selection',
      icon: icons.frame,
      keys: 'KeyF',
      run: () => (chosen().length > 0 ? lens.frame(enclosing(chosen())) : fit()),
    },
  ];
  return commands.map(tool.command);
}
