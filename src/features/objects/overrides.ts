import { isEqual, type Json } from '../../document/json';
import type { Property } from './properties';

interface Override {
  /** The value that each claimant wants. Several records can reach one shared material. */
  readonly claims: Map<string, Json>;
  readonly restore: () => void;
  written?: Json;
}

/** Sets the game's properties, remembering its own values until the last claim on each is dropped. */
export class Overrides {
  readonly #byTarget = new WeakMap<object, Map<string, Override>>();

  /** Of several claimants, the last in sort order wins, so that the result doesn't depend on who came first. */
  claim(property: Property, claimant: string, value: Json): void {
    const overrides = this.#byTarget.get(property.target) ?? new Map<string, Override>();
    const override = overrides.get(property.key) ?? { claims: new Map(), restore: property.snapshot() };
    this.#byTarget.set(property.target, overrides.set(property.key, override));
    override.claims.set(claimant, value);
    show(property, override);
  }

  /** With `ifUntouched`, a value that the game has changed since is left as it is. */
  drop(property: Property, claimant: string, ifUntouched = false): void {
    const overrides = this.#byTarget.get(property.target);
    const override = overrides?.get(property.key);
    if (!override?.claims.delete(claimant)) return;
    if (override.claims.size === 0) {
      overrides?.delete(property.key);
      if (!ifUntouched || isEqual(property.read(), override.written)) override.restore();
    } else show(property, override);
  }
}

function show(property: Property, override: Override): void {
  const winner = [...override.claims.keys()].sort().at(-1) ?? '';
  override.restore();
  property.write(override.claims.get(winner) ?? null);
  override.written = property.read();
}
