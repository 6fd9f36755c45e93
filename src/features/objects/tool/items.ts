import type { Object3D } from 'three';
import type { Item } from '../../../editor/selection';
import type { ToolContext } from '../../../editor/tool';
import { objectKind } from '../kind';
import type { SceneIndex } from '../scene-index';

/** The way between the game's objects and the shared selection. */
export class Items {
  constructor(
    private readonly tool: ToolContext,
    readonly index: SceneIndex,
  ) {}

  /** One of several with the same identity can still be selected, to be told so, by a `part` that is never stored. */
  of(object: Object3D): Item | undefined {
    const id = this.index.idOf(object);
    if (id === undefined || !this.tool.mayChange(objectKind, id)) return undefined;
    return { kind: objectKind, id, part: this.index.only(id) ? undefined : String(object.id) };
  }

  objectOf({ id, part }: Item): Object3D | undefined {
    return part === undefined ? this.index.only(id) : [...this.index.all(id)].find((twin) => String(twin.id) === part);
  }

  /** The id that an object's edits are stored under, if it can have any. */
  recordOf(object: Object3D): string | undefined {
    const item = this.of(object);
    return item?.part === undefined ? item?.id : undefined;
  }

  /** The one chosen last comes first. */
  get selected(): Object3D[] {
    const items = this.tool.selection.items.filter(({ kind }) => kind === objectKind);
    return items.flatMap((item) => this.objectOf(item) ?? []).reverse();
  }

  /** Whether neither it nor anything that holds it is locked. */
  isFree(object: Object3D | null): boolean {
    const id = object ? this.index.idOf(object) : undefined;
    return (
      id === undefined ||
      (!this.tool.selection.isLocked({ kind: objectKind, id }) && this.isFree(object?.parent ?? null))
    );
  }
}

export const nameOf = (object: Object3D): string => object.name || object.type;
