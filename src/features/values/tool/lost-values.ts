import type { Transaction } from 'midplay';
import { asWords, type LostEdit, type LostEditFinder, type Recipient, type ToolContext } from 'midplay/editor/shell';
import { type Json, type Path, valueAt } from 'midplay/json';
import { heldToRule } from 'midplay/live';
import { valueKind } from '../kind';
import { notTuned, type TunedField, type Tuner } from '../tuner';
import { fieldName, latestOf } from './field';

/** Finds the stored values that the game doesn't tune: each field of an id that it does, and any other id whole. */
export function lostValues(tool: ToolContext, tuner: Tuner): LostEditFinder {
  const { document } = tool;
  const storedAt = (id: string, path: Path) => valueAt(document.stored(valueKind, id), path);
  const spell = (value: Json | undefined) => String(value).replaceAll(',', ', ').slice(0, 40);

  function takes(id: string, tuned: TunedField | undefined, value: Json | undefined): boolean {
    const field = tuned && latestOf(tuned);
    if (!field?.isStored || value === undefined) return false;
    return heldToRule(field, value, false).value !== undefined && tool.mayChange(valueKind, id, field.path);
  }

  function move(tx: Transaction, from: string, to: string, moves: readonly { path: Path; newPath: Path }[]): void {
    for (const { path, newPath } of moves) {
      tx.set(valueKind, from, path, undefined);
      tx.set(valueKind, to, newPath, storedAt(from, path));
    }
    // One level's values stay that level's.
    if (to !== from && tool.isLevelOnly({ kind: valueKind, id: from })) tx.copyToLevel(valueKind, to);
  }

  function fieldRecipients(id: string, path: Path): Recipient[] {
    const likeness = ({ to, tuned }: { to: string; tuned: TunedField }) =>
      2 * Number(to === id) + 2 * Number(tuned.path.at(-1) === path.at(-1)) + Number(tuned.path[0] === path[0]);
    return [...tuner.groups]
      .flatMap(([to, group]) => [...group.values()].map((tuned) => ({ to, tuned })))
      .filter(({ to, tuned }) => takes(to, tuned, storedAt(id, path)))
      .sort((a, b) => likeness(b) - likeness(a))
      .map(({ to, tuned }) => ({
        label: fieldName(to, tuned.path),
        give: () => tool.edit('Give value', (tx) => move(tx, id, to, [{ path, newPath: tuned.path }])),
      }));
  }

  /** A recipient takes all of the fields. Those that it doesn't tune are then listed one by one. */
  function groupRecipients(id: string, paths: readonly Path[]): Recipient[] {
    const moves = paths.map((path) => ({ path, newPath: path }));
    return [...tuner.groups]
      .map(([to, group]) => ({
        to,
        taken: paths.filter((path) => takes(to, group.get(JSON.stringify(path)), storedAt(id, path))).length,
      }))
      .filter(({ to }) => tool.mayChange(valueKind, to))
      .sort((a, b) => b.taken - a.taken)
      .map(({ to }) => ({ label: asWords(to), give: () => tool.edit('Give values', (tx) => move(tx, id, to, moves)) }));
  }

  const dropping = (id: string, paths: readonly Path[]) => () =>
    tool.edit(paths.length > 1 ? 'Drop values' : 'Drop value', (tx) => {
      for (const path of paths) tx.set(valueKind, id, path, undefined);
    });

  function setBy(id: string, path: Path = []): string {
    const origin = document.origin(valueKind, id, path);
    return origin?.layer === 'mod' ? ` The mod “${origin.name}” sets it.` : '';
  }

  return (problems) =>
    problems.flatMap((problem): LostEdit[] => {
      const { code, kind, id = '' } = problem;
      const paths = kind === valueKind.name && code === notTuned && tuner.untaken.get(id);
      if (!paths) return [];
      if (tuner.groups.has(id)) {
        return paths.map((path) => ({
          message: `${fieldName(id, path)} is set to ${spell(storedAt(id, path))}, but the game has no such value.${setBy(id, path)}`,
          replaces: [problem],
          recipients: () => fieldRecipients(id, path),
          drop: dropping(id, [path]),
        }));
      }
      const listed = paths.slice(0, 3).map((path) => `${asWords(path.at(-1) ?? '')} ${spell(storedAt(id, path))}`);
      const values = [...listed, ...(paths.length > 3 ? [`${paths.length - 3} more`] : [])].join(', ');
      return [
        {
          message: `“${asWords(id)}” has values (${values}), but nothing in the game has taken them.${setBy(id)}`,
          replaces: [problem],
          advice: 'If it appears later in the game, or in another level, leave them as they are.',
          recipients: () => groupRecipients(id, paths),
          drop: dropping(id, paths),
        },
      ];
    });
}
