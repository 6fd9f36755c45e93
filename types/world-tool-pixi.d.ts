import { Tile, Selectable, Outline, Panel, ToolContext } from './editor-shell.js';
import { Sprites } from './world-pixi.js';
import { Body } from './editor-viewport-2d.js';
import { FlatPosed, FlatPoses } from './world-pixi.js';
import './shared/json.js';
import './shared/schema.js';
import 'valibot';
import './shared/feature.js';
import './shared/midplay-events.js';
import './shared/widget.js';
import 'pixi.js';
import './shared/types2.js';
import './shared/pose-fields.js';

/** A picture of a prefab, unless that takes a `renderer` which the game hasn't given. */
declare function spritePicture(sprites: Sprites, id: string): HTMLCanvasElement | undefined;
/** A palette's tile for each prefab and imported picture. */
declare function spriteTiles(sprites: Sprites): Tile[];

/** What a 2D tool needs for a kind whose records have `poseFields`. Spread each part into what the tool declares. */
interface FlatPoseEditing {
    readonly body: Pick<Body, 'pose' | 'drag'>;
    readonly selectable: Required<Pick<Selectable<FlatPosed, FlatPosed>, 'step' | 'vary' | 'withoutOwner'>>;
    readonly outline: Pick<Outline, 'moveUnder'>;
    /** Whether something above it is selected. It then takes no handles, or it would move twice. */
    isCarried(id: string): boolean;
    /** Lists the position, angle, scale and height of the selected records. */
    listPose(panel: Panel, options?: {
        readonly scaleLabel?: string;
    }): void;
    /** Lists their parent, if they have one. */
    listParent(panel: Panel): void;
}
/** `pixelsPerUnit` is that of the container which the tool gave its viewport. */
declare function editFlatPoses(tool: ToolContext, poses: FlatPoses, pixelsPerUnit: number): FlatPoseEditing;

export { editFlatPoses, spritePicture, spriteTiles };
export type { FlatPoseEditing };
