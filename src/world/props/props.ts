import { createEmitter, type Feature, type FeatureContext } from 'midplay';
import { type Poses, usePoses } from '../parents/poses';
import { carryingWeightOf } from '../placed-source';
import { memberOf } from '../placements';
import { sharedWorld } from '../shared-world';
import type { Placements } from '../types';
import { propKind } from './kind';

/** The level's single props. */
export interface Props {
  /** Those that draw them now: the game's `world`'s if it uses one, and otherwise the feature's own. */
  readonly placements: Placements;
  readonly poses: Poses;
  /** Hears the ids of those that have come, gone or moved. Returns what stops it. */
  on(event: 'change', listener: (ids: readonly string[]) => void): () => void;
}

/** A feature that would draw the props. */
interface Host {
  readonly placements: Placements;
  /** Starts or stops drawing them, now that a host has come or gone. */
  reconsider(): void;
  hear(ids: readonly string[]): void;
}

const sharedHosts: Feature<Set<Host>> = { name: 'props', start: () => new Set() };

/** Where a prop stands costs nothing, so a mod that only moves one doesn't make it a mod's. */
const paths = [['prefab']];

/** Draws the level's props among a feature's placements, except while the game's `world` draws them. */
export function useProps(context: FeatureContext, placements: Placements): Props {
  const { document } = context;
  const world = context.need(sharedWorld);
  const hosts = context.need(sharedHosts);
  const events = createEmitter<{ change: readonly string[] }>();
  const shown = new Map<string, () => void>();
  let isDrawing = false;

  const drawerFor = (host: Host) => [...hosts].find((other) => memberOf(other.placements) === world.main) ?? host;

  function show(ids: Iterable<string>, { matrixOf }: Poses): void {
    for (const id of ids) {
      const prop = isDrawing ? document.get(propKind, id) : undefined;
      const matrix = prop && matrixOf(id);
      if (prop && matrix) {
        const title = `Prop "${prop.name || placements.prefabs.nameOf(prop.prefab)}"`;
        shown.set(id, placements.set({ kind: propKind, id }, [{ prefab: prop.prefab, matrix }], { title, paths }));
      } else {
        shown.get(id)?.();
        shown.delete(id);
      }
    }
  }

  const host: Host = {
    placements,
    hear: (ids) => events.emit('change', ids),
    reconsider() {
      if (isDrawing === (drawerFor(host) === host)) return;
      isDrawing = !isDrawing;
      show(isDrawing ? document.ids(propKind) : [...shown.keys()], poses);
    },
  };
  placements.on('change', (sources) => {
    const ids = new Set(sources.flatMap(({ kind, id }) => (kind === propKind ? id : [])));
    if (ids.size > 0) for (const other of hosts) if (drawerFor(other) === host) other.hear([...ids]);
  });

  const poses = usePoses(context, propKind, {
    get root() {
      return drawerFor(host).placements.root;
    },
    show,
    carry(ids, poses) {
      show(ids, poses);
      placements.flush();
    },
    weightOf(id) {
      const model = drawerFor(host).placements.prefabs.get(document.get(propKind, id)?.prefab ?? '');
      return model ? carryingWeightOf(model) : 1;
    },
  });
  const member = memberOf(placements);
  member.hasProps = true;
  world.changePrefabs(member.own.keys());
  hosts.add(host);
  for (const each of hosts) each.reconsider();
  context.onDispose(() => {
    hosts.delete(host);
    for (const each of hosts) each.reconsider();
  });

  return {
    get placements() {
      return drawerFor(host).placements;
    },
    poses,
    on: events.on,
  };
}
