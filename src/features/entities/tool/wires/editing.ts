import { newId } from 'midplay';
import type { Panel } from 'midplay/editor/shell';
import { el, icons } from 'midplay/editor/widgets';
import { entityKind, mostWires, type Wire } from '../../kind';
import type { Listed } from '../../play/roster';
import { glyphs, titleOf } from '../looks';
import type { Picking } from '../picking';
import type { EntitiesToolState } from '../state';
import { itemOf } from '../state';
import type { DotDrag, Pen, Pointer } from '../view';
import { paintArc, wireColor } from './arc';
import { hudEnd, listWireForm } from './form';
import { scenesOf } from './wording';

const blank: Wire = { on: '', action: '', fromHud: false, delay: 0, once: false };

/** What is stored of a wire's field: nothing, if it has its default. */
const storedForm = (value: unknown) => (value === false || value === 0 ? undefined : value);

const hasActions = ({ type }: Listed) => Boolean(type?.actions.size);
const firstActionOf = ({ type }: Listed) => [...(type?.actions.keys() ?? [])][0] ?? '';

/** Making wires, by dragging or by picking, and changing them in the chooser. */
export class WireEditing {
  /** The wire that is being drawn, or that the chooser has yet to make. */
  #loose: { readonly from: string; readonly to?: string; readonly pointer?: Pointer } | undefined;
  /** While the chooser is open, what takes its wire away. */
  discard: (() => void) | undefined;

  constructor(
    private readonly state: EntitiesToolState,
    private readonly picking: Picking,
  ) {}

  /** Why an entity can't be given another wire, if it can't. */
  refusal({ id, record }: Listed): string | undefined {
    if (!this.state.tool.mayChange(entityKind, id, ['wires'])) return 'This game doesn’t let players change it.';
    return Object.keys(record.wires).length >= mostWires ? `An entity may have ${mostWires} wires.` : undefined;
  }

  paintHandle(pen: Pen, entry: Listed): void {
    const { sight, layout, ensemble, mayDrag } = this.state;
    const from = sight.anchorOf(entry);
    const { to: targetId = '', pointer } = this.#loose?.from === entry.id ? this.#loose : {};
    const target = ensemble.roster.get(targetId);
    const to = target ? sight.anchorOf(target) : pointer && layout.pointUnder(pointer, from);
    if (to) paintArc(pen, layout, { from, to }, { color: wireColor, width: 2.5, dashed: !target });
    if (target && to && pointer) pen.text(to, titleOf(target), wireColor);
    if (this.#loose || !entry.type?.events.length || !mayDrag(entry.id, ['wires'])) return;
    pen.dot(from, {
      icon: glyphs.wire,
      color: wireColor,
      size: 8.5,
      offset: [27, 24 * layout.badgeSide],
      hint: 'Drag to another entity to wire them',
      drag: () => this.#drag(entry),
      click: () => this.pickTarget(entry),
    });
  }

  /** Starts a wire at an entity, to end at the next one that is clicked. */
  pickTarget(entry: Listed): void {
    this.#pick(entry.id, 'wire', (target, pointer) => this.#connect(entry, target, pointer));
  }

  /** Opens the chooser for a new wire with the HUD at one end. */
  connectHud(entry: Listed, side: 'source' | 'target', anchor: HTMLElement): void {
    const scene = side === 'target' ? scenesOf(this.state)[0]?.[1] : undefined;
    const own = { on: entry.type?.events[0] ?? '', action: firstActionOf(entry) };
    this.#offer(entry.id, { ...blank, ...own, ...hudEnd(this.state, side, scene) }, anchor);
  }

  /** Opens the chooser for a wire that is stored: under an element, or else by the pointer. */
  edit(holder: string, id: string, anchor?: HTMLElement): void {
    const { tool, viewport } = this.state;
    const get = () => {
      const wires = tool.document.get(entityKind, holder)?.wires ?? {};
      return Object.hasOwn(wires, id) ? wires[id] : undefined;
    };
    const discard = () => this.remove(holder, id);
    const retarget = () => {
      tool.closeMenu();
      this.#pick(holder, 'retarget', (target) => {
        const action = target.type?.actions.has(get()?.action ?? '') ? get()?.action : firstActionOf(target);
        tool.edit('Change wire', (tx) =>
          tx.change(entityKind, holder, { wires: { [id]: { target: target.id, action } } }),
        );
      });
    };
    tool.openMenu(anchor ?? this.#anchorAt(viewport.pointer), 'Wire', (menu) => {
      listWireForm(this.state, menu, {
        holder,
        get,
        placesOf: (field) => [{ kind: entityKind, id: holder, path: ['wires', id, field] }],
        change(fields, tx) {
          for (const [key, value] of Object.entries(fields))
            tx.set(entityKind, holder, ['wires', id, key], storedForm(value));
        },
      });
      menu.actions(
        { label: 'Change target', icon: glyphs.pick, when: () => get()?.target !== undefined, run: retarget },
        { label: 'Delete wire', icon: icons.delete, run: discard },
      );
      menu.custom({ element: el('span', ''), dispose: this.#whileOpen(discard) });
    });
  }

