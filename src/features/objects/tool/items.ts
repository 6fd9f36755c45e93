import type { Item, ToolContext } from 'midplay/editor/shell';
import type { Object3D } from 'three';
import { objectKind } from '../kind';
import type { ObjectsView } from '../view';
import { nameOf } from './names';

/** The way between the game's objects and the shared selection. */
export class Items {
  readonly kind = objectKind;
  readonly where = 'in the scene';

  constructor(
    private readonly tool: ToolContext,
    readonly view: ObjectsView,
  ) {}

  /** The id that an object's edits are stored under, if this user may make any. */
  idOf(object: Object3D): string | undefined {
    const { identities, index } = this.view;
    // A game lists what is moddable by path, even for an object that has no name.
    const ids = [identities.idOf(object), index.entries.get(object)?.path];
    return ids.find((id) => id !== undefined && this.tool.mayChange(objectKind, id) && identities.find(id) === object);
  }

  of(object: Object3D): Item | undefined {
    const id = this.idOf(object);
    return id === undefined ? undefined : { kind: objectKind, id };
  }

  objectOf({ id }: Pick<Item, 'id'>): Object3D | undefined {
    return this.view.identities.find(id);
  }

  objectsOf(items: readonly Item[]): Object3D[] {
    return items.flatMap((item) => (item.kind === objectKind && this.objectOf(item)) || []);
  }

  /** The one chosen last comes first. */
  get selected(): Object3D[] {
    return this.objectsOf(this.tool.selection.items).reverse();
  }

  /** What the outliner and messages call it. */
  nameOf(object: Object3D): string {
    const labels = this.view.editsOf(object).map(({ id }) => this.tool.document.get(objectKind, id)?.label);
    return labels.find(Boolean) ?? nameOf(object);
  }

  isDeleted(object: Object3D): boolean {
    return this.view.editsOf(object).some(({ isDeleted }) => isDeleted);
  }

  /** Whether neither it nor anything that holds it is locked. */
  isFree(object: Object3D | null): boolean {
    if (!object) return true;
    const id = this.view.identities.knownIdOf(object);
    return (id === undefined || !this.tool.selection.isLocked({ kind: objectKind, id })) && this.isFree(object.parent);
  }
}

/** Those that no other of them holds. */
export function outermost(objects: readonly Object3D[]): Object3D[] {
  const all = new Set(objects);
  const isHeld = ({ parent }: Object3D): boolean => Boolean(parent?.parent && (all.has(parent) || isHeld(parent)));
  return objects.filter((object) => !isHeld(object));
}

export const nodesOf = (object: Object3D): Object3D[] => object.getObjectsByProperty('isObject3D', true);
