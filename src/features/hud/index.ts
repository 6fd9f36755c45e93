import { defineFeature } from '../../runtime/feature';
import { startHud } from './hud';

export type { Hud, HudOptions } from './api';
export type { HudSlot } from './assets';
export { type ImportedHud, importHud } from './import';
export { type HudElement, type HudScene, hudElementKind, hudSceneKind, type MapBounds } from './kind';
export { type HudScreen, type Insets, layoutHud, type Rect } from './layout';
export type { MapPoint, Marker, Minimap } from './markers';
export type { HudValue } from './values';

/** Draws the game's HUD scenes on a PixiJS stage, and works their controls. */
export const hud = /* @__PURE__ */ defineFeature('hud', startHud);
