import type { Object3D } from 'three';
import { icons } from '../../../editor/icons';
import type { ListOptions, Row } from '../../../editor/panel/types';
import { describeTwins } from '../scene-index';
import { type Items, nameOf } from './items';

const lightIcon = 'M6 11.5C6 9.5 3.8 9 3.8 6.2a4.2 4.2 0 0 1 8.4 0C12.2 9 10 9.5 10 11.5zM6.5 14h3';
const groupIcon = 'M2 12.5v-9h4l1.5 2H14v7z';

function iconOf(object: Object3D): string {
  if ('isLight' in object) return lightIcon;
  if ('isCamera' in object) return icons.camera;
  return 'isScene' in object ? icons.level : 'geometry' in object ? icons.local : groupIcon;
}

/** The scene as a tree. Its rows are kept until an object arrives or leaves. */
export function createOutliner(items: Items): ListOptions {
  const { index } = items;
  let kept: { version: number; rows: Row[] } | undefined;

  /** An object that this user may not change gives way to those inside it that they may. */
  function rowsOf(object: Object3D): Row[] {
    if (index.idOf(object) === undefined) return [];
    const item = items.of(object);
    const children = object.children.flatMap(rowsOf);
    if (!item) return children;
    const warning = item.part && describeTwins(item.id, index.all(item.id).size);
    const row = { item, label: nameOf(object), icon: iconOf(object), warning };
    return object === index.scene ? [{ ...row, detail: 'fog, background' }, ...children] : [{ ...row, children }];
  }

  return {
    label: 'Objects',
    empty: 'The scene holds nothing that can be changed here.',
    height: 9,
    watch: () => index.version,
    rows() {
      if (kept?.version !== index.version) kept = { version: index.version, rows: rowsOf(index.scene) };
      return kept.rows;
    },
  };
}
