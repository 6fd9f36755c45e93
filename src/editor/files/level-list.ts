import { emptyLevel, type LevelFile, readLevel } from '../../document/level-file';
import type { Source } from '../../document/read-json';
import { writeJson } from '../../document/write-json';
import type { Session } from '../session';
import { download } from './download';

export interface ListedLevel {
  readonly id: string;
  /** Its path, or a word on where it is kept. */
  readonly where: string;
  fetch(): Source | Promise<Source>;
}

/** The levels that were left from the editor. The game may name one nowhere else, and there must be a way back. */
const left = new WeakMap<object, LevelFile[]>();

export function switchLevel({ host, document }: Session, source: Source): Promise<void> {
  const [level] = document.files;
  left.set(document, [...(left.get(document) ?? []).filter(({ id }) => id !== level.id), level]);
  return host.loadLevel(source);
}

/** Whether the game says which levels it has. If not, it may load any number that the editor knows nothing of. */
export const hasLevelList = ({ host, saving }: Session): boolean => Boolean(host.options.levels ?? saving.tree);

/** The levels that the game names, that the source tree holds, and that were made in this browser without one. */
export async function listLevels({ host, document, saving: { tree } }: Session): Promise<ListedLevel[]> {
  const [level, shared] = document.files;
  const made = (await host.store.read('level')).flatMap(([[, id = ''], text]) =>
    typeof text === 'string' ? [{ id, where: 'in this browser', fetch: () => text }] : [],
  );
  const named = Object.entries(host.options.levels ?? {}).map(([id, source]) => ({
    id,
    where: '',
    fetch: () => (typeof source === 'function' ? source() : source),
  }));
  const inTree = tree
    ? (await tree.list()).map(({ id, path }) => ({ id, where: path, fetch: () => tree.read(id) }))
    : [];
  const loaded = [...(left.get(document) ?? []), level].map(({ id, json }) => ({ id, where: '', fetch: () => json }));
  const byId = new Map([...loaded, ...made, ...named, ...inTree].map((listed) => [listed.id, listed]));
  return [...byId.values()].filter(({ id }) => id !== shared?.id).sort((a, b) => a.id.localeCompare(b.id));
}

/** Makes a level, empty or a copy of this one with its draft, and switches to it. */
export async function createLevel(session: Session, id: string, from: 'empty' | 'copy'): Promise<void> {
  const { host, document, saving } = session;
  const json = from === 'copy' ? readLevel(document.save(), host.game).json : { kinds: {}, records: {} };
  const text = writeJson({ ...emptyLevel(host.game), ...json, id });
  if (!saving.tree && from === 'copy') download(`${id}.json`, text);
  await addLevel(session, id, text);
}

/** Keeps a level that the list doesn't have, in the source tree or else in this browser, and switches to it. */
export async function addLevel(session: Session, id: string, text: string): Promise<void> {
  const { host, saving, messages } = session;
  const path = await saving.tree?.write(id, text);
  if (!path) await host.store.write(`level ${id}`, (rows) => rows.put(text, ['level', id]));
  await switchLevel(session, text);
  messages.notify(path ? `Made ${path}.` : `Made “${id}”. It is kept in this browser; Save downloads it.`);
}
