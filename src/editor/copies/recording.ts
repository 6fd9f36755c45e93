import type { Transaction } from '../../document/types';

/** Runs `change`, and returns what makes the very same changes in another transaction, with the same new ids. */
export function record(tx: Transaction, change: (tx: Transaction) => void): (tx: Transaction) => void {
  const steps: ((tx: Transaction) => void)[] = [];
  const take = (step: (tx: Transaction) => void) => {
    step(tx);
    steps.push(step);
  };
  change({
    add: (kind, id, value) => take((into) => into.add(kind, id, value)),
    change: (kind, id, fields) => take((into) => into.change(kind, id, fields)),
    set: (kind, id, path, value) => take((into) => into.set(kind, id, path, value)),
    remove: (kind, id) => take((into) => into.remove(kind, id)),
    copyToLevel: (kind, id) => take((into) => into.copyToLevel(kind, id)),
    revert: (kind, id, path) => take((into) => into.revert(kind, id, path)),
  });
  return (into) => {
    for (const step of steps) step(into);
  };
}
