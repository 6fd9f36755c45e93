import type { Document, Transaction, Vec3 } from 'midplay';
import type { Item, ToolContext } from 'midplay/editor/shell';
import { isList, valueAt } from 'midplay/json';
import { Matrix4 } from 'three';
import { type Family, groupsLink } from '../../parents/family';
import { maxDepth } from '../../parents/kind';
import type { PropPose } from '../../props/pose';
import { poseAt, writePose } from './pose-change';

export const isSameRecord = (a: Item | undefined, b: Item | undefined): boolean =>
  a?.kind === b?.kind && a?.id === b?.id;

function familyOf(document: Document): Family {
  const family = groupsLink.find(document);
  if (!family) throw new TypeError('Pass what `usePoses` returned, while its feature is running.');
  return family;
}

function rotationOf(record: unknown): Vec3 | undefined {
  const rotation = valueAt(record, ['rotation']);
  return isList(rotation) ? [Number(rotation[0]), Number(rotation[1]), Number(rotation[2])] : undefined;
}

/** Changes who holds what, without moving anything. */
export class Parenting {
  readonly family: Family;

  constructor(private readonly tool: ToolContext) {
    this.family = familyOf(tool.document);
  }

  /** Whether something above it is selected, and so takes it along. */
  isCarried(item: Item): boolean {
    return this.family.ancestorsOf(item).some((above) => this.tool.selection.has(above));
  }

  /** The selection, without what goes along with the rest of it. */
  get selected(): Item[] {
    return this.#topsOf(this.tool.selection.items);
  }

  parentOf(item: Item): Item | undefined {
    return this.family.ancestorsOf(item)[0];
  }

  /** The nearest thing that is above them all. */
  commonParentOf([first, ...others]: readonly Item[]): Item | undefined {
    const chains = others.map((item) => this.family.ancestorsOf(item));
    const isCommon = (above: Item) => chains.every((chain) => chain.some((other) => isSameRecord(other, above)));
    return first && this.family.ancestorsOf(first).find(isCommon);
  }

  /** Why these can't be given other parents, if they can't. */
  whyFixed(items: readonly Item[]): string | undefined {
    const { tool, family } = this;
    if (items.length === 0) return 'Select something first.';
    const kinds = [...new Set(items.map(({ kind }) => kind))];
    if (!kinds.every((kind) => family.canBeChild(kind)))
      return 'Only props, entities, curves and groups can be put inside something.';
    if (items.some((item) => tool.selection.isLocked(item))) return 'Unlock it first.';
    const isAllowed = items.every(({ kind, id }) => tool.mayChange(kind, id, ['parent']));
    return isAllowed ? undefined : 'This game doesn’t let players change it.';
  }

  /** The pose that keeps a record where it stands, in a frame of its own kind's space. */
  poseIn(item: Item, frame: Matrix4): PropPose {
    const { family, tool } = this;
    const matrix = family.matrixOf(item, family.rootOf(item.kind)) ?? new Matrix4();
    return poseAt(matrix.premultiply(frame.clone().invert()), rotationOf(tool.document.get(item.kind, item.id)));
  }

  /** What a child of this kind would be relative to under a parent, or with none. */
  frameOf(parent: Item | undefined, { kind }: Pick<Item, 'kind'>): Matrix4 {
    return (parent && this.family.matrixOf(parent, this.family.rootOf(kind))) ?? new Matrix4();
  }

  /** Throws if it would be inside itself, or too deep. */
  move(tx: Transaction, item: Item, parent: Item | undefined): void {
    const above = parent ? [parent, ...this.family.ancestorsOf(parent)] : [];
    if (above.some((other) => isSameRecord(other, item))) throw new Error('A thing can’t go inside what it holds.');
    if (above.length > maxDepth) throw new Error(`Things can be inside each other only ${maxDepth} deep.`);
    writePose(tx, item, this.poseIn(item, this.frameOf(parent, item)), parent);
  }

  /** As one undo step. Throws the reason if they can't go there. */
  moveAll(all: readonly Item[], parent: Item | undefined): void {
    const { tool, family } = this;
    const { document } = tool;
    const items = this.#topsOf(all);
    const cannotHold =
      parent && !family.canBeParent(parent.kind) && 'Only rooms, groups, props, entities and planets can hold things.';
    const refusal = this.whyFixed(items) ?? cannotHold;
    if (refusal) throw new Error(refusal);
    // A parent that is missing is dropped too.
    const moving = items.filter((item) =>
      parent ? !isSameRecord(this.parentOf(item), parent) : valueAt(document.get(item.kind, item.id), ['parent']),
    );
    tool.edit(parent ? 'Put inside' : 'Take out', (tx) => {
      for (const item of moving) this.move(tx, item, parent);
    });
  }

  /** A part, such as a knot, stands for its record. */
  #topsOf(items: readonly Item[]): Item[] {
    const wholes = new Map(items.map(({ kind, id }) => [`${kind.name} ${id}`, { kind, id }]));
    return [...wholes.values()].filter((item) => !this.isCarried(item));
  }
}
