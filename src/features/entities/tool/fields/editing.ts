import type { Document, Transaction } from 'midplay';
import { asWords, type Binding, mergeAxes } from 'midplay/editor/shell';
import { isEqual, type Json, toJson } from 'midplay/json';
import { type Field, itemsOf } from '../../fields/field';
import { heldValue } from '../../fields/values';
import { entityKind } from '../../kind';

export const fieldLabel = ({ name, label = asWords(name) }: Field): string => label;

/** One field of some entities of one type. */
export class EditedField {
  constructor(
    private readonly document: Document,
    readonly field: Field,
    readonly ids: () => readonly string[],
  ) {}

  /** The items of a list, or else the one value. */
  itemsIn(id: string | undefined): readonly Json[] {
    const record = id === undefined ? undefined : this.document.get(entityKind, id);
    return record ? itemsOf(this.field, heldValue(this.field, record).value) : [];
  }

  /** Those of the first entity, which the panel shows. */
  get shown(): readonly Json[] {
    return this.itemsIn(this.ids()[0]);
  }

  places() {
    return this.ids().map((id) => ({ kind: entityKind, id, path: ['fields', this.field.name] }));
  }

  /** Changes each entity from its own items. What comes to equal the default is no longer stored. */
  change(tx: Transaction, change: (own: readonly Json[]) => readonly Json[]): void {
    const { name, most, fallback } = this.field;
    for (const id of this.ids()) {
      const items = change(this.itemsIn(id));
      const value = most === undefined ? items[0] : items;
      const hasOthers = Object.keys(this.document.get(entityKind, id)?.fields ?? {}).some((other) => other !== name);
      if (!isEqual(value, fallback)) tx.set(entityKind, id, ['fields', name], value);
      else tx.set(entityKind, id, hasOthers ? ['fields', name] : ['fields'], undefined);
    }
  }

  /** One item of a list, or with 0 the value of any other field. */
  binding(index: number): Binding<Json> {
    const adjust = (change: (own: Json) => Json, tx: Transaction) =>
      this.change(tx, (items) => items.map((own, at) => (at === index ? change(own) : own)));
    return {
      adjust,
      get: () => this.shown[index],
      all: () => this.ids().map((id) => this.itemsIn(id)[index]),
      set: (value, tx, axis) => {
        const shown = this.shown[index];
        adjust((own) => toJson(mergeAxes(value, shown, own, axis)), tx);
      },
      // A list is one value, so its heading has the mark.
      ...(this.field.most === undefined && { places: () => this.places() }),
    };
  }
}
