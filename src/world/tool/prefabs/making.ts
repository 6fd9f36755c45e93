import { newId, type Transaction } from 'midplay';
import { asWords, type Item, type ToolContext } from 'midplay/editor/shell';
import type { Viewport } from 'midplay/editor/viewport';
import { asMade, localMatrix, matrixIn, sceneObjectsLink } from 'midplay/scene';
import { Matrix4 } from 'three';
import { groupKind } from '../../parents/kind';
import { propKind } from '../../props/kind';
import { prefabKind } from '../../stored/kind';
import { prefabIdOfObject } from '../../stored/object-prefabs';
import type { StoredPrefabs } from '../../stored/stored-prefabs';
import { footOf, placeFor } from '../parents/grouping';
import type { Parenting } from '../parents/parenting';
import { poseAt, standing } from '../parents/pose-change';
import { namePrefab } from './naming';
import { canBePart, type Parts, packGroup, packThings } from './packing';

/** What a prefab is made from. */
interface Plan {
  readonly parts: Parts;
  /** Puts one in the place of what it was made from, if that goes. Returns its prop's id. */
  replace?(tx: Transaction, prefab: string): string;
}

/** Turns the selection into a prefab. */
export class PrefabMaking {
  constructor(
    private readonly tool: ToolContext,
    private readonly viewport: Viewport,
    private readonly parenting: Parenting,
    private readonly stored: StoredPrefabs,
  ) {}

  get #areObjects(): boolean {
    const { items } = this.tool.selection;
    const kind = sceneObjectsLink.find(this.tool.document)?.kind;
    return items.length > 0 && items.every((item) => item.kind === kind);
  }

  /** The selection, and all that is under it. */
  get #things(): Item[] {
    const { selected, family } = this.parenting;
    return [...selected, ...family.descendantsOf(selected)];
  }

  whyNot(): string | undefined {
    const { tool, parenting } = this;
    const { document, selection } = tool;
    if (!document.kinds.includes(prefabKind)) return 'This game keeps something else under “prefabs”.';
    if (selection.items.length === 0) return 'Select something first.';
    if (this.#areObjects) return tool.cannotAdd(prefabKind);
    if (!this.#things.every(canBePart)) {
      return 'A prefab is made of props, entities and groups, or else of the game’s own objects.';
    }
    if (selection.ids(groupKind).some((id) => document.get(groupKind, id)?.edits)) return 'It is a prefab already.';
    return parenting.whyFixed(parenting.selected) ?? tool.cannotAdd(prefabKind) ?? tool.cannotAdd(propKind);
  }

  async make(): Promise<void> {
    const { tool, stored } = this;
    const [first, second] = this.parenting.selected;
    const question = {
      title: 'Make a prefab',
      text: 'Place it as often as you like, along curves too. Edit it once, and every one follows.',
      answer: 'Make prefab',
      name: first && !second ? asWords(tool.titleOf(first)) : 'Prefab',
    };
    const named = await namePrefab(tool, stored, question, { things: this.#things });
    if (!named) return;
    const refusal = this.whyNot();
    if (refusal) return tool.notify(refusal);

    const { id, name } = named;
    const { parts, replace } = this.#areObjects ? this.#planForObjects() : this.#planForThings();
    if (!parts.props && !parts.entities) return tool.notify('There is nothing in it to make a prefab of.');
    let placed: string | undefined;
    const isMade = tool.edit('Make prefab', (tx) => {
      named.add(tx, parts);
      placed = replace?.(tx, id);
    });
    if (!isMade) return;
    tool.selection.set([placed === undefined ? { kind: prefabKind, id } : { kind: propKind, id: placed }]);
    tool.notify(`“${name}” is in the palettes now.`);
  }

  #planForThings(): Plan {
    const { tool, viewport, parenting } = this;
    const { document } = tool;
    const items = parenting.selected;
    const going = this.#things;
    const [only] = items.length === 1 ? items : [];
    const isGroup = only?.kind === groupKind;
    const { parent, pose, frame } = only ? this.#placeOf(only, isGroup) : placeFor(viewport, parenting, items);
    return {
      parts: isGroup ? packGroup(document, parenting, only.id) : packThings(document, parenting, items, frame),
      replace(tx, prefab) {
        const id = newId();
        for (const { kind, id } of going) tx.remove(kind, id);
        tx.set(propKind, id, [], standing({ prefab }, pose, parent));
        return id;
      },
    };
  }

  /** A group gives the new prop its whole pose. Anything else gives only its pivot, and keeps its turn and its size. */
  #placeOf(item: Item, isGroup: boolean) {
    const { parenting } = this;
    const parent = parenting.parentOf(item);
    const frame = parenting.frameOf(parent, item);
    const pose = parenting.poseIn(item, frame);
    const { position } = pose;
    return {
      parent,
      pose: isGroup ? pose : { position },
      frame: frame.multiply(new Matrix4().setPosition(...position)),
    };
  }

  /** The objects stay the game's, and stay where they are. */
  #planForObjects(): Plan {
    const { tool, viewport } = this;
    const objects = sceneObjectsLink.find(tool.document);
    const found = tool.selection.items.flatMap((item) => {
      const object = objects?.find(item.id);
      return object?.parent ? [{ item, object }] : [];
    });
    const chosen = new Set(found.map(({ object }) => object));
    const toPivot = new Matrix4().setPosition(footOf(viewport, tool.selection.items).negate());
    const props = found.flatMap(({ item, object }) => {
      let isInAnother = false;
      object.traverseAncestors((above) => {
        isInAnother ||= chosen.has(above);
      });
      // As a prefab it brings the turn and the size that the game gave it, so the part holds only the rest.
      const own = asMade(object, () => localMatrix(object)).setPosition(0, 0, 0);
      const pose = poseAt(matrixIn(object).multiply(own.invert()).premultiply(toPivot));
      const record = standing({ name: tool.titleOf(item), prefab: prefabIdOfObject(item.id) }, pose);
      return isInAnother ? [] : [[newId(), record] as const];
    });
    return { parts: props.length > 0 ? { props: Object.fromEntries(props) } : {} };
  }
}
