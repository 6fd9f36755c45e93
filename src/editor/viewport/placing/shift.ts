import type { Vector3 } from 'three';
import type { Document, Transaction } from '../../../document/types';
import type { Edits } from '../../edits';
import type { Feedback } from '../../feedback';
import { keyOfItem, wholeOf } from '../../selection/selection';
import type { Bodies, Posed } from '../bodies';
import { carry, placedAt } from './carry';

/** A thing, and how far it is to go in the world. */
export interface Shift extends Posed {
  readonly by: Vector3;
}

export interface ShiftNeeds {
  readonly document: Document;
  readonly edits: Edits;
  readonly feedback: Feedback;
  readonly bodies: Bodies;
}

/** Moves each thing its own way, as one undo step, and says so if any stayed. */
export function shiftEach(
  { document, edits, feedback, bodies }: ShiftNeeds,
  label: string,
  all: readonly Shift[],
): void {
  const shifts = all.filter(({ by }) => by.length() > 1e-4);
  if (shifts.length === 0) return void feedback.notify('Nothing needed moving.');
  const before = shifts.map(({ item }) => document.get(item.kind, item.id));

  const gesture = edits.begin(label);
  const writes: ((tx: Transaction) => void)[] = [];
  for (const round of inRounds(shifts)) {
    for (const shift of round) {
      const write = bodies.startDrag([shift.item]);
      const now = placedAt(shift.pose);
      now.position.add(shift.by);
      const { moves, transform } = carry([shift], placedAt(shift.pose), now);
      writes.push((tx) => write(tx, moves, transform));
    }
    gesture.preview((tx) => {
      for (const write of writes) write(tx);
    });
  }
  gesture.commit();

  const stayed = shifts.filter(({ item }, index) => document.get(item.kind, item.id) === before[index]).length;
  if (stayed > 0) feedback.notify(`${shifts.length > 1 ? `${stayed} of these` : 'It'} can’t go there.`);
}

/** Parts of one record take turns, since each writes the whole of it as it was when its drag began. */
function inRounds(shifts: readonly Shift[]): Shift[][] {
  const rounds: Shift[][] = [];
  const turns = new Map<string, number>();
  for (const shift of shifts) {
    const key = keyOfItem(wholeOf(shift.item));
    const turn = turns.get(key) ?? 0;
    turns.set(key, turn + 1);
    rounds[turn] ??= [];
    rounds[turn].push(shift);
  }
  return rounds;
}
