import { defineFeature } from 'midplay';
import { startHud } from './hud';

export type { Hud, HudOptions } from './api';
export { type ImportedHud, importHud } from './import';
export { type HudElement, type HudScene, hudElementKind, hudSceneKind, type MapBounds } from './kind';
export { type HudRecords, layoutHud } from './layout/layout-hud';
export type { HudScreen, Insets, Rect } from './layout/placement';
export type { Translate } from './state/catalogue';
export type { HudItem, HudList, HudRow } from './state/lists';
export type { MapPoint, MapRoom, Marker, Minimap } from './state/markers';
export type { Project, ScreenPoint } from './state/points';
export type { HudValue } from './state/values';
export { type HudStyle, hudStyleKind } from './styles';
export type { HudSlot } from './view/assets';

/** Draws the game's HUD scenes on a PixiJS stage, and works their controls. */
export const hud = /* @__PURE__ */ defineFeature('hud', startHud);
