// The ways in which an id names one of the game's objects:
//   /street/lamp   #front-door       the only object with that path, or that id of the game's
//   /street/(Mesh)//3of149-…         one among those that share a path, by its mark
//   +k3j4h5g6f7/street/lamp          its counterpart in the copy that has this token

export const sceneId = '/';

/** Tells an object from the others with its path. The three hashes are those of its `Look`. */
export interface Mark {
  /** Its turn, from 1, among the `count` that had its path and form. */
  readonly order: number;
  readonly count: number;
  readonly form: string;
  readonly place: string;
  readonly details: string;
  /** The first of these that it had to itself. */
  readonly toldBy: 'place' | 'details' | 'order';
}

const ways = ['place', 'details', 'order'] as const;

export const escapeName = (name: string): string => name.replace(/[\\/]/g, '\\$&');

/** No path holds two slashes in a row, since no part of one is empty. */
export const markedId = (path: string, { order, count, form, place, details, toldBy }: Mark): string =>
  `${path}//${order}of${count}-${form}-${place}-${details}-${toldBy[0]}`;

export function splitMarkedId(id: string): { path: string; mark?: Mark } {
  const found = /\/\/(\d+)of(\d+)-(\w*)-(\w+)-(\w+)-([pdo])$/.exec(id);
  const [, order, count, form = '', place = '', details = '', initial] = found ?? [];
  const toldBy = ways.find((way) => way[0] === initial);
  if (!found || !toldBy) return { path: id };
  const mark = { order: Number(order), count: Number(count), form, place, details, toldBy };
  return { path: id.slice(0, found.index), mark };
}

/** Copies of parts of copies can go only so deep, since a mod's ids are anyone's. */
const tokens = /^(?:\+\w+){1,16}(?=[/#])/;

export const copyId = (token: string, original: string): string => `+${token}${original}`;

/** For what is a copy or lies in one: that copy's token, and the id of what it was made from. */
export function splitCopyId(id: string): { token: string; original: string } | undefined {
  const token = tokens.exec(id)?.[0].split('+')[1];
  return token === undefined ? undefined : { token, original: id.slice(token.length + 1) };
}

/** An id's tokens, outermost first, and the id of the game's own object that it goes back to. */
export function ancestryOf(id: string): { tokens: string[]; root: string } {
  const [prefix = ''] = tokens.exec(id) ?? [];
  return { tokens: prefix.split('+').slice(1), root: id.slice(prefix.length) };
}

/** An id without its hashes, for messages: `“/street/lamp” (3 of 149)`. */
export function describeId(id: string): string {
  const { tokens, root } = ancestryOf(id);
  const { path, mark } = splitMarkedId(root);
  const notes = [mark && mark.count > 1 && `${mark.order} of ${mark.count}`, tokens.length > 0 && 'in a copy'];
  const note = notes.filter(Boolean).join(', ');
  return note ? `“${path}” (${note})` : `“${path}”`;
}