  remove(holder: string, id: string): void {
    const { tool } = this.state;
    const isLast = Object.keys(tool.document.get(entityKind, holder)?.wires ?? {}).length === 1;
    tool.closeMenu();
    tool.edit('Delete wire', (tx) => tx.set(entityKind, holder, isLast ? ['wires'] : ['wires', id], undefined));
  }

  #pick(from: string, key: string, take: (target: Listed, pointer: Pointer) => void): void {
    const { sight, ensemble } = this.state;
    this.picking.toggle({
      key,
      from,
      hint: 'Click the entity that should act. Only one with actions will do.',
      find(pointer) {
        const hit = sight.entryUnder(pointer, hasActions);
        return hit && itemOf(hit.id);
      },
      take({ id }, pointer) {
        const target = ensemble.roster.get(id);
        if (target) take(target, pointer);
      },
    });
  }

  #drag(entry: Listed): DotDrag {
    const { tool, sight } = this.state;
    // It writes nothing, and is there for Escape to cancel.
    const gesture = tool.begin('Add wire');
    const { gestureId } = tool.document;
    const isLive = () => tool.document.gestureId === gestureId;
    const end = () => {
      this.#loose = undefined;
      gesture.cancel();
    };
    return {
      abort: end,
      move: (pointer) => {
        this.#loose = isLive() ? { from: entry.id, to: sight.entryUnder(pointer, hasActions)?.id, pointer } : undefined;
      },
      release: (pointer) => {
        const wasLive = isLive();
        const hit = sight.entryUnder(pointer, hasActions) ?? sight.entryUnder(pointer, () => true);
        end();
        if (!wasLive) return;
        if (!hit) tool.notify('Let go of a wire on the entity that should act.');
        else if (hasActions(hit)) this.#connect(entry, hit, pointer);
        else tool.notify(`“${titleOf(hit)}” has no actions, so a wire can’t end there.`);
      },
    };
  }

  #connect({ id, type }: Listed, target: Listed, pointer: Pointer): void {
    // An event that the game named is more likely meant than one that every volume has.
    const on = type?.given.events?.[0] ?? type?.events[0] ?? '';
    this.#offer(id, { ...blank, on, target: target.id, action: firstActionOf(target) }, this.#anchorAt(pointer));
  }

  #offer(holder: string, first: Wire, anchor: HTMLElement | DOMRect): void {
    const { tool } = this.state;
    const loose = { from: holder, to: first.target };
    let wire = first;
    const isUnnamed = () => (wire.on === '' || wire.event === '') && 'Name the event first.';
    const connect = () => {
      const stored = Object.fromEntries(Object.entries(wire).map(([key, value]) => [key, storedForm(value)]));
      if (tool.edit('Add wire', (tx) => tx.set(entityKind, holder, ['wires', newId()], stored))) tool.closeMenu();
    };
    const build = (menu: Panel) => {
      const change = (fields: Partial<Wire>) => {
        wire = { ...wire, ...fields };
      };
      listWireForm(this.state, menu, { holder, get: () => wire, change });
      const button = tool.button({ label: 'Connect', icon: glyphs.wire, disabled: isUnnamed, run: connect });
      const onClose = this.#whileOpen(tool.closeMenu);
      const dispose = () => {
        onClose();
        if (this.#loose === loose) this.#loose = undefined;
      };
      menu.custom({ element: el('div', 'actions connect', button.element), refresh: button.refresh, dispose });
      queueMicrotask(() => button.element.focus());
    };
    tool.openMenu(anchor, 'New wire', build);
    this.#loose = loose;
  }

  /** Returns what to call once the chooser has closed, by when another may have opened. */
  #whileOpen(takeAway: () => void): () => void {
    const discard = () => takeAway();
    this.discard = discard;
    return () => {
      if (this.discard === discard) this.discard = undefined;
    };
  }

  #anchorAt(pointer: Pointer | undefined): DOMRect {
    const { left, top } = this.state.tool.stage.getBoundingClientRect();
    return new DOMRect(left + (pointer?.x ?? 0) + 16, top + (pointer?.y ?? 0) + 8);
  }
}
