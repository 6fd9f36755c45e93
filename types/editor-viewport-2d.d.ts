import { Container } from 'pixi.js';
import { ToolContext } from './editor-shell.js';
import { Viewport2d } from './shared/types.js';
export { Body, Box, Dot, DotDrag, Hit, Mode, Move, Pen, Point, Pointer, Pose, Transform, Vec2 } from './shared/types.js';
export { DotLook, Stroke } from './shared/types2.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';

/**
 * The editor's 2D view of a PixiJS stage, as one tool sees it, with every point in the coordinates of `container`.
 * Throws if the editor has the 3D viewport.
 */
declare function useViewport2d(tool: ToolContext, container: Container): Viewport2d;

export { Viewport2d, useViewport2d };
