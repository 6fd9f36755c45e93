import type { UseFinder } from 'midplay/editor/shell';
import { type Path, valueAt } from 'midplay/json';
import { valueKind } from '../kind';
import { storedPaths } from '../stored-fields';
import type { Tuner } from '../tuner';
import { fieldName, latestOf } from './field';

/** Finds the tuned fields that hold a gradient. */
export function gradientUsesInValues(tuner: Tuner): UseFinder {
  const fieldAt = (id: string, path: Path) => {
    const tuned = tuner.groups.get(id)?.get(JSON.stringify(path));
    return tuned && latestOf(tuned);
  };
  const labelOf = (id: string, path: Path) => `Values: ${fieldName(id, path)}`;

  return (gradientId, level, isOpen) => {
    // A field that the game isn't tuning just now may well be a gradient's.
    const stored = level.ids(valueKind).flatMap((id) => {
      const record = level.get(valueKind, id);
      return storedPaths(record)
        .filter(
          (path) => valueAt(record, path) === gradientId && (fieldAt(id, path)?.options.gradient ?? !fieldAt(id, path)),
        )
        .map((path) => ({ label: labelOf(id, path), user: { kind: valueKind, id } }));
    });
    const unedited = [...(isOpen ? tuner.groups : [])].flatMap(([id, group]) =>
      [...group.values()]
        .filter((tuned) => tuned.stored === undefined && latestOf(tuned)?.options.gradient)
        .filter((tuned) => latestOf(tuned)?.read() === gradientId)
        .map(({ path }) => ({ label: labelOf(id, path) })),
    );
    return [...stored, ...unedited];
  };
}
