import type { Document, Kind } from 'midplay';

export interface ExportOptions {
  /** Only these records and all that is under them, each where it stands in the world. */
  readonly selection?: readonly { readonly kind: Kind; readonly id: string }[];
  /**
   * Writes what one rule or record repeats with `EXT_mesh_gpu_instancing`, in place of a node for each. The file is
   * smaller and quicker to draw, but a program that lacks the extension refuses it.
   */
  readonly instancing?: boolean;
  /** Hears a sentence for each thing that the file can't hold. By default they go to `console.warn`. */
  onLeftOut?(sentence: string): void;
}

export function checkOptions(document: Document, options: ExportOptions): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError('The options of `exportGlb` are an object, such as { selection: [{ kind, id }] }.');
  }
  const { selection = [], instancing = false, onLeftOut }: ExportOptions = options;
  if (typeof instancing !== 'boolean') throw new TypeError(`\`instancing\` is ${instancing}; use true or false.`);
  if (onLeftOut !== undefined && typeof onLeftOut !== 'function') throw new TypeError('`onLeftOut` is a function.');
  if (!Array.isArray(selection)) throw new TypeError('`selection` is a list of records, each as { kind, id }.');
  for (const [index, record] of selection.entries()) {
    if (!document.kinds.includes(record?.kind)) {
      throw new TypeError(
        `selection[${index}].kind isn’t a kind that the game uses. Pass the kind itself, such as propKind.`,
      );
    }
    if (document.get(record.kind, record.id) === undefined) {
      throw new RangeError(`selection[${index}]: the level’s ${record.kind.name} have no "${record.id}".`);
    }
  }
}
