import { Matrix4, Vector3 } from 'three';
import type { LayeredDocument } from '../../../document/document';
import type { Transaction } from '../../../document/types';
import type { Emitter } from '../../../plumbing/events';
import type { Clipboard, Draft } from '../../copies/clipboard';
import type { Edits } from '../../edits';
import type { EditorEvents } from '../../events';
import type { Redraw } from '../../redraw';
import type { SharedSelection } from '../../selection/selection';
import type { Bodies, Posed } from '../bodies';
import type { Pose } from '../types';
import { carry, type Placed } from './carry';
import type { Carrying } from './carrying';

/** How long a copy may take to appear in the world before the others go without it. */
const mostFramesToWait = 3;

export interface CopyCarryingNeeds {
  readonly document: LayeredDocument;
  readonly events: Emitter<EditorEvents>;
  readonly selection: SharedSelection;
  readonly clipboard: Clipboard;
  readonly edits: Edits;
  readonly redraw: Redraw;
  readonly bodies: Bodies;
}

/** A copy, and the pose of what it was made from. */
export interface Copy extends Posed {
  readonly original: Pose;
}

/** Copies come kind by kind, in the order of their originals. One that matches none is its own original. */
export function pairUp(originals: readonly Posed[], copies: readonly Posed[]): Copy[] {
  return [...new Set(copies.map(({ item }) => item.kind))].flatMap((kind) => {
    const [before = [], after = []] = [originals, copies].map((all) => all.filter(({ item }) => item.kind === kind));
    return after.map((copy, index) => {
      const match = before.length === after.length ? before[index] : undefined;
      const isAlike = match && (match.item.part === undefined) === (copy.item.part === undefined);
      return { ...copy, original: isAlike ? match.pose : copy.pose };
    });
  });
}

/**
 * Duplicates the selection and carries the copies off from where the originals stand. A copy has no body until its
 * feature has updated, so the first step, and a commit that comes as early, wait for a frame.
 */
export class CopyCarrying implements Carrying {
  readonly #gesture;
  readonly #id;
  readonly #originals;
  #draft?: Draft;
  #write?: (tx: Transaction, start: Placed, now: Placed) => void;
  #latest?: { readonly start: Placed; readonly now: Placed };
  #isCommitDue = false;

  constructor(private readonly needs: CopyCarryingNeeds) {
    this.#originals = needs.bodies.posesOf(needs.selection.items);
    this.#gesture = needs.edits.begin('Duplicate');
    this.#id = needs.document.gestureId;
  }

  show(start: Placed, now: Placed): void {
    const isFirst = !this.#latest;
    this.#latest = { start, now };
    if (isFirst) this.#makeCopies();
    else this.#preview();
  }

  commit(): void {
    this.#isCommitDue = true;
    if (!this.#write || !this.#isCurrent) return;
    this.#gesture.commit();
    this.#draft?.select();
  }

  cancel(): void {
    this.#gesture.cancel();
  }

  get #isCurrent(): boolean {
    return this.needs.document.gestureId === this.#id;
  }

  #makeCopies(): void {
    const { clipboard, events, bodies, redraw } = this.needs;
    this.#gesture.preview((tx) => {
      this.#draft = clipboard.draftDuplicate(tx);
    });
    const draft = this.#draft;
    if (!draft) return void this.cancel();
    let frames = 0;
    const stop = events.on('frame', () => {
      const copies = this.#isCurrent ? bodies.posesOf(draft.items) : undefined;
      redraw.invalidate();
      if (copies && copies.length < this.#originals.length && ++frames < mostFramesToWait) return;
      stop();
      if (!copies) return;
      this.#takeHold(pairUp(this.#originals, copies));
      this.#preview();
      if (this.#isCommitDue) this.commit();
    });
    redraw.invalidate();
  }

  /** Each kind has put its copies a step aside, which their move makes up for. */
  #takeHold(copies: readonly Copy[]): void {
    const { bodies } = this.needs;
    const groups = new Map<string, { readonly back: Vector3; readonly members: Copy[] }>();
    for (const copy of copies) {
      const back = new Vector3(...copy.original.position).sub(new Vector3(...copy.pose.position));
      const key = back.clone().multiplyScalar(1e4).round().toArray().join();
      const group = groups.get(key) ?? { back, members: [] };
      groups.set(key, group);
      group.members.push(copy);
    }
    const drags = [...groups.values()].map(({ back, members }) => ({
      members,
      back: new Matrix4().setPosition(back),
      asOriginals: members.map(({ item, original }) => ({ item, pose: original })),
      write: bodies.startDrag(members.map(({ item }) => item)),
    }));
    bodies.carried = copies.map(({ item }) => item);
    this.#write = (tx, start, now) => {
      for (const { members, back, asOriginals, write } of drags) {
        const { moves, transform } = carry(asOriginals, start, now);
        const fromCopies = moves.map((move, index) => ({ ...move, from: members[index]?.pose ?? move.from }));
        write(tx, fromCopies, transform.multiply(back));
      }
    };
  }

  #preview(): void {
    const latest = this.#latest;
    if (!latest || !this.#write) return;
    this.#gesture.preview((tx) => {
      this.#draft?.replay(tx);
      this.#write?.(tx, latest.start, latest.now);
    });
  }
}
