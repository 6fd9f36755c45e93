import { Path, Json } from './json.js';
import { Kind, Frozen, Transaction, Vec3, Fields, Problem, Document, Gesture } from './schema.js';
import { FeatureLink } from './feature.js';
import { MidplayEvents } from './midplay-events.js';
import { Widget, LiveWidget } from './widget.js';

/** What only a tool knows of a kind whose records hold differences from the game's own things. */
interface Originals {
    /** What the game calls the thing that a record edits. */
    nameOf(id: string): string | undefined;
    /** What the game itself has at a path. */
    valueAt(id: string, path: Path): Json | undefined;
}

/** Something that a button or a key does. */
interface Action {
    readonly label: string;
    /** More words for its tooltip. */
    readonly hint?: string;
    /** An SVG path on a 16 × 16 grid. */
    readonly icon?: string;
    /** While this gives false, its button is hidden and its key is free for another command. */
    when?(): boolean;
    /** Why it can't be done now, if it can't. */
    disabled?(): string | false | undefined;
    /** Makes its button a toggle. */
    pressed?(): boolean;
    /** What it throws or rejects with is shown in the overlay. */
    run(): unknown;
}
/** An entry of the keymap. */
interface Shortcut {
    /** What a game calls it in `editor.keys`. */
    readonly name: string;
    readonly label: string;
    /**
     * As `event.code` spells them, such as `'Mod+Shift+KeyZ'`. `Mod` is Ctrl or Cmd. A command's letter is the key that
     * types it, on any layout. A held key, and any key but a letter, goes by its place.
     */
    readonly keys?: string | readonly string[];
    when?(): boolean;
}
/** An action that is in the keymap and the help. */
interface Command extends Action, Shortcut {
}

/** A file that was dropped or chosen, by itself or inside a folder. */
interface DroppedFile {
    /** From the folder that was dropped, divided by "/". */
    readonly path: string;
    readonly file: File;
    /** The file as it is on disk now, where the browser lets a page look again. */
    again?(): Promise<File>;
}

/** Reads a dropped, opened or pasted file. */
interface FileOpener {
    /** What it reads, for the message about a file that nothing reads: "gradients". */
    readonly reads: string;
    /** Extensions, such as "svg", of files that it is shown before any `FilesOpener` can take or refuse them. */
    readonly claims?: readonly string[];
    /** Tells by the content. Pasted text has the name "". */
    recognises(text: string, name: string): boolean;
    /** What it throws or rejects with is shown in the overlay. `file` has the bytes, unless the text was pasted. */
    open(text: string, name: string, file?: File): unknown;
}
/** Reads files that aren't text, or that belong together. It is asked before any `FileOpener` that makes no claim. */
interface FilesOpener {
    readonly reads: string;
    /** Is given all that was dropped or chosen at once, and resolves to those that it leaves for others. */
    take(files: readonly DroppedFile[]): Promise<readonly DroppedFile[]>;
}

/** Where the top left corner of the game's picture goes from its own place, in CSS pixels, and how large it is shown. */
interface Magnification {
    readonly x: number;
    readonly y: number;
    readonly zoom: number;
}

/** Something that can be selected: a record, or a part of one such as a knot or a node. */
interface Item {
    readonly kind: Kind;
    readonly id: string;
    readonly part?: string;
}
/** What is selected, hidden and locked, in every tool. None of it is saved or undone. */
interface Selection {
    /** In the order chosen. It stays the same array until the selection changes. */
    readonly items: readonly Item[];
    /** The records of a kind that are selected, whole or in part. */
    ids(kind: Kind): string[];
    /** The selected parts of a record. */
    parts(kind: Kind, id: string): string[];
    has(item: Item): boolean;
    /** Selecting another tool's record switches to that tool. Choosing another tool leaves the selection as it is. */
    set(items: readonly Item[]): void;
    toggle(item: Item): void;
    isHidden(item: Item): boolean;
    /** A locked record, and each of its parts, can't be picked in the world, dragged or deleted. */
    isLocked(item: Item): boolean;
}

