import type { LayeredDocument } from '../document/document';
import type { Problem } from '../document/problem';
import type { Mods } from './mods';

const maxPerMod = 200;

/** Lists each mod's first problems and counts the rest, so that one mod can't bury those of the game and of other mods. */
export function limitPerMod(problems: Problem[], mods: Pick<Mods, 'list'>, document: LayeredDocument): Problem[] {
  if (problems.length <= maxPerMod) return problems;
  const counts = new Map<string, number>();
  const listed = problems.filter((problem) => {
    const mod = problem.mod ?? modOfRecord(problem, document);
    if (mod === undefined) return true;
    const count = (counts.get(mod) ?? 0) + 1;
    counts.set(mod, count);
    return count <= maxPerMod;
  });
  for (const { id, name } of mods.list()) {
    const rest = (counts.get(id) ?? 0) - maxPerMod;
    if (rest <= 0) continue;
    const message = `Mod "${name}" has ${rest.toLocaleString('en')} more ${rest === 1 ? 'problem' : 'problems'}.`;
    listed.push({ code: 'set-aside', message, mod: id });
  }
  return listed;
}

/** A feature names the record that it can't show, and seldom where that came from. */
function modOfRecord({ kind: kindName, id, file }: Problem, document: LayeredDocument): string | undefined {
  const kind = document.kinds.find(({ name }) => name === kindName);
  if (!kind || id === undefined || file !== undefined) return undefined;
  const origin = document.origin(kind, id);
  return origin?.layer === 'mod' ? origin.mod : undefined;
}
