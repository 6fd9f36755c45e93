import type { Path } from '../../document/json';
import type { Frozen, Kind } from '../../document/kind';
import type { Transaction } from '../../document/types';
import type { Action } from '../command';
import type { Item } from '../selection/selection';
import type { Widget } from '../widget';

/** A field of a record. */
export interface Place {
  readonly kind: Kind;
  readonly id: string;
  readonly path: Path;
}

/** A value that a control shows, when it isn't simply a field of the panel's subject. */
export interface Binding<Value> {
  /** Undefined hides the control. */
  get(): Value | undefined;
  /** For a control that edits several things: the value of each. Where they differ, it shows as mixed. */
  all?(): readonly unknown[];
  /**
   * Runs for every step of a drag. Each step's `tx` replaces the last, and the whole drag is one undo step. `axis`
   * says which number of a vector was typed, since that may be the one which the first of several already has.
   */
  set(value: Value, tx: Transaction, axis?: number): void;
  /** For a control that edits several things: changes each from its own value, as typing `+=5` does. */
  adjust?(change: (own: Value) => Value, tx: Transaction): void;
  /** Where the value is stored, so that the control can mark it as edited or modded, and reset it. */
  places?(): readonly Place[];
  /** Called as a drag starts. Returns what puts back anything outside the document, if the drag is cancelled. */
  snapshot?(): () => void;
}

/** The names of a subject's fields that hold such a value. */
export type FieldName<Subject, Value> = Subject extends unknown
  ? { [Key in keyof Subject]-?: NonNullable<Subject[Key]> extends Value ? Key & string : never }[keyof Subject]
  : never;

/** The name of a field of the subject that holds such a value, or a binding. */
export type Field<Subject, Value> = FieldName<Subject, Value> | Binding<Value>;

export interface Shown<Subject> {
  /** Hidden while this gives false. */
  when?(subject: Subject): boolean;
}

export interface ControlOptions<Subject, Value = never> extends Shown<Subject> {
  /** By default the field's name, as words. */
  readonly label?: string;
  /** Its tooltip. */
  readonly hint?: string;
  /** Why it can't be changed now, if it can't. */
  disabled?(subject: Subject): string | false | undefined;
  /** Why a change here won't have the effect that one would expect, if it won't. It is shown under the control. */
  warning?(subject: Subject): string | false | undefined;
  /** What an absent field shows as. Without it, the control is hidden. */
  readonly fallback?: Value;
}

/** With both `min` and `max`, a number gets a slider. A value outside them is shown as it is. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** Without a slider: how widely the value usually varies, which sets how fast a drag moves it. 10 by default. */
  readonly span?: number;
}

/** Values as a list, or as `[label, value]` pairs, or by label. */
export type Choices<Value> = readonly Value[] | readonly (readonly [string, Value])[] | Readonly<Record<string, Value>>;

export interface ChoiceOptions<Value> {
  readonly options: Choices<Value> | (() => Choices<Value>);
  /** Shows every choice at once, in rows of this many, in place of a dropdown. */
  readonly columns?: number;
}

export interface Row {
  readonly item: Item;
  readonly label: string;
  /** Fainter text at the right. */
  readonly detail?: string;
  /** An SVG path on a 16 × 16 grid. */
  readonly icon?: string;
  /** A CSS background: a colour or a gradient. */
  readonly swatch?: string;
  /** Something wrong with it, shown as a mark with this tooltip. */
  readonly warning?: string;
  readonly children?: readonly Row[];
}

/** A list or tree of things to select. Only the rows in view are drawn. */
export interface ListOptions {
  readonly label: string;
  /** Read again after every edit, click and key, and whenever `watch` gives something new. */
  rows(): readonly Row[];
  watch?(): unknown;
  /** What to do first, shown while there are no rows. */
  readonly empty: string;
  /** How many rows show before it scrolls. 8 by default. A longer list gets a search box. */
  readonly height?: number;
  /** Whether rows with children start open. */
  readonly expanded?: boolean;
  /** Whether a single click also frames the row in the world, as a double click does. */
  readonly frames?: boolean;
  /** Allows renaming in place, with F2 or a double click. */
  rename?(item: Item, name: string): void;
  /** Allows dragging rows, or moving them with Alt and the arrows. */
  move?(items: readonly Item[], target: Item, where: 'before' | 'after' | 'inside'): void;
}

