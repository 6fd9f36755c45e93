import type { Panel } from 'midplay/editor/shell';
import { type HudElement, hudElementKind } from '../../kind';
import type { EditedHud } from '../edited-hud';
import { rowFields } from '../names';
import { addName, optionalName, referencePixels } from './fields';

/** The point of the world that the selected elements keep to. */
export function addFollowing(hud: EditedHud, panel: Panel<HudElement>): void {
  const point = optionalName(hud, 'follow', 'point');
  const set: typeof point.set = (name, tx) => {
    point.set(name, tx);
    // Its offset was from somewhere else. Standing on the point is what a name tag and an arrow both do.
    for (const { id, element } of hud.selected)
      if (name && !element.follow.point)
        tx.change(hudElementKind, id, { anchor: 'bottom', offset: null, stretch: null });
  };
  const inRow = () => rowFields(hud).flatMap(([name, value]) => (typeof value === 'object' && value ? name : []));
  const build = (section: Panel<HudElement>) => {
    addName(hud, section, 'Follows', { ...point, set }, () => [...hud.runtime.points.keys(), ...inRow()]);
    section.note(
      ({ follow }) =>
        !follow.point && hud.runtime.points.size + inRow().length === 0 && 'The game names points with addPoint.',
    );
    const follow = section.at('follow');
    const when = ({ point }: HudElement['follow']) => point !== '';
    follow.toggle('stick', {
      label: 'Stay on screen',
      hint: 'It keeps to the edge while the point is out of view',
      when,
    });
    follow.number('margin', {
      min: 0,
      max: 200,
      step: 1,
      hint: referencePixels,
      when: (own) => when(own) && own.stick,
    });
    follow.toggle('turn', { label: 'Turn towards it', hint: 'Its top points at it, as an arrow’s does', when });
  };
  panel.section('Follow a point', build, { open: false, when: ({ stretch }) => stretch !== 'screen' });
}
