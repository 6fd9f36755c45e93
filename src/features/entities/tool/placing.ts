import { newId } from 'midplay';
import { uniqueName } from 'midplay/schema';
import type { DeclaredType } from '../declared-types';
import { entityKind } from '../kind';
import { labelOf } from './looks';
import { type EntitiesToolState, itemOf } from './state';
import type { Pointer, Standing } from './view';

/** Placing entities by click. */
export interface Placing {
  /** The type that a click places. */
  readonly armed: DeclaredType | undefined;
  /** How far it has been turned, in degrees. */
  readonly yaw: number;
  arm(type: DeclaredType): void;
  /** Places one where the pointer is, as for a drop from the palette. */
  place(type: DeclaredType, pointer: Pointer): void;
}

export function createPlacing({ tool, viewport, ensemble }: EntitiesToolState, standing: Standing): Placing {
  let armed: DeclaredType | undefined;
  let yaw = 0;

  const turn = (degrees: number) => ({
    when: () => armed !== undefined,
    run() {
      yaw = (yaw + degrees) % 360;
    },
  });
  tool.command({ name: 'entities.turn', label: 'Turn the entity being placed', keys: 'KeyR', ...turn(45) });
  tool.command({ name: 'entities.turnBack', label: 'Turn it back', keys: 'Shift+KeyR', ...turn(315) });

  function refusalOf(type: DeclaredType): string | undefined {
    const { max = Infinity } = type.count;
    const isFull = ensemble.checks.countOf(type) >= max;
    return tool.cannotAdd(entityKind) ?? (isFull ? `A level may have only ${max} of “${labelOf(type)}”.` : undefined);
  }

  function place(type: DeclaredType, pointer: Pointer): void {
    const taken = new Set(tool.document.ids(entityKind).map((other) => tool.document.get(entityKind, other)?.name));
    const record = standing.placed({ name: uniqueName(labelOf(type), taken), type: type.name }, type, pointer, yaw);
    const refusal = refusalOf(type);
    if (refusal || !record) {
      tool.notify(refusal ?? 'There is no ground there. Click below the horizon.');
      return;
    }
    const id = newId();
    const isLast = ensemble.checks.countOf(type) + 1 === type.count.max;
    if (!tool.edit(`Place ${labelOf(type)}`, (tx) => tx.set(entityKind, id, [], record))) return;
    tool.selection.set([itemOf(id)]);
    if (isLast) viewport.mode = undefined;
  }

  return {
    place,
    get yaw() {
      return yaw;
    },
    get armed() {
      return armed;
    },
    arm(type) {
      const refusal = refusalOf(type);
      if (refusal) return tool.notify(refusal);
      viewport.mode = {
        hint: () => `Click to place “${labelOf(type)}”. R turns it.`,
        click: (pointer) => place(type, pointer),
        end() {
          armed = undefined;
        },
      };
      armed = type;
    },
  };
}