export interface Tile {
  readonly id: string;
  readonly label: string;
  /** With this, the tile is made afresh when it is something else, and not when the palette's `watch` is. */
  readonly version?: unknown;
  /** Called once for each id. */
  picture(): HTMLElement;
}

/** A grid of pictures to choose from. */
export interface PaletteOptions {
  readonly label: string;
  /** Read again after every edit, click and key, and whenever `watch` gives something new. */
  tiles(): readonly Tile[];
  /** A change in this also makes the pictures afresh. */
  watch?(): unknown;
  readonly empty: string;
  isChosen?(id: string): boolean;
  choose(id: string, event: MouseEvent): void;
  /** Allows dragging a tile out onto the game. */
  drop?(id: string, event: PointerEvent): void;
}

/**
 * Lists controls. They read their values every frame, so nothing needs telling about a change, and they own their
 * gestures, so a drag is one undo step. `Subject` is what field names refer to. While it is absent, they hide.
 */
export interface Panel<Subject = object> {
  /** The same place in the panel, with records as the subject. It shows where they differ, and edits them all. */
  of<Value>(kind: Kind<Value>, ids: string | (() => string | undefined | readonly string[])): Panel<Frozen<Value>>;
  /** The same place, with a field of the subject as the subject. */
  at<Key extends keyof Subject & string>(key: Key): Panel<NonNullable<Subject[Key]>>;
  /** The same place, with a plain object of the tool's own as the subject. Its changes aren't undone. */
  state<State extends object>(state: State): Panel<State>;

  /** A folder. Whether it is open is remembered by its title. */
  section(title: string, build: (section: Panel<Subject>) => void, options?: Shown<Subject> & { open?: boolean }): void;
  /** Controls that are listed afresh whenever `key` gives other JSON. None are while it gives undefined. */
  dynamic<Key>(key: (subject: Subject) => Key | undefined, build: (panel: Panel<Subject>, key: Key) => void): void;

  number(field: Field<Subject, number>, options?: ControlOptions<Subject, number> & Range): void;
  /** Two or three numbers. */
  vector(field: Field<Subject, readonly number[]>, options?: ControlOptions<Subject, readonly number[]> & Range): void;
  /** A low and a high number on one slider. */
  range(field: Field<Subject, readonly number[]>, options?: ControlOptions<Subject, readonly number[]> & Range): void;
  toggle(field: Field<Subject, boolean>, options?: ControlOptions<Subject, boolean>): void;
  text(field: Field<Subject, string>, options?: ControlOptions<Subject, string>): void;
  /** `#rrggbb`, and with `alpha` also `#rrggbbaa`. */
  color(field: Field<Subject, string>, options?: ControlOptions<Subject, string> & { alpha?: boolean }): void;
  /** The four numbers of a CSS `cubic-bezier`, as a curve to drag. */
  easing(field: Field<Subject, readonly number[]>, options?: Shown<Subject> & { label?: string }): void;
  choice<Value extends string | number>(
    field: FieldName<Subject, string | number> | Binding<Value>,
    options: ControlOptions<Subject, Value> & ChoiceOptions<Value>,
  ): void;

  /** A row of buttons that wraps. */
  actions(...actions: Action[]): void;
  /** Duplicate, copy, paste, hide, lock and delete, for whatever is selected. The inspector has them already. */
  selectionActions(): void;
  /** Copy or move these records between the level and the shared file. `selectionActions` has them for the selection. */
  sharingActions(records: () => readonly Item[]): void;
  /** What uses a record, in every level. */
  usedBy(item: Item): void;
  /** A paragraph, hidden while it is empty. */
  note(text: string | ((subject: Subject) => string | false | undefined), tone?: 'note' | 'warning'): void;
  readout(label: string, text: (subject: Subject) => string | false | undefined): void;
  /** A number over the last frames. */
  graph(label: string, value: () => number, options?: Range & Shown<Subject>): void;
  /** A search box. Returns what tells whether some text has all the words typed in it. */
  search(label: string): (text: string) => boolean;
  list(options: ListOptions): void;
  palette(options: PaletteOptions): void;
  /** An element of the tool's own. With a label, it stands where a control's value does. */
  custom(widget: Widget, options?: Shown<Subject> & { label?: string }): void;
}