/** A field of a record. */
interface Place {
    readonly kind: Kind;
    readonly id: string;
    readonly path: Path;
}
/** A value that a control shows, when it isn't simply a field of the panel's subject. */
interface Binding<Value> {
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
type FieldName<Subject, Value> = Subject extends unknown ? {
    [Key in keyof Subject]-?: NonNullable<Subject[Key]> extends Value ? Key & string : never;
}[keyof Subject] : never;
/** The name of a field of the subject that holds such a value, or a binding. */
type Field<Subject, Value> = FieldName<Subject, Value> | Binding<Value>;
interface Shown<Subject> {
    /** Hidden while this gives false. */
    when?(subject: Subject): boolean;
}
interface ControlOptions<Subject, Value = never> extends Shown<Subject> {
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
interface Range {
    readonly min?: number;
    readonly max?: number;
    readonly step?: number;
    /** Without a slider: how widely the value usually varies, which sets how fast a drag moves it. 10 by default. */
    readonly span?: number;
}
/** Values as a list, or as `[label, value]` pairs, or by label. */
type Choices<Value> = readonly Value[] | readonly (readonly [string, Value])[] | Readonly<Record<string, Value>>;
interface ChoiceOptions<Value> {
    readonly options: Choices<Value> | (() => Choices<Value>);
    /** Shows every choice at once, in rows of this many, in place of a dropdown. */
    readonly columns?: number;
}
interface Row {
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
interface ListOptions {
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
interface Tile {
    readonly id: string;
    readonly label: string;
    /** With this, the tile is made afresh when it is something else, and not when the palette's `watch` is. */
    readonly version?: unknown;
    /** Called once for each id. */
    picture(): HTMLElement;
}
/** A grid of pictures to choose from. */
interface PaletteOptions {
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
interface Panel<Subject = object> {
    /** The same place in the panel, with records as the subject. It shows where they differ, and edits them all. */
    of<Value>(kind: Kind<Value>, ids: string | (() => string | undefined | readonly string[])): Panel<Frozen<Value>>;
    /** The same place, with a field of the subject as the subject. */
    at<Key extends keyof Subject & string>(key: Key): Panel<NonNullable<Subject[Key]>>;
    /** The same place, with a plain object of the tool's own as the subject. Its changes aren't undone. */
    state<State extends object>(state: State): Panel<State>;
    /** A folder. Whether it is open is remembered by its title. */
    section(title: string, build: (section: Panel<Subject>) => void, options?: Shown<Subject> & {
        open?: boolean;
    }): void;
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
    color(field: Field<Subject, string>, options?: ControlOptions<Subject, string> & {
        alpha?: boolean;
    }): void;
    /** The four numbers of a CSS `cubic-bezier`, as a curve to drag. */
    easing(field: Field<Subject, readonly number[]>, options?: Shown<Subject> & {
        label?: string;
    }): void;
    choice<Value extends string | number>(field: FieldName<Subject, string | number> | Binding<Value>, options: ControlOptions<Subject, Value> & ChoiceOptions<Value>): void;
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
    custom(widget: Widget, options?: Shown<Subject> & {
        label?: string;
    }): void;
}

/**
 * How a kind's records take part in the shared selection. With only a `noun`, they copy, paste, lock and delete, and
 * what their schema marks with `reference` is looked after.
 */
interface Selectable<Value = unknown, Input = unknown> {
    /** What one is called, in lower case: "spawn point". */
    readonly noun: string;
    /** Why these can't be copied or deleted, if they can't. */
    fixed?(items: readonly Item[]): string | false | undefined;
    /** Whether a selected item is still there. By default, whether its record is. */
    exists?(item: Item): boolean;
    /** Takes a record out of the picture while the editor is open, or puts it back. Without it, nothing hides. */
    hide?(id: string, isHidden: boolean): void;
    /** What to hide so that only these show. By default it is every other record. */
    others?(kept: readonly string[]): readonly string[];
    /** The fields by which a copy differs from its original. All that is copied together is moved by the same `step`, but for parts, which go with their owners. */
    vary?(record: Frozen<Value>, step: Vec3): Fields<Input>;
    /** How far aside copies of these should go: 2 along x by default. The longest is taken, as often as it needs to be. */
    step?(records: readonly Frozen<Value>[]): Vec3;
    /** Whether copies of these may stand so far aside. By default, unless they would exactly cover others. */
    fits?(records: readonly Frozen<Value>[], step: Vec3): boolean;
    /** Fits copies, by id, in among their neighbours, and names them. `added` has the ids of every kind's copies. */
    settle?(tx: Transaction, copies: ReadonlyMap<string, Frozen<Value>>, added: ReadonlySet<string>): void;
    /** A record that has an owner, as it should be pasted where that owner isn't. */
    withoutOwner?(id: string): Json | undefined;
    /** The records that these own, which go with them from one file to another. */
    owned?(items: readonly Item[]): readonly Item[];
    /** For parts of a record: these three replace the handling of whole records, unless the last two give undefined. */
    remove?(tx: Transaction, items: readonly Item[]): void;
    /** In an object that has the shape of a record, references follow the resources that go along. */
    copy?(items: readonly Item[]): Json | undefined;
    /**
     * `content` comes from the system clipboard, so check it. `isAlone` is false if other kinds are pasted with it.
     * Returns what to select.
     */
    paste?(tx: Transaction, content: Json, clip: {
        readonly isAlone: boolean;
    }): readonly Item[] | undefined;
}

/** What a dialog asks. */
interface Question<Answer extends string> {
    readonly title: string;
    readonly text?: string;
    /** Its buttons, beside Cancel. Enter gives the first. */
    readonly answers: readonly Answer[];
    /** Controls to fill in first. */
    form?(panel: Panel): void;
    /** Why the form can't be answered yet, if it can't. */
    check?(): string | false | undefined;
}

/** A wide view along the bottom, shown while its tool is active. */
interface Drawer {
    readonly element: HTMLElement;
    isOpen: boolean;
    /** While this is set it shows in other tools too, unless they have a drawer of their own. */
    isPinned: boolean;
    /** Runs in every frame in which it shows. */
    onRefresh?(): void;
    /** Slides the game's canvas up, so that its middle shows above the drawer, or puts it back. */
    lift(isLifted: boolean): void;
}

/** Something that could take a lost edit. */
interface Recipient {
    readonly label: string;
    /** Makes one undo step. */
    give(): unknown;
}
/** A stored edit that nothing takes any more. */
interface LostEdit {
    /** Its line in the list of problems, in place of those that it `replaces`. */
    readonly message: string;
    readonly replaces: readonly Problem[];
    /** What to know before choosing. */
    readonly advice?: string;
    /** A mod keeps an edit that was given away. It is then no problem any more. */
    readonly isGiven?: boolean;
    /** The likeliest first. */
    recipients(): readonly Recipient[];
    drop(): unknown;
}
/** Given the problems that are listed now, finds the lost edits among them. */
type LostEditFinder = (problems: readonly Problem[]) => LostEdit[];

/** How things are listed in the outliner. By default each record has a row, in the order of their names. */
interface Outline extends Partial<Pick<ListOptions, 'watch' | 'expanded' | 'rename' | 'move'>> {
    /** The heading, as a plural: "Spawn points". */
    readonly label: string;
    /** An SVG path on a 16 × 16 grid. */
    readonly icon?: string;
    /**
     * A record that has an owner is listed under it. With this, its row can be dragged onto another of any kind, or out
     * to the top. `items` is the whole selection.
     */
    moveUnder?(items: readonly Item[], owner: Item | undefined): void;
    /** Whether a record has a row. It may read nothing but that record. */
    lists?(id: string): boolean;
    /** More for a record's row, with its parts as children. It is asked only of the rows in view. */
    describe?(id: string): Omit<Row, 'item' | 'label'> | undefined;
    /**
     * In place of a row for each record, for a tree or an order of the tool's own. It is read as a list's are. A frozen
     * array that is returned again isn't gone through again.
     */
    rows?(): readonly Row[];
}

/** Something that uses a record. */
interface FoundUse {
    readonly label: string;
    /** The record that holds the use. The game's code has none. */
    readonly user?: Item;
}
/** Finds the uses of a record that no schema marks as references. `level` is the open document, or another level. */
type UseFinder = (id: string, level: Document, isOpen: boolean) => FoundUse[];

/** What a started tool is given. Everything that it registers ends with the editor, or when its feature is removed. */
interface ToolContext {
    readonly document: Document;
    readonly selection: Selection;
    readonly access: 'designer' | 'player';
    /** Whether this is the chosen tool of an open editor. */
    readonly isActive: boolean;
    /**
     * A layer that covers the game's canvas exactly while the tool is active. It gets the pointer first: stop a
     * `pointerdown` to keep it from the 3D viewport.
     */
    readonly stage: HTMLElement;
    /** The canvas that the game gave to the editor. */
    readonly canvas: HTMLElement;
    /** The part of the window that the bar, the panels and the drawer leave free, in CSS pixels. */
    readonly freeArea: DOMRect;
    /** Whether the game has the input back, with the panel still up. Setting it does nothing while the editor is closed. */
    isPlaying: boolean;
    /** Goes up after every edit, click and key. Keep it beside a costly result, to tell when that may be out of date. */
    readonly revision: number;
    activate(): void;
    /**
     * Shows the game's picture moved and scaled, while `stage` stays where it was. Call it in each `onUpdate`, and
     * without a view when the tool stops being active.
     */
    magnify(view?: Magnification): void;
    /**
     * Describes the tool's own options and palette, each time that they are shown. A tool without a panel has no button
     * in the bar. If it calls no `inspector`, the controls of its panel that edit what is selected go to the inspector.
     */
    panel(build: (panel: Panel) => void): void;
    /**
     * Describes the inspector while things of a kind are selected, whichever tool is active. With `isDefault` it also
     * shows while this tool is chosen and nothing is selected.
     */
    inspector(kind: Kind, build: (panel: Panel) => void, options?: {
        readonly isDefault?: boolean;
    }): void;
    /** Says how the outliner lists a kind, or with `rows` several in one tree. Without it, they are listed by name. */
    outline(kinds: Kind | readonly Kind[], outline: Outline): void;
    /** With `canPin`, it has a button that keeps it in every tool. */
    drawer(title: string, actions?: readonly Action[], options?: {
        readonly canPin?: boolean;
    }): Drawer;
    /**
     * A line of advice at the foot of the screen while the tool is active, or `inEveryTool`, perhaps with a button. It
     * shows while editing, or else `inPlay`.
     */
    hint(text: () => string | false | undefined, options?: {
        readonly inEveryTool?: boolean;
        readonly inPlay?: boolean;
        readonly action?: Action;
    }): void;
    /** Adds CSS to the overlay. The theme's colours are `--accent`, `--text`, `--muted`, `--surface`, `--raised`, `--sunken`, `--line`, `--good`, `--warn` and `--bad`. */
    style(css: string): void;
    /** Puts a command in the list of commands, and while the tool is active, or `inEveryTool`, in the keymap and the right-click menu. Pass it to a panel for a button. */
    command(command: Command & {
        readonly inEveryTool?: boolean;
    }): Command;
    /** A command of the editor's or of another tool, by its name, to list as a button. */
    findCommand(name: string): Command | undefined;
    /** Puts a button in the bar's level menu, whichever tool is active, for something that is done to the level. */
    levelAction(action: Action): void;
    /** Puts a held key in the keymap. Returns what tells whether it is down. */
    hold(shortcut: Shortcut): () => boolean;
    /** Whether X is down, which inverts every snap. */
    readonly invertsSnap: boolean;
    selectable<Value, Input>(kind: Kind<Value, Input>, how: NoInfer<Selectable<Value, Input>>): void;
    opens(opener: FileOpener | FilesOpener): void;
    /** What a click at an event's position would select in the 3D world, for a tool that takes the pointer from it. */
    pickInWorld(event: MouseEvent): Item | undefined;
    /** A button for a widget of the tool's own, which must refresh it. */
    button(action: Action, look?: 'icon' | 'text'): LiveWidget;
    /** The mark that says a field was set by the draft or a mod, and resets it. For a widget of the tool's own. */
    originMark(label: string, places: () => readonly Place[]): LiveWidget;
    /** Drops a small panel from an element or a place in the window, in place of any other menu. */
    openMenu(anchor: HTMLElement | DOMRect, label: string, build: (panel: Panel) => void): void;
    closeMenu(): void;
    /** Tells the editor of uses of a kind's records that no schema marks with `reference`, such as in the game's code. */
    uses(kind: Kind, find: UseFinder): void;
    /** How many uses a record has in the open level and in the game's code. It reads every record that could hold one. */
    countUses(item: Item): number;
    /** For a kind whose records wait for something of the game's: finds the edits that nothing takes any more. */
    lostEdits(find: LostEditFinder): void;
    /** For a sparse kind: lets the lists of changes say what its records replace. */
    originals(kind: Kind, originals: Originals): void;
    /** What the outliner and messages call a record. */
    titleOf(item: Item): string;
    /** Whether the game has a shared file, and this record isn't that file's. */
    isLevelOnly(item: Item): boolean;
    /** The records of a kind that this user may change: all of them, for a designer. */
    ids(kind: Kind): readonly string[];
    /** Whether this user may change a record, or the field at a path in it. */
    mayChange(kind: Kind, id: string, path?: Path): boolean;
    /** Why this user can't add to a kind or delete from it, if they can't. */
    cannotAdd(kind: Kind): string | undefined;
    /** Like `document.edit`, but a refusal is shown in the overlay. Returns whether the edit was made. */
    edit(label: string, change: (tx: Transaction) => void): boolean;
    /** Like `document.begin`, but a refused preview is shown in the overlay. Escape cancels it. */
    begin(label: string): Gesture;
    notify(message: string, tone?: 'note' | 'error'): void;
    /** Resolves to the answer, or to undefined when cancelled. */
    ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined>;
    /** Lets the user choose files, or a folder of them, and hands each to whichever opener recognises it. */
    chooseFile(options?: {
        readonly folder?: boolean;
    }): void;
    download(name: string, content: BlobPart): void;
    /** A copy of the game's canvas, taken as its next frame has been drawn. */
    photograph(): Promise<HTMLCanvasElement>;
    /** Redraws the overlay and the game after a change that no click, key or edit caused. */
    refresh(): void;
    /** Runs whenever the tool becomes active. It may return what to run when that ends. */
    onActivate(start: () => (() => void) | undefined): void;
    /** Runs while the tool is active: in every `midplay.update`, and with 0 seconds after every edit, click or key. */
    onUpdate(update: (seconds: number) => void): void;
    /** The same as `midplay.on`, for as long as the tool lasts. */
    on<Name extends keyof MidplayEvents>(name: Name, listener: (event: MidplayEvents[Name]) => void): void;
    onDispose(cleanUp: () => void): void;
}
interface ToolOptions<Api> {
    readonly name: string;
    readonly label: string;
    /** An SVG path on a 16 × 16 grid, drawn as a stroke. */
    readonly icon?: string;
    /** The factory that `defineFeature` made. The tool starts once the game uses that feature. */
    readonly feature: FeatureLink<Api>;
    /** What it edits. A player sees the tool only if one of these is moddable. */
    readonly kinds: readonly Kind[];
    start(tool: ToolContext, api: Api): void;
}
/** What `createEditor` takes. */
interface Tool extends Omit<ToolOptions<unknown>, 'feature' | 'start'> {
    /** What starts the tool, once its feature is in use. */
    find(document: Document): ((tool: ToolContext) => void) | undefined;
}
/** Describes a tool, for `createEditor`. */
declare function defineTool<Api>(options: ToolOptions<Api>): Tool;

export { defineTool };
export type { Action, Binding, ChoiceOptions, Choices, Command, ControlOptions, Drawer, DroppedFile, Field, FieldName, FileOpener, FilesOpener, FoundUse, Item, ListOptions, LostEdit, LostEditFinder, Magnification, Originals, Outline, PaletteOptions, Panel, Place, Question, Range, Recipient, Row, Selectable, Selection, Shortcut, Shown, Tile, Tool, ToolContext, ToolOptions, UseFinder };
