import { type Panel, roundPoint } from 'midplay/editor/shell';
import { isList, valueAt } from 'midplay/json';
import { Vector3 } from 'three';
import type { Planet } from '../kind';
import type { PlanetsToolState } from './state';

/** Lists what stands on a planet. Such things keep their places when it is reshaped, so it offers to stand them again. */
export function addRiders({ tool, sky }: PlanetsToolState, panel: Panel<Planet>, id: string): void {
  const riders = () => sky.riders.on(id);
  panel.readout('Standing here', () => `${riders().length} ${riders().length === 1 ? 'thing' : 'things'}`);
  panel.actions(
    { label: 'Select them', run: () => tool.selection.set(riders()) },
    {
      label: 'Stand them on the ground',
      hint: 'After a change of radius, seed or terrain',
      run() {
        const view = sky.views.get(id);
        tool.edit('Stand on the ground', (tx) => {
          for (const rider of riders()) {
            const stored = valueAt(tool.document.get(rider.kind, rider.id), ['position']);
            if (!view || !isList(stored)) continue;
            const position = new Vector3().fromArray(stored.map(Number));
            position.setLength(view.relief.radiusAt(position) * view.planet.radius);
            tx.set(rider.kind, rider.id, ['position'], roundPoint(position.toArray(), 3));
          }
        });
      },
    },
  );
}
