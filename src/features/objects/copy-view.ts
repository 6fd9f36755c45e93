import type { Amounts, Budget, Claim } from 'midplay/budget';
import type { Object3D } from 'three';
import type { Announcer } from './announcer';
import { type Copies, type Copy, nodesToCopy } from './copies';
import { costOfCopying } from './copy-cost';
import type { DueRecords } from './due-records';
import type { Identities } from './identities';
import { describeId, splitCopyId } from './ids';
import { objectKind } from './kind';
import type { SceneIndex } from './scene-index';

export interface CopyViewNeeds {
  readonly budget: Budget;
  readonly index: SceneIndex;
  readonly identities: Identities;
  readonly copies: Copies;
  readonly due: DueRecords;
  readonly announcer: Announcer;
}

interface CopyState {
  /** Whether its source is known for sure. */
  readonly isCertain?: boolean;
  /** The budget has yet to answer. The record is due again once it has. */
  readonly isWaiting?: boolean;
  readonly isSetAside?: boolean;
}

/** Makes and drops copies as their records, and their sources, come and go. */
export class CopyView {
  /** By id, each with the source that it was made for. */
  readonly #claims = new Map<string, { readonly claim: Claim; readonly source: Object3D }>();
  /** Many records may copy one source in a frame. */
  readonly #costs = new Map<Object3D, Amounts>();

  constructor(private readonly needs: CopyViewNeeds) {}

  /** Claims for a copy ahead of `show`, so that the budget can answer all of a frame's claims at once. */
  prepare(id: string): void {
    const asked = this.#claims.has(id) ? undefined : splitCopyId(id);
    const source = asked && this.needs.identities.match(asked.original).object;
    if (asked && source) this.#claimFor(id, source, asked.original);
  }

  show(id: string, isWanted: boolean): CopyState {
    const { index, identities, copies, due, announcer } = this.needs;
    const asked = isWanted ? splitCopyId(id) : undefined;
    const { object: source, isCertain = false } = asked ? identities.match(asked.original) : {};
    const made = copies.all.get(id);
    // A copied coin outlasts its original.
    if (made && asked && (!source || source === made.source)) {
      if (!this.#claims.get(id)?.claim.refusal) return { isCertain };
      this.#unmake(made);
    } else if (made) this.#drop(made);
    if (!asked || !source?.parent || source === index.scene) {
      this.#release(id);
      return {};
    }

    const claim = this.#claimFor(id, source, asked.original);
    if (!claim.isGranted) return claim.refusal ? { isSetAside: true } : { isWaiting: true };
    const { object } = copies.make({ id, token: asked.token, source });
    announcer.add('add', { object, id, source });
    due.wake(asked.token);
    return { isCertain };
  }

  /** Has the budget answer the claims that have been made. */
  settle(): void {
    this.#costs.clear();
    this.needs.budget.settle();
  }

  /** Why the level has no room for a copy of this, if it hasn't. */
  whyNot(source: Object3D): string | undefined {
    return this.needs.budget.whyNot(costOfCopying(nodesToCopy(source)));
  }

  /** A collected copy stays away until the game puts its source in the scene again, as when it rebuilds a level. */
  noticeArrival(object: Object3D): void {
    for (const copy of this.needs.copies.of(object)) if (!this.needs.index.holds(copy.object)) this.#drop(copy);
  }

  noticeDeparture(object: Object3D): void {
    for (const { id } of this.needs.copies.of(object)) this.needs.due.add(id);
  }

  /** A group's model may load after it was copied. Bullets in it stop counting once it has held as many before. */
  noticeGrowth(object: Object3D): void {
    const copies = this.needs.copies.of(object).filter((copy) => this.needs.index.holds(copy.object));
    const size = copies.length > 0 ? nodesToCopy(object).length : 0;
    for (const copy of copies) if (size > copy.parts.size) this.#drop(copy);
  }

  clear(): void {
    for (const copy of this.needs.copies.all.values()) this.#drop(copy);
  }

  #claimFor(id: string, source: Object3D, originalId: string): Claim {
    const known = this.#claims.get(id);
    if (known?.source === source) return known.claim;
    known?.claim.release();
    const cost = this.#costs.get(source) ?? costOfCopying(nodesToCopy(source));
    this.#costs.set(source, cost);
    const title = `A copy of ${describeId(originalId)}`;
    const onChange = () => this.needs.due.add(id);
    const claim = this.needs.budget.claim({ kind: objectKind, id, title, paths: [['copy']], cost, onChange });
    this.#claims.set(id, { claim, source });
    return claim;
  }

  #release(id: string): void {
    this.#claims.get(id)?.claim.release();
    this.#claims.delete(id);
  }

  #drop(copy: Copy): void {
    this.#release(copy.id);
    this.#unmake(copy);
  }

  /** Its record is due again, and so makes it afresh if it is still wanted. */
  #unmake(copy: Copy): void {
    const { copies, announcer, due } = this.needs;
    const { id, object, source, token } = copy;
    copies.drop(copy);
    announcer.add('remove', { object, id, source });
    due.wake(token);
  }
}
