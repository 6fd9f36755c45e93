import type { Transaction } from 'midplay';
import { type Binding, type Command, mergeAxes, type Panel } from 'midplay/editor/shell';
import { isList } from 'midplay/json';
import { anchors, type HudElement, hudElementKind, hudSceneKind } from '../../kind';
import { flowAxis, hugAxis, measure, type Pair, spanOf, stretches } from '../../layout/placement';
import type { EditedHud } from '../edited-hud';
import { axes, pairOf, toFactor } from '../edits/fit';
import type { Piece } from '../pieces';
import { isA, placesOf } from './fields';
import { addIconRow } from './icon-row';

/** Where the selected elements are, in pixels of the previewed screen. */
export function addPlacement(hud: EditedHud, panel: Panel<HudElement>, arranging: readonly Command[]): void {
  /** A field whose change would move the element, were the numbers not worked out again. */
  const inPlace = <Key extends 'anchor' | 'stretch' | 'keepShape' | 'hugs'>(field: Key): Binding<HudElement[Key]> => ({
    get: () => hud.selected[0]?.element[field],
    all: () => hud.selected.map(({ element }) => element[field]),
    places: placesOf(hud, field),
    set(value, tx) {
      for (const piece of hud.selected) {
        const { id, element, place } = piece;
        const next = { ...element, [field]: value };
        const { unit } = measure(next.keepShape, hud.scenes.get(element.scene) ?? hudSceneKind.parse({}), hud.screen);
        if ((next.stretch === 'screen') === (element.stretch === 'screen'))
          hud.put(tx, { ...piece, place: { ...place, unit } }, place, { [field]: value });
        else tx.change(hudElementKind, id, { stretch: next.stretch, offset: null, farOffset: null });
      }
    },
  });

  function inPixels(field: 'offset' | 'farOffset' | 'size'): Binding<readonly number[]> {
    const pixels = ({ element, place }: Piece): Pair =>
      pairOf((axis) =>
        Number((field === 'size' ? spanOf(place, axis).length : element[field][axis] * place.unit[axis]).toFixed(1)),
      );

    /** Writes the axes on which `wanted` differs from what the piece has. */
    function write(tx: Transaction, piece: Piece, wanted: unknown) {
      const { id, element, place } = piece;
      const fields = { offset: [...element.offset], farOffset: [...element.farOffset], size: [...element.size] };
      const changed = new Set([field]);
      for (const axis of axes) {
        const length = isList(wanted) ? wanted[axis] : undefined;
        if (typeof length !== 'number' || length === pixels(piece)[axis]) continue;
        if (field === 'size' && axis === hugAxis(element)) tx.change(hudElementKind, id, { hugs: false });
        if (field === 'size' && stretches(element, axis)) {
          // A stretched length is whatever its margins leave.
          fields.farOffset[axis] =
            element.farOffset[axis] + toFactor(spanOf(place, axis).length - length, place.unit[axis]);
          changed.add('farOffset');
        } else fields[field][axis] = toFactor(length, place.unit[axis]);
      }
      for (const name of changed) tx.set(hudElementKind, id, [name], fields[name]);
    }

    return {
      get: () => hud.selected.map(pixels)[0],
      all: () => hud.selected.map(pixels),
      places: placesOf(hud, field),
      set(typed, tx, axis) {
        const [shown] = hud.selected.map(pixels);
        for (const piece of hud.selected) write(tx, piece, mergeAxes(typed, shown, pixels(piece), axis));
      },
      adjust(change, tx) {
        for (const piece of hud.selected) write(tx, piece, change(pixels(piece)));
      },
    };
  }

  const flow: Binding<HudElement['flow']> = {
    get: () => hud.selected[0]?.element.flow,
    all: () => hud.selected.map(({ element }) => element.flow),
    places: placesOf(hud, 'flow'),
    set(flow, tx) {
      for (const piece of hud.selected) {
        // The length that its children gave it becomes its own.
        if (piece.element.hugs) hud.put(tx, piece, piece.place);
        tx.change(hudElementKind, piece.id, { flow });
        for (const child of piece.children.flatMap(({ id }) => hud.pieces.get(id) ?? [])) {
          // Freed children stay where they stood, and lined-up ones fall into line.
          if (flow === 'free') hud.put(tx, { ...child, parent: undefined }, child.place);
          else tx.change(hudElementKind, child.id, { offset: null, farOffset: null });
        }
      }
    },
  };

  /** A list's row goes on reaching across it. */
  const listFlow: Binding<HudElement['flow']> = {
    ...flow,
    get: () => (hud.selected[0]?.element.flow === 'row' ? 'row' : 'column'),
    set(flow, tx) {
      for (const { id, children } of hud.selected) {
        tx.change(hudElementKind, id, { flow });
        for (const row of children.filter(({ element }) => element.stretch === 'x' || element.stretch === 'y'))
          tx.change(hudElementKind, row.id, { stretch: flow === 'row' ? 'y' : 'x', offset: null, farOffset: null });
      }
    },
  };

  const isPlaced = ({ stretch }: HudElement) => stretch !== 'screen';
  panel.section('Place', (section) => {
    section.vector(inPixels('offset'), { label: 'Offset', hint: 'Pixels from the anchor, on this screen' });
    section.vector(inPixels('size'), { label: 'Size', min: 0, when: isPlaced, hint: 'Pixels, on this screen' });
    section.vector(inPixels('farOffset'), {
      label: 'Far margins',
      hint: 'Pixels at the right and the bottom, on a stretched axis',
      when: (element) => axes.some((axis) => stretches(element, axis)),
    });
    section.choice(inPlace('anchor'), {
      label: 'Anchor',
      hint: 'The part of its parent that it keeps to. Changing it moves nothing',
      options: anchors.map((anchor, index) => ['↖↑↗←•→↙↓↘'.charAt(index), anchor] as const),
      columns: 3,
      when: isPlaced,
    });
    section.choice(inPlace('stretch'), {
      label: 'Stretch',
      options: { No: 'none', Across: 'x', Down: 'y', 'Both ways': 'both', 'Full screen': 'screen' },
    });
    section.toggle(inPlace('keepShape'), {
      label: 'Keep shape',
      hint: 'Otherwise it stretches with the screen',
      when: isPlaced,
    });
    section.number('rotation', { min: -180, max: 180, step: 1, hint: 'Degrees clockwise, about its middle' });
    section.number('scale', { min: 0.1, max: 3, step: 0.01, hint: 'About its middle, with all that is in it' });
    addIconRow(hud.tool, section, arranging);
  });

  panel.section(
    'Children',
    (section) => {
      const isList = isA('list');
      const when = (element: HudElement) => flowAxis(element) !== undefined;
      section.choice(flow, {
        label: 'Line up',
        options: ['free', 'row', 'column'],
        columns: 3,
        when: (element) => !isList(element),
      });
      section.choice(listFlow, { label: 'Line up', options: ['row', 'column'], columns: 2, when: isList });
      section.number('lanes', {
        label: 'Side by side',
        hint: 'More than 1 makes a grid',
        min: 1,
        max: 12,
        step: 1,
        when: isList,
      });
      section.toggle(inPlace('hugs'), {
        label: 'Hug children',
        hint: 'It grows and shrinks along the line, as children come and go',
        when: (element) => hugAxis({ ...element, hugs: true }) !== undefined,
      });
      section.choice('justify', {
        label: 'From',
        options: { Start: 'start', Middle: 'center', End: 'end' },
        columns: 3,
        when: (element) => when(element) && hugAxis(element) === undefined,
      });
      section.number('gap', { min: 0, max: 100, step: 1, when });
      section.number('padding', { min: 0, max: 100, step: 1 });
    },
    { when: isA('group', 'panel', 'scroll', 'list') },
  );
}
