import type { Outline, Row, ToolContext } from 'midplay/editor/shell';
import type { Container } from 'pixi.js';
import { memoize } from '../../memo';
import { stageObjectKind } from '../../pixi/kind';
import { isText, isTextured } from '../../pixi/sorts';
import { contentOf, type Items } from './items';

export const stageIcon = 'M8 2l6 3.2-6 3.2-6-3.2zM2 8l6 3.2L14 8M2 10.8L8 14l6-3.2';

function iconOf(object: Container): string {
  if (isText(object)) return 'M3.5 5V3h9v2M8 3v10M6 13h4';
  if (isTextured(object)) return 'M2.5 3h11v10h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3M10.5 6h.01';
  return object.renderPipeId ? 'M2.5 7.5h6v6h-6zM6.2 5.5a3.7 3.7 0 1 1 4.3 4.3' : 'M2 12.5v-9h4l1.5 2H14v7z';
}

/** For an object that its name says little of: the first thing that it shows. */
function hintOf(object: Container, depth = 3): string {
  const inner = depth > 0 ? object.children.slice(0, 8).map((child) => hintOf(child, depth - 1)) : [];
  return contentOf(object) || (inner.find((hint) => hint.startsWith('“')) ?? inner.find(Boolean) ?? '');
}

/** The stage as a tree. While bullets come and go it keeps its rows, and catches up at a lull, a pause or a pick. */
export function createOutline(tool: ToolContext, items: Items): Outline {
  const { view } = items;
  const { index } = view;
  const versionAtPick = memoize(
    () => [tool.selection.items],
    () => index.version,
  );
  /** What the records add to the rows. A drag changes none of it. */
  const marks = memoize(
    () => [view.revision],
    () =>
      [...view.edited.values()]
        .flatMap(({ ids }) => [...ids])
        .flatMap((id) => {
          const { name, visible, order, texture } = items.recordOf(id);
          return [name, visible, order, texture].some((field) => field !== undefined)
            ? [id, name, visible, order, texture]
            : [];
        })
        .join(),
  );
  const inputs = () => [Math.max(view.settled.value, versionAtPick()), marks()];

  /** An object that this user may not change gives way to those inside it that they may. */
  function rowsOf(objects: readonly Container[]): Row[] {
    const counts = new Map<string, number>();
    const listed = objects
      .filter((object) => index.entries.has(object))
      .map((object) => {
        const item = items.of(object);
        const label = items.nameOf(object);
        const number = (counts.get(label) ?? 0) + 1;
        counts.set(label, number);
        return { object, item, label, number };
      });
    return listed.flatMap(({ object, item, label, number }) => {
      const children = rowsOf(object.children);
      if (!item) return children;
      const details = [
        items.recordOf(item.id).visible === false && 'hidden',
        label === 'Container' ? hintOf(object) : isText(object) && contentOf(object) !== label && contentOf(object),
        counts.get(label) !== 1 && number,
      ];
      return [{ item, label, detail: details.filter(Boolean).join(' · '), icon: iconOf(object), children }];
    });
  }

  return {
    label: 'Stage',
    icon: stageIcon,
    rename: ({ id }, name) => tool.edit('Rename', (tx) => tx.set(stageObjectKind, id, ['name'], name)),
    watch: inputs,
    rows: memoize(inputs, () => Object.freeze(rowsOf(items.stage.children))),
  };
}
