import { defineFeature } from 'midplay';
import { startHud } from './hud';

export type { Hud, HudOptions } from './api';
export { type ImportedHud, importHud } from './import';
export { type HudElement, type HudScene, hudElementKind, hudSceneKind, type MapBounds } from './kind';
export { type HudRecords, type HudScreen, type Insets, layoutHud, type Rect } from './layout/placement';
export type { MapPoint, MapRoom, Marker, Minimap } from './state/markers';
export type { HudValue } from './state/values';
export type { HudSlot } from './view/assets';

/** Draws the game's HUD scenes on a PixiJS stage, and works their controls. */
export const hud = /* @__PURE__ */ defineFeature('hud', startHud);
