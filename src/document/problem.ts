/** The keys, and the indices in lists, that lead to a value. */
export type FieldPath = readonly (string | number)[];

/** What has gone wrong. Later releases may add to these. */
export type ErrorCode =
  // A level or a mod as a whole:
  | 'encoding'
  | 'size'
  | 'depth'
  | 'syntax'
  | 'merge-markers'
  | 'repeated-key'
  | 'content'
  // A record, a field or a mod:
  | 'invalid'
  | 'missing'
  | 'exists'
  | 'misspelt'
  | 'not-moddable'
  | 'set-aside'
  | 'upgrade'
  | 'rests-on-mod'
  | 'requirement'
  | 'budget'
  // The running game:
  | 'usage'
  | 'unmet'
  | 'storage'
  | 'disk'
  | 'conflict'
  | 'feature'
  | 'editor';

/**
 * Something that is set aside or missing. It leaves the list once it is mended. The message is for people, and the
 * other fields are for code. Each is there if it applies.
 */
export interface Problem {
  readonly message: string;
  /** A feature may use codes of its own. */
  readonly code?: ErrorCode | (string & {});
  /** The name of the kind, and the id of the record, that it concerns. */
  readonly kind?: string;
  readonly id?: string;
  /** The field at fault: from the record if there is a `kind`, else from the top of the file. */
  readonly path?: FieldPath;
  /** The id of the level file that holds the fault. */
  readonly file?: string;
  /** From 1, when the fault has a place in a file's text. */
  readonly line?: number;
  /** The id of the mod that it concerns. */
  readonly mod?: string;
  /** The message on either side of where it spells the field or the line, for whoever names that place another way. */
  readonly aroundPlace?: { readonly before: string; readonly after: string };
}

export interface CodedProblem extends Problem {
  readonly code: ErrorCode;
}

/** Why Midplay refused a file, an edit or a call. Its fields are those of a `Problem`. */
export class MidplayError extends Error implements Problem {
  declare readonly code: ErrorCode;
  declare readonly kind?: string;
  declare readonly id?: string;
  declare readonly path?: FieldPath;
  declare readonly file?: string;
  declare readonly line?: number;
  declare readonly mod?: string;
  declare readonly aroundPlace?: Problem['aroundPlace'];

  constructor({ message, ...fields }: Problem & { readonly code: ErrorCode }) {
    super(message);
    Object.assign(this, fields);
  }
}

/** The game has called Midplay wrongly. */
export const usageError = (message: string): MidplayError => new MidplayError({ code: 'usage', message });

/** An error of ours as plain data. Undefined for anything else that was thrown. */
export function problemOf(error: unknown): CodedProblem | undefined {
  return error instanceof MidplayError ? { ...error, message: error.message } : undefined;
}

/** Spells a place as code would: `hudElements.health.size[0]`. */
export function spellPath(path: FieldPath): string {
  return path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth ? '.' : ''}${key}`)).join('');
}

/** A record, as far as it is known. */
export type RecordName = Pick<Problem, 'kind' | 'id'>;

/** A problem with a record's field. Its message is the field's place, followed by `after`. */
export function problemAt(code: ErrorCode, record: RecordName, path: FieldPath, after: string): CodedProblem {
  const place = spellPath([record.kind, record.id, ...path].filter((key) => key !== undefined));
  return { code, message: place + after, ...record, path: [...path], aroundPlace: { before: '', after } };
}

export const errorAt = (code: ErrorCode, record: RecordName, path: FieldPath, after: string): MidplayError =>
  new MidplayError(problemAt(code, record, path, after));

/** The same problem, with more words before and after its message. */
export function withWords<Given extends Problem>(before: string, problem: Given, after = ''): Given {
  const { message, aroundPlace } = problem;
  return {
    ...problem,
    message: before + message + after,
    ...(aroundPlace && { aroundPlace: { before: before + aroundPlace.before, after: aroundPlace.after + after } }),
  };
}
