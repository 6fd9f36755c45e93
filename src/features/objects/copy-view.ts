import type { Document } from 'midplay';
import type { Object3D } from 'three';
import type { Announcer } from './announcer';
import { type Copies, type Copy, nodesToCopy } from './copies';
import type { DueRecords } from './due-records';
import type { Identities } from './identities';
import { describeId, splitCopyId } from './ids';
import { objectKind } from './kind';
import type { SceneIndex } from './scene-index';

export interface CopyViewNeeds {
  readonly document: Document;
  readonly index: SceneIndex;
  readonly identities: Identities;
  readonly copies: Copies;
  readonly due: DueRecords;
  readonly announcer: Announcer;
}

/** Makes and drops copies as their records, and their sources, come and go. */
export class CopyView {
  constructor(private readonly needs: CopyViewNeeds) {}

  /** Returns whether the source is certain, or else why there is no room for the copy, if there isn't. */
  show(id: string, isWanted: boolean): { isCertain?: boolean; refusal?: string } {
    const { document, index, identities, copies, due, announcer } = this.needs;
    const asked = isWanted ? splitCopyId(id) : undefined;
    const { object: source, isCertain = false } = asked ? identities.match(asked.original) : {};
    const made = copies.all.get(id);
    // A copied coin outlasts its original.
    if (made && asked && (!source || source === made.source)) return { isCertain };
    if (made) this.#drop(made);
    if (!asked || !source?.parent || source === index.scene) return {};

    const isModded = document.origin(objectKind, id, ['copy'])?.layer === 'mod';
    const refusal = copies.whyNot(source, { countsMods: isModded });
    if (refusal) return { refusal: `A copy of ${describeId(asked.original)} is set aside: ${refusal}.` };
    if (copies.whyNot(source, { countsMods: true })) this.#dropAll((copy) => copy.isModded);
    const { object } = copies.make({ id, token: asked.token, source, isModded });
    announcer.add('add', { object, id, source });
    due.wake(asked.token);
    return { isCertain };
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
    this.#dropAll(() => true);
  }

  #dropAll(isMeant: (copy: Copy) => boolean): void {
    for (const copy of this.needs.copies.all.values()) if (isMeant(copy)) this.#drop(copy);
  }

  /** Its record is due again, and so makes it afresh if it is still wanted. */
  #drop(copy: Copy): void {
    const { copies, announcer, due } = this.needs;
    const { id, object, source, token } = copy;
    copies.drop(copy);
    announcer.add('remove', { object, id, source });
    due.wake(token);
  }
}
