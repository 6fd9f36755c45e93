import type { Document } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { useViewport } from 'midplay/editor/viewport';
import { propKind } from '../props/kind';
import type { Props } from '../props/props';
import type { PoseEditing } from './parents/pose-editing';
import { pickRecord } from './pick-record';
import { portraitOf } from './portrait';

/** For each editor, what registers the props again for each tool that edits them. */
const registrations = new WeakMap<Document, Set<() => void>>();

/** Lets props be picked, moved, copied and deleted, for as long as any tool that edits them runs. */
export function addPropBody(tool: ToolContext, props: Props, poses: PoseEditing): void {
  const all = registrations.get(tool.document) ?? new Set();
  const registerOwn = () => register(tool, props, poses);
  registrations.set(tool.document, all.add(registerOwn));
  // A kind has one body, which goes with whichever tool ends. This runs after that.
  tool.onDispose(() => {
    all.delete(registerOwn);
    for (const registerOther of all) registerOther();
  });
  registerOwn();
}

function register(tool: ToolContext, props: Props, poses: PoseEditing): void {
  tool.selectable(propKind, {
    ...poses.selectable,
    noun: 'prop',
    hide: (id, isHidden) => props.placements.hide(propKind, id, isHidden),
  });

  useViewport(tool).add(propKind, {
    ...poses.body,
    items: () => tool.ids(propKind).map((id) => ({ kind: propKind, id })),
    pick: (ray) => pickRecord(tool, props.placements, propKind, ray),
    bounds({ id }) {
      const { prefabs, root } = props.placements;
      const prop = tool.document.get(propKind, id);
      const box = prop && portraitOf(prefabs.get(prop.prefab) ?? prefabs.placeholder).bounds;
      return box && { box, matrix: props.poses.matrixOf(id)?.premultiply(root.matrixWorld) };
    },
  });
}
