import type { Frozen, Kind } from '../../document/kind';
import type { Document } from '../../document/types';
import type { Claim, ClaimOptions } from './types';

/** A claim for each record of a kind. */
export interface RecordClaims {
  /** Claims again for records that have changed, and lets go of those that have gone. */
  update(ids: Iterable<string>): void;
  get(id: string): Claim | undefined;
}

export interface RecordClaimsOptions<Value> extends Pick<ClaimOptions, 'paths'> {
  describe(record: Frozen<Value>): Pick<ClaimOptions, 'title' | 'cost' | 'restsOn'>;
  onChange(id: string): void;
}

export function createRecordClaims<Value>(
  { document, claim }: { document: Document; claim(options: ClaimOptions): Claim },
  kind: Kind<Value>,
  { paths, describe, onChange }: RecordClaimsOptions<Value>,
): RecordClaims {
  const claims = new Map<string, Claim>();
  return {
    get: (id) => claims.get(id),
    update(ids) {
      for (const id of ids) {
        const record = document.get(kind, id);
        claims.get(id)?.release();
        if (record === undefined) claims.delete(id);
        else claims.set(id, claim({ kind, id, paths, ...describe(record), onChange: () => onChange(id) }));
      }
    },
  };
}
