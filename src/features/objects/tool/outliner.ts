import type { ListOptions, Outline, Row, ToolContext } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import type { Object3D } from 'three';
import { objectKind } from '../kind';
import { memoize } from '../memo';
import type { Items } from './items';
import { hintOf } from './names';

const lightIcon = 'M6 11.5C6 9.5 3.8 9 3.8 6.2a4.2 4.2 0 0 1 8.4 0C12.2 9 10 9.5 10 11.5zM6.5 14h3';
const groupIcon = 'M2 12.5v-9h4l1.5 2H14v7z';

function iconOf(object: Object3D): string {
  if ('isLight' in object) return lightIcon;
  if ('isCamera' in object) return icons.camera;
  return 'isScene' in object ? icons.level : 'geometry' in object ? icons.local : groupIcon;
}

/** The scene as a tree. While bullets come and go it keeps its rows, and catches up at a lull, a pause or a pick. */
export function createOutline(tool: ToolContext, items: Items): Outline {
  const { view } = items;
  const { index } = view;
  const versionAtPick = memoize(
    () => [tool.selection.items],
    () => index.version,
  );
  const labels = memoize(
    () => [view.revision],
    () => [...view.edited.keys()].flatMap((id) => tool.document.get(objectKind, id)?.label ?? []).join('\n'),
  );
  const inputs = () => [Math.max(view.settled.value, versionAtPick()), view.deletions, labels()];

  /** An object that this user may not change gives way to those inside it that they may. */
  function rowsOf(objects: readonly Object3D[]): Row[] {
    const listed = objects.filter((object) => index.entries.has(object));
    const details = detailsOf(items, listed);
    return listed.flatMap((object, at) => {
      if (items.isDeleted(object)) return [];
      const item = items.of(object);
      const children = rowsOf(object.children);
      return item
        ? [{ item, label: items.nameOf(object), detail: details[at], icon: iconOf(object), children }]
        : children;
    });
  }

  return {
    label: 'Objects',
    icon: icons.local,
    rename: ({ id }, label) => tool.edit('Rename', (tx) => tx.set(objectKind, id, ['label'], label)),
    watch: inputs,
    rows: memoize(inputs, () => {
      const { scene } = index;
      const item = items.of(scene);
      const own = item ? [{ item, label: items.nameOf(scene), icon: iconOf(scene), detail: 'fog, background' }] : [];
      return Object.freeze([...own, ...rowsOf(scene.children)]);
    }),
  };
}

/** Siblings of one name are numbered. */
function detailsOf(items: Items, siblings: readonly Object3D[]): string[] {
  const counts = new Map<string, number>();
  const numbered = siblings.map((object) => {
    const name = items.nameOf(object);
    const number = (counts.get(name) ?? 0) + 1;
    counts.set(name, number);
    return { object, name, number };
  });
  return numbered.map(({ object, name, number }) =>
    [hintOf(object), counts.get(name) !== 1 && number].filter(Boolean).join(' · '),
  );
}

export function createDeletedList(items: Items): ListOptions {
  return {
    label: 'Deleted objects',
    empty: 'Nothing is deleted.',
    height: 4,
    rows: () =>
      [...items.view.deleted].map(({ id, object }) => ({
        item: { kind: objectKind, id },
        label: items.nameOf(object),
        detail: hintOf(object),
        icon: icons.delete,
      })),
  };
}
