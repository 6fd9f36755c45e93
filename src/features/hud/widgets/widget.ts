import type { Container } from 'pixi.js';
import type { HudElement } from '../kind';
import type { OptionList } from '../layout/option-list';
import type { Markers } from '../state/markers';
import type { Scroller } from '../state/scroller';
import type { ReadValue } from '../state/values';
import type { Assets } from '../view/assets';
import type { MarkerShapes } from './marker-shapes';

/** What all widgets draw with. */
export interface SharedResources {
  readonly assets: Assets;
  readonly markers: Markers;
  readonly shapes: MarkerShapes;
  /** Drawn over every scene. */
  readonly popups: Container;
  /** Whether the player wants as little motion as can be. */
  isStill(): boolean;
}

/** What the widgets of one element draw with. */
export interface Resources extends SharedResources {
  /** In a list, with the values of its row. */
  readonly read: ReadValue;
  /** The most device pixels that one text may take. */
  textShare(): number;
  /** The container of its children, and how far a scroll box or a list has moved that. */
  readonly content: Container;
  readonly scroller: Scroller | undefined;
  /** The index of the option that it has, or -1. */
  chosen(): number;
  optionList(): OptionList | undefined;
  /** Tells of what has been typed, or with undefined that the browser has ended the typing. */
  onType(text: string | undefined): void;
}

/** A widget's size in CSS pixels. */
export interface Box {
  readonly width: number;
  readonly height: number;
  /** The CSS pixels in one reference pixel. */
  readonly scale: number;
  /** The device pixels in one CSS pixel. */
  readonly resolution: number;
}

/** How the player is touching a control. */
export interface Touch {
  readonly isHovered: boolean;
  readonly isPressed: boolean;
  readonly isFocused: boolean;
  /** A dropdown's options show, or a text field is written in: by gamepad if `isSpelling`. */
  readonly isOpen: boolean;
  readonly isSpelling: boolean;
  /** The option that the pointer or the keys are on. */
  readonly option?: number;
}

/** One layer of an element's picture, made for one record at one size. Its origin is the top-left corner. */
export interface Widget {
  readonly view: Container;
  /** It holds the element's children, so it stays out of the picture that is tinted. */
  readonly holdsContent?: boolean;
  /** Runs at first, and when a value that the element is bound to, or the player's touch, has changed. */
  refresh?(touch: Touch): void;
  /** Runs every frame while it shows. Returns whether it wants another. */
  tick?(seconds: number): boolean;
  /** Whether its words reach past its box. */
  overflows?(): boolean;
  /** Hears a press at a point of the stage. */
  point?(x: number, y: number, stage: 'press' | 'move' | 'release'): void;
  /** Gives back what it borrowed, before `view` is destroyed. */
  release?(): void;
}

export type MakeWidget = (element: HudElement, box: Box, resources: Resources) => Widget;

/** Node has no page, on which texts are measured and @pixi/ui's scroll box and text field listen. */
export const hasPage = () => 'document' in globalThis;

/** How things look without textures or colours of their own. */
export const theme = {
  plate: '#141a2ed9',
  field: '#0b0f1ecc',
  menu: '#1a2138',
  edge: '#ffffff2e',
  accent: '#3f7ff2',
  track: '#ffffff2b',
  image: '#ffffff59',
  font: 'system-ui, sans-serif',
};
