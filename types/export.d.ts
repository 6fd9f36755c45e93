import { Midplay } from './index.js';
import { Kind } from './index.js';
import './shared/read-json.js';
import './shared/json.js';
import './shared/field-options.js';
import './shared/mods.js';
import './shared/editor-host.js';
import './shared/midplay-events.js';
import './shared/feature.js';
import 'valibot';

interface ExportOptions {
    /** Only these records and all that is under them, each where it stands in the world. */
    readonly selection?: readonly {
        readonly kind: Kind;
        readonly id: string;
    }[];
    /**
     * Writes what one rule or record repeats with `EXT_mesh_gpu_instancing`, in place of a node for each. The file is
     * smaller and quicker to draw, but a program that lacks the extension refuses it.
     */
    readonly instancing?: boolean;
    /** Hears a sentence for each thing that the file can't hold. By default they go to `console.warn`. */
    onLeftOut?(sentence: string): void;
}

/**
 * All that is placed, or a selection of it, as a binary glTF file in the world's space. It waits for the level's assets,
 * and calls `midplay.update(0)` so that the latest edits are in it. It needs a browser.
 */
declare function exportGlb(midplay: Pick<Midplay, 'document' | 'update'>, options?: ExportOptions): Promise<Uint8Array<ArrayBuffer>>;

export { exportGlb };
export type { ExportOptions };
