import type { Container } from 'pixi.js';
import type { HudElement } from '../kind';
import type { Markers } from '../state/markers';
import type { ReadValue } from '../state/values';
import type { Assets } from '../view/assets';
import type { MarkerShapes } from './marker-shapes';

/** What all widgets draw with. */
export interface Resources {
  readonly assets: Assets;
  readonly markers: Markers;
  readonly shapes: MarkerShapes;
  readonly read: ReadValue;
  /** The most device pixels that one text may take. */
  textShare(): number;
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
}

/** One layer of an element's picture, made for one record at one size. Its origin is the top-left corner. */
export interface Widget {
  readonly view: Container;
  /** Runs at first, and when a value that the element is bound to, or the player's touch, has changed. */
  refresh?(touch: Touch): void;
  /** Runs every frame while it shows. Returns whether it wants another. */
  tick?(seconds: number): boolean;
  /** Gives back what it borrowed, before `view` is destroyed. */
  release?(): void;
}

export type MakeWidget = (element: HudElement, box: Box, resources: Resources) => Widget;

/** How things look without textures or colours of their own. */
export const theme = {
  plate: '#141a2ed9',
  edge: '#ffffff2e',
  accent: '#3f7ff2',
  track: '#ffffff2b',
  image: '#ffffff59',
  font: 'system-ui, sans-serif',
};
