import { type Drag, followDrag } from 'midplay/editor/widgets';
import type { Rect } from '../../layout/placement';
import { ancestorsOf, type Branch } from '../../layout/tree';
import { type EditedHud, elementItem, sceneItem } from '../edited-hud';
import { encloses, enclosing } from '../edits/fit';
import { handles, type Pointing } from '../marks/mark';
import { transform } from './transforms';
import { type Typing, takesText } from './typing';

const isBackdrop = ({ element }: Pick<Branch, 'element'>) => element.stretch === 'screen';

/** Picks, moves, resizes and turns elements on the screen itself. Returns what the pointer is up to, kept current. */
export function followPointer(hud: EditedHud, typing: Typing): Pointing {
  const { tool, lens } = hud;
  const { stage, selection } = tool;
  const pointing: Pointing = {};

  const isSelected = ({ id }: Branch) => selection.has(elementItem(id));

  /** What is under the pointer, from the outermost that the selection hasn't gone into to the innermost. */
  function pick(event: MouseEvent): Branch[] {
    const [x, y] = lens.locate(event);
    const under = hud.drawn.filter((shown) => shown.isAt(x, y) && !hud.isLocked(shown));
    // A group has no picture, so whatever shows through it comes first.
    const found = under.findLast((shown) => shown.element.type !== 'group' && !isBackdrop(shown)) ?? under.at(-1);
    const top = hud.trees.branches.get(found?.id ?? '');
    if (!top) return [];
    const entered = new Set(hud.selected.flatMap(ancestorsOf).map(({ id }) => id));
    const isOpen = (branch: Branch) => !entered.has(branch.id) && !hud.isLocked(branch) && !isBackdrop(branch);
    return [...ancestorsOf(top).filter(isOpen), top];
  }

  function marquee(press: PointerEvent, backdrop?: Branch): Drag {
    const before = press.shiftKey ? selection.items : [];
    function corner(event: MouseEvent): Rect {
      const [x, y] = lens.locate(event);
      return { x, y, width: 0, height: 0 };
    }
    const end = () => {
      pointing.marquee = undefined;
    };
    return {
      drop: end,
      abort: end,
      click(event) {
        // A plain click is the way to the scene's own settings, so it takes Shift to reach the world behind.
        const behind = press.shiftKey && !backdrop ? tool.pickInWorld(event) : undefined;
        if (behind) selection.toggle(behind);
        else selection.set(backdrop ? [elementItem(backdrop.id)] : hud.scene ? [sceneItem(hud.scene)] : []);
      },
      move(event) {
        const box = enclosing([corner(press), corner(event)]);
        const caught = new Set(hud.drawn.filter((shown) => encloses(box, shown.bounds) && !hud.isLocked(shown)));
        const outermost = [...caught].filter(({ parent }) => !parent || !caught.has(parent));
        pointing.marquee = box;
        selection.set([...before, ...[...new Set(outermost.map(({ id }) => id))].map(elementItem)]);
        tool.refresh();
      },
    };
  }

  function dragFor(press: PointerEvent): Drag {
    const name = press.target instanceof HTMLElement ? press.target.dataset.handle : undefined;
    const grip = name === 'turn' ? name : handles.get(name ?? '');
    if (grip) return transform(hud, press, pointing, grip);
    const [target, inner] = pick(press);
    if (!target || isBackdrop(target)) return marquee(press, target);
    if (press.shiftKey || press.ctrlKey || press.metaKey) {
      const others = hud.selected.filter(({ id }) => id !== target.id);
      const click = () =>
        selection.set([...others, ...(isSelected(target) ? [] : [target])].map(({ id }) => elementItem(id)));
      return { ...(isSelected(target) && transform(hud, press, pointing)), click };
    }
    const next = isSelected(target) && hud.selected.length === 1 ? (inner ?? target) : target;
    if (!isSelected(target)) selection.set([elementItem(target.id)]);
    return { ...transform(hud, press, pointing), click: () => selection.set([elementItem(next.id)]) };
  }

  stage.addEventListener('pointerdown', (press) => {
    // The right-click menu is for what it is opened on.
    const [under] = press.button === 2 ? pick(press) : [];
    if (under && !isSelected(under)) selection.set([elementItem(under.id)]);
    if (press.button !== 0 || press.altKey) return;
    press.stopPropagation();
    pointing.hovered = undefined;
    followDrag(stage, press, dragFor(press));
  });
  stage.addEventListener('dblclick', (event) => {
    const innermost = pick(event).at(-1);
    event.stopPropagation();
    if (innermost && takesText(innermost.element)) typing.start(innermost.id);
  });
  function hover(hovered?: string) {
    if (hovered !== pointing.hovered) tool.refresh();
    pointing.hovered = hovered;
  }
  stage.addEventListener('pointermove', (event) => hover(event.buttons ? undefined : pick(event)[0]?.id));
  stage.addEventListener('pointerleave', () => hover());
  return pointing;
}
