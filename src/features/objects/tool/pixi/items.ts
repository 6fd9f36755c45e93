import type { Item, ToolContext } from 'midplay/editor/shell';
import type { Container } from 'pixi.js';
import { type StageEdit, stageObjectKind } from '../../pixi/kind';
import { isText, isTextured, labelOf, stemOf, typeOf } from '../../pixi/sorts';
import type { StageView } from '../../pixi/view';

/** What an object shows, in a word or two. */
export function contentOf(object: Container): string {
  if (object.destroyed) return '';
  if (isText(object)) return object.text && `“${object.text.replace(/\s+/g, ' ').slice(0, 40)}”`;
  return isTextured(object) ? stemOf(object.texture) : '';
}

/** Its label, or else its class in the game's code, unless a build has shortened that, or else what it shows. */
function ownNameOf(object: Container): string {
  const className = object.constructor.name.replace(/^_+|\$?\d+$/g, '');
  const isTelling = className.length > 3 && className !== typeOf(object);
  return labelOf(object) || (isTelling ? className : contentOf(object) || typeOf(object));
}

/** An object, and all that holds it, from the inside out. */
export const lineOf = (object: Container | null): Container[] => (object ? [object, ...lineOf(object.parent)] : []);

/** The way between the stage's objects and the shared selection. */
export class Items {
  readonly kind = stageObjectKind;
  readonly where = 'on the stage';

  constructor(
    readonly tool: ToolContext,
    readonly view: StageView,
  ) {}

  get stage(): Container {
    return this.view.index.root;
  }

  /** The id that an object's edits are stored under, if this user may make any. */
  idOf(object: Container): string | undefined {
    const { identities, index } = this.view;
    if (object === this.stage) return undefined;
    // A game lists what is moddable by path, even for an object that has no label.
    const ids = [identities.idOf(object), index.entries.get(object)?.path];
    return ids.find((id) => id !== undefined && this.tool.mayChange(this.kind, id) && identities.find(id) === object);
  }

  of(object: Container): Item | undefined {
    const id = this.idOf(object);
    return id === undefined ? undefined : { kind: this.kind, id };
  }

  objectOf({ id }: Pick<Item, 'id'>): Container | undefined {
    const object = this.view.identities.find(id);
    return object && this.view.index.holds(object) ? object : undefined;
  }

  objectsOf(items: readonly Item[]): Container[] {
    return items.flatMap((item) => (item.kind === this.kind && this.objectOf(item)) || []);
  }

  /** The one chosen last comes first. */
  get selected(): Container[] {
    return this.objectsOf(this.tool.selection.items).reverse();
  }

  /** The ids of the records that edit these objects, or anything in them. */
  editsWithin(objects: readonly Container[]): string[] {
    const holders = new Set(objects);
    return [...this.view.edited.values()]
      .filter(({ object }) => lineOf(object).some((each) => holders.has(each)))
      .flatMap(({ ids }) => [...ids])
      .filter((id) => this.tool.document.get(this.kind, id) && this.tool.mayChange(this.kind, id));
  }

  recordOf(id: string | undefined): StageEdit {
    return (id !== undefined && this.tool.document.get(this.kind, id)) || {};
  }

  /** What the outliner and messages call it. */
  nameOf(object: Container): string {
    return this.recordOf(this.view.identities.knownIdOf(object)).name ?? ownNameOf(object);
  }

  isLocked(object: Container): boolean {
    const id = this.view.identities.knownIdOf(object);
    return id !== undefined && this.tool.selection.isLocked({ kind: this.kind, id });
  }
}

/** Those that no other of them holds. */
export function outermost(objects: readonly Container[]): Container[] {
  const all = new Set(objects);
  return objects.filter(({ parent }) => !lineOf(parent).some((holder) => all.has(holder)));
}
