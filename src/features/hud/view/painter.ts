import { isEqual } from 'midplay/json';
import { follows, type HudElement } from '../kind';
import { OptionList } from '../layout/option-list';
import { textPixels } from '../state/budget';
import { chosenAmong, type ItemSource, optionsOf } from '../state/lists';
import type { ScreenPoint } from '../state/points';
import { lengthen } from '../state/values';
import type { Resources, SharedResources, Touch } from '../widgets/widget';
import { followPoint } from './follow';
import type { ShownElement } from './shown';

/** What the player is doing to which control. */
export interface Touched {
  readonly hovered?: ShownElement;
  readonly pressed?: ShownElement;
  readonly focused?: ShownElement;
  /** A dropdown whose options show, or a text field that is being written in. */
  readonly open?: ShownElement;
  /** The text field is written in by gamepad, a letter at a time. */
  readonly isSpelling?: boolean;
  /** The option that the pointer or the keys are on. */
  readonly option?: { readonly of: ShownElement; readonly index: number };
}

export interface PainterNeeds {
  readonly shared: SharedResources;
  readonly source: ItemSource;
  hasLongText(): boolean;
  /** Where the point that an element follows is. With false, it stays in its place. */
  locate(shown: ShownElement): ScreenPoint | undefined | false;
  /** Hears what is typed in a text field, and with undefined that the browser has taken the keys from it. */
  onType(shown: ShownElement, text: string | undefined): void;
}

/** Keeps each shown element's picture true to its record, its values and the player's touch. */
export class Painter {
  /** The device pixels in one of the screen's. */
  resolution = 1;
  touched: Touched = {};
  readonly lists = new Set<ShownElement>();
  readonly #due = new Set<ShownElement>();
  /** Those that have something to do in every frame. */
  readonly #lively = new Set<ShownElement>();
  readonly #texts = new Set<ShownElement>();

  constructor(private readonly needs: PainterNeeds) {}

  /** Has one painted by the next `paintDue`. */
  add(shown: ShownElement): void {
    this.#due.add(shown);
    if (shown.element.type === 'list') this.lists.add(shown);
    if (shown.element.text) this.#texts.add(shown);
  }

  forget(shown: ShownElement): void {
    const { hovered, pressed, focused, open, option } = this.touched;
    if (shown === open) this.touch({ open: undefined });
    // Without painting it again, so that it leaves as it last looked.
    const unless = (each?: ShownElement) => (each === shown ? undefined : each);
    const left = { hovered: unless(hovered), pressed: unless(pressed), focused: unless(focused) };
    this.touched = { ...this.touched, ...left, option: option?.of === shown ? undefined : option };
    for (const set of [this.#due, this.#lively, this.#texts, this.lists]) set.delete(shown);
  }

  paintDue(): void {
    for (const shown of this.#due) this.#paint(shown);
    this.#due.clear();
  }

  /** Returns whether that changed anything. */
  touch(change: Touched): boolean {
    const before = this.touched;
    const now = { ...before, ...change };
    const isSame = (key: keyof Touched) => before[key] === now[key];
    const isSameOption = before.option?.of === now.option?.of && before.option?.index === now.option?.index;
    if ((['hovered', 'pressed', 'focused', 'open', 'isSpelling'] as const).every(isSame) && isSameOption) return false;
    this.touched = now;
    if (before.open && before.open !== now.open) before.open.optionList = undefined;
    if (now.open && before.open !== now.open) this.#listOptions(now.open);
    const concerned = [before, now].flatMap(({ hovered, pressed, focused, open, option }) =>
      [hovered, pressed, focused, open, option?.of].flatMap((shown) => shown ?? []),
    );
    for (const shown of new Set(concerned)) shown.node.refresh(this.#touchOf(shown));
    return true;
  }

  /** Returns whether anything is still moving. */
  tick(seconds: number): boolean {
    let isMoving = false;
    for (const shown of this.#lively) {
      const { element, options } = shown;
      if (element.optionsValue && !isEqual(optionsOf(element, this.needs.source), options)) this.#paint(shown);
      isMoving = shown.node.tick(seconds) || isMoving;
    }
    return isMoving;
  }

  /** Moves whatever follows a point. */
  follow(): void {
    for (const shown of this.#lively) if (follows(shown.element)) this.#pose(shown);
  }

  #paint(shown: ShownElement): void {
    const { node, element, place } = shown;
    if (shown.cover.isRefused) node.erase();
    else {
      // Sharper for being enlarged, in steps, so that dragging its scale doesn't draw its text at each one.
      const resolution = this.resolution * 2 ** Math.ceil(Math.log2(Math.max(shown.enlargement, 1)));
      const isDrawn = node.draw(this.#asDrawn(shown), { ...place, resolution }, () => this.#resourcesOf(shown));
      if (isDrawn && shown === this.touched.open) this.#listOptions(shown);
      node.refresh(this.#touchOf(shown));
    }
    if (shown.node.container.visible === shown.cover.isRefused) shown.scene.forgetElements();
    this.#pose(shown);
    this.#lively[node.isAnimated || follows(element) || element.optionsValue ? 'add' : 'delete'](shown);
  }

  #pose(shown: ShownElement): void {
    const point = follows(shown.element) && this.needs.locate(shown);
    if (point === false) shown.stopFollowing();
    else shown.following = followPoint(shown, point);
    shown.pose();
  }

  /** Its record, with what comes from values filled in. */
  #asDrawn(shown: ShownElement): HudElement {
    const { source, hasLongText } = this.needs;
    const { element } = shown;
    const { type, textureValue, text } = element;
    const hasOptions = type === 'select' || type === 'radio';
    if (!textureValue && !hasOptions && !hasLongText() && type !== 'list') return element;
    const worded = (words: string) => (hasLongText() && element.translates ? lengthen(words) : words);
    shown.options = hasOptions ? optionsOf(element, source) : [];
    const named = textureValue && (shown.row ?? source).read(textureValue);
    return {
      ...element,
      // A list whose rows follow their items is drawn as a group is: with no picture, and no edge.
      type: type === 'list' && !shown.clips ? 'group' : type,
      texture: typeof named === 'string' && named ? named : element.texture,
      text: worded(text),
      options: shown.options.map(({ label }) => worded(label)),
    };
  }

  #listOptions(shown: ShownElement): void {
    if (shown.element.type !== 'select') return;
    shown.optionList = new OptionList(shown.bounds, shown.options.length, shown.scene.placer.screen);
    shown.optionList.reveal(this.touched.option?.index ?? 0);
  }

  #touchOf(shown: ShownElement): Touch {
    const { hovered, pressed, focused, open, isSpelling = false, option } = this.touched;
    return {
      isHovered: shown === hovered,
      isPressed: shown === pressed,
      isFocused: shown === focused,
      isOpen: shown === open,
      isSpelling,
      option: option?.of === shown ? option.index : undefined,
    };
  }

  #resourcesOf(shown: ShownElement): Resources {
    const { shared, source, onType } = this.needs;
    const read: Resources['read'] = (name) => (shown.row ?? source).read(name);
    return {
      ...shared,
      read,
      textShare: () => textPixels / Math.max(this.#texts.size, 16),
      content: shown.content,
      scroller: shown.scroller,
      optionList: () => shown.optionList,
      chosen: () => chosenAmong(shown.options, read(shown.element.value ?? '')),
      onType: (text) => onType(shown, text),
    };
  }
}
