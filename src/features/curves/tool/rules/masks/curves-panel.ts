import type { Panel } from 'midplay/editor/shell';
import { type EditedRule, type Scattering, switchOf } from '../edited-rule';
import { likelyClearance } from '../likely-road';
import { listKeepingClear } from './cleared-panel';

/** The roads and curves that a rule keeps clear of. */
export function listClearedCurves(panel: Panel<Scattering>, edited: EditedRule): void {
  panel.toggle(
    switchOf(edited, 'clearOfRoads', () => 1),
    { label: 'Avoid roads', hint: 'Keep clear of every bent mesh and levelled strip, those drawn later too' },
  );
  panel.number('clearOfRoads', { label: 'From roads', min: 0, hint: 'From their edges' });
  listKeepingClear(panel, edited, () => likelyClearance(edited));
}
