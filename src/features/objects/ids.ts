// The ways in which an id names one of the game's objects:
//   /street/lamp   #front-door       the only object with that path, or that id of the game's
//   /street/(Mesh)//3of149-…         one among those that share a path, by its signature
//   +k3j4h5g6f7/street/lamp          its counterpart in the copy that has this token

export const sceneId = '/';

/** Tells an object from its lookalikes: those that had its path and form. The texts are hashes, most from its `Look`. */
export interface Signature {
  /** Its turn among them, from 1, and their number. */
  readonly order: number;
  readonly count: number;
  /** Of all their places together. */
  readonly layout: string;
  readonly form: string;
  readonly place: string;
  readonly paint: string;
  readonly turn: string;
  readonly hasOwnPlace: boolean;
  readonly hasOwnPaint: boolean;
  /** Whether another was the same in every way. */
  readonly hasDouble: boolean;
}

export const escapeName = (name: string): string => name.replace(/[\\/]/g, '\\$&');

/** No path holds two slashes in a row, since no part of one is empty. */
export function signedId(path: string, signature: Signature): string {
  const { order, count, form, place, paint, turn, layout, hasOwnPlace, hasOwnPaint, hasDouble } = signature;
  const flags = [hasOwnPlace, hasOwnPaint, hasDouble].map(Number).join('');
  return `${path}//${order}of${count}-${[form, place, paint, turn, layout, flags].join('-')}`;
}

export function splitSignedId(id: string): { path: string; signature?: Signature } {
  const found = /\/\/(\d+)of(\d+)-(\w*)-(\w+)-(\w+)-(\w+)-(\w+)-([01]{3})$/.exec(id);
  if (!found) return { path: id };
  const [, order, count, form = '', place = '', paint = '', turn = '', layout = '', flags = ''] = found;
  const signature = {
    order: Number(order),
    count: Number(count),
    form,
    place,
    paint,
    turn,
    layout,
    hasOwnPlace: flags[0] === '1',
    hasOwnPaint: flags[1] === '1',
    hasDouble: flags[2] === '1',
  };
  return { path: id.slice(0, found.index), signature };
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
  const { path, signature } = splitSignedId(root);
  const notes = [
    signature && signature.count > 1 && `${signature.order} of ${signature.count}`,
    tokens.length > 0 && 'in a copy',
  ];
  const note = notes.filter(Boolean).join(', ');
  return note ? `“${path}” (${note})` : `“${path}”`;
}
