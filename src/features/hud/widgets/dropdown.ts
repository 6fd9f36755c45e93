import { FancyButton, Select } from '@pixi/ui';
import { Container, Graphics } from 'pixi.js';
import type { HudElement } from '../kind';
import type { OptionList } from '../layout/option-list';
import { fillText } from '../state/values';
import { lettering, writeLabel } from './label';
import { offTicker } from './off-ticker';
import { obedient, scrollThumb } from './scroll-box';
import { surface } from './surface';
import { type Box, type MakeWidget, type Resources, theme } from './widget';

/** A Select that shows only its options, and is worked by the HUD's pointer and keys. */
class OpenSelect extends Select {
  get buttons(): FancyButton[] {
    return (this.scrollBox?.items ?? []).flatMap((item) => (item instanceof FancyButton ? item : []));
  }

  start(): void {
    this.open();
    if (this.closeButton) this.closeButton.visible = false;
    if (this.scrollBox) this.scrollBox.y = 0;
  }

  scrollTo(offset: number): void {
    if (this.scrollBox) this.scrollBox.scrollY = -offset;
  }
}

/** The options of an open dropdown. They are drawn over every scene, where no scroll box cuts them off. */
function openOptions(element: HudElement, list: OptionList, { scale, resolution }: Box, resources: Resources) {
  const { x, y, width, height } = list.rect;
  const box = { width, height, scale, resolution };
  const { borderColor = '#ffffff73', track, hoverLook } = element;
  const paint = { ...element, texture: undefined, color: theme.menu, borderColor, ...track };
  const textStyle = lettering(element, box, resources, list.rowHeight);
  // Select shrinks an option to fit, and would make a texture of any length to do so.
  const mostLetters = Math.ceil((4 * width) / textStyle.fontSize);
  const radius = Math.min(element.radius * scale, list.rowHeight / 2);
  const { made: select, step } = offTicker(
    () =>
      new OpenSelect({
        closedBG: new Graphics().rect(0, 0, width, list.rowHeight).fill('#00000000'),
        openBG: surface(paint, box, resources),
        textStyle,
        items: {
          items: element.options.map((option) => option.slice(0, mostLetters) || ' '),
          backgroundColor: '#00000000',
          hoverColor: hoverLook.color ?? theme.accent,
          height: list.rowHeight,
          width,
          radius,
          textStyle,
        },
        scrollBox: { ...obedient, width, height, radius },
      }),
  );
  select.start();
  const { buttons } = select;
  const shadow = new Graphics();
  for (const spread of [3, 7, 12].map((pixels) => pixels * scale))
    shadow.roundRect(-spread, -spread / 2, width + 2 * spread, height + 2 * spread, radius + spread).fill('#00000033');
  const thumb = scrollThumb(list.scroller, box);
  const view = resources.popups.addChild(new Container({ x, y, children: [shadow, select, thumb.view] }));
  return {
    list,
    highlight(index?: number) {
      for (const [each, button] of buttons.entries()) button.setState(each === index ? 'hover' : 'default');
    },
    tick() {
      select.scrollTo(list.scroller.offset);
      step(0);
      for (const [index, button] of buttons.entries()) button.renderable = list.isInView(index);
      thumb.place();
    },
    close() {
      // Its scroll box would only let go of them.
      for (const each of [...buttons, view]) each.destroy({ children: true, context: true, style: true });
    },
  };
}

/**
 * The chosen option and an arrow, over a button's face. Select draws only the open list: its own closed face has no
 * looks, and can't be set to an option.
 */
export const dropdown: MakeWidget = (element, box, resources) => {
  const { width, height } = box;
  const label = writeLabel(element, box, resources, {
    words: () => element.options[resources.chosen()] ?? fillText(element.text, resources.read),
    left: height * 0.75,
    right: height * 0.75,
    across: 0.5,
  });
  const reach = height / 8;
  const arrow = new Graphics({ x: width - height * 0.45, y: height / 2 })
    .moveTo(-reach, -reach / 2)
    .lineTo(0, reach / 2)
    .lineTo(reach, -reach / 2)
    .stroke({ color: element.font.color, width: reach / 2.5, cap: 'round', join: 'round' });
  let open: ReturnType<typeof openOptions> | undefined;
  return {
    view: new Container({ children: [label.view, arrow] }),
    overflows: label.overflows,
    refresh(touch) {
      label.refresh?.(touch);
      arrow.alpha = label.view.alpha;
      arrow.scale.y = touch.isOpen ? -1 : 1;
      const list = resources.optionList();
      if (list !== open?.list) {
        open?.close();
        open = list && openOptions(element, list, box, resources);
      }
      open?.highlight(touch.option);
      open?.tick();
    },
    tick() {
      open?.tick();
      return false;
    },
    release: () => open?.close(),
  };
};
