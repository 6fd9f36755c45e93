import type { Binding, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { type HudElement, hudElementKind, markerShapes } from '../../kind';
import type { EditedHud } from '../edited-hud';
import { addTexture, askForName, optionalName } from './fields';

export function addMinimap(hud: EditedHud, panel: Panel<HudElement['map']>, id: string): void {
  const { tool } = hud;
  const { markers } = hud.runtime;
  const map = () => tool.document.get(hudElementKind, id)?.map;
  const write = (label: string, path: string[], value: unknown) =>
    tool.edit(label, (tx) => tx.set(hudElementKind, id, ['map', ...path], value));
  const corner = (start: 0 | 2): Binding<readonly number[]> => ({
    get: () => map()?.bounds.slice(start, start + 2),
    set: (point, tx) => tx.set(hudElementKind, id, ['map', 'bounds'], map()?.bounds.toSpliced(start, 2, ...point)),
    places: () => [{ kind: hudElementKind, id, path: ['map', 'bounds'] }],
  });

  panel.toggle('follow', { label: 'Follow target', hint: 'Keeps the game’s target in the middle' });
  panel.toggle('turn', { label: 'Turn with it', hint: 'Otherwise north is up' });
  panel.toggle('round');
  panel.number('zoom', { min: 0.25, max: 8 });
  panel.vector(corner(0), { label: 'North-west', hint: 'The least x and z that it shows at zoom 1' });
  panel.vector(corner(2), { label: 'South-east', hint: 'The greatest x and z' });
  panel.actions({
    label: 'Fit to level',
    icon: icons.frame,
    disabled: () => !markers.levelBounds() && 'The game has given the minimap no background or markers yet.',
    run: () => write('Fit minimap to level', ['bounds'], markers.levelBounds()),
  });
  const hasPlan = () => markers.minimap.plan !== undefined;
  panel.choice('plan', {
    label: 'Floor plan',
    options: { 'As rooms are visited': 'visited', 'All of it': 'all', None: 'none' },
    when: hasPlan,
  });
  panel.color('planColor', { label: 'Plan colour', when: ({ plan }) => hasPlan() && plan !== 'none' });

  const kinds = () => Object.keys(map()?.markers ?? {}).sort();
  panel.dynamic(
    () => ({ styled: kinds(), plain: [...markers.byKind.keys()].filter((name) => !kinds().includes(name)) }),
    (list, { styled, plain }) => {
      for (const name of styled) {
        const build = (section: typeof list) => {
          const kind = section.at('markers').at(name);
          kind.note(() => !markers.byKind.has(name) && 'The game has added no marker of this kind.', 'warning');
          addTexture(hud, kind, 'Icon', optionalName(hud, 'map', 'markers', name, 'icon'));
          kind.choice('shape', { options: markerShapes, when: ({ icon }) => !icon });
          kind.number('size', { label: 'Marker size', min: 2, max: 80, step: 1 });
          kind.color('color', { label: 'Marker colour', alpha: true });
          kind.toggle('heading', { label: 'Show heading' });
          kind.toggle('stick', { label: 'Stick to edge', hint: 'Otherwise it vanishes outside the map' });
          kind.number('order', { step: 1, hint: 'Higher kinds are drawn on top' });
          kind.actions({
            label: 'Remove kind',
            icon: icons.close,
            run: () => write('Remove marker kind', ['markers', name], undefined),
          });
        };
        list.section(`Marker: ${name}`, build, { open: false });
      }
      list.actions(
        ...plain.map((name) => ({
          label: `Style “${name}”`,
          icon: icons.add,
          run: () => write('Add marker kind', ['markers', name], { shape: 'dot' }),
        })),
      );
    },
  );
  panel.actions({
    label: 'Add a marker kind…',
    icon: icons.add,
    hint: 'By the name that the game gives its markers',
    run: () =>
      askForName(hud, 'Add marker kind', (name, tx) =>
        tx.change(hudElementKind, id, { map: { markers: { [name]: { shape: 'dot' } } } }),
      ),
  });
}
