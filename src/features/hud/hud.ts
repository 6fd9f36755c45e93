import type { FeatureContext } from 'midplay';
import type { Hud, HudOptions } from './api';
import type { Action } from './kind';
import { hudLink } from './link';
import { Runtime } from './runtime';
import type { HudRow } from './state/lists';
import type { HudValue } from './state/values';

export function startHud(context: FeatureContext, options: HudOptions): Hud {
  const runtime = new Runtime(context, options);
  const { state, display, events, points, catalogue } = runtime;
  hudLink.share(context, runtime);

  /** An id comes before any name, and a scene before an element. */
  function find(key: string, sorts: readonly ('scene' | 'element')[]): Pick<Action, 'scene' | 'element'> {
    const recordsOf = { scene: state.scenes.records, element: state.elements.records };
    for (const sort of sorts) if (recordsOf[sort].has(key)) return { [sort]: key };
    for (const sort of sorts) for (const [id, { name }] of recordsOf[sort]) if (name === key) return { [sort]: id };
    return {};
  }

  const command =
    (verb: Action['do'], ...sorts: ('scene' | 'element')[]) =>
    (key: string) => {
      const target = find(key, sorts);
      const message = `The game tried to ${verb} "${key}", but the HUD has no ${sorts.join(' or ')} with that id or name.`;
      context.report(`unknown:${key}`, (target.scene ?? target.element) === undefined ? { message } : undefined);
      state.run({ do: verb, ...target });
    };

  const findShown = (id?: string) =>
    id === undefined ? undefined : runtime.find(id).find(({ isInSight }) => isInSight);

  const hud: Hud = {
    minimap: runtime.markers.minimap,
    get stack() {
      return state.stack;
    },
    get isModal() {
      return state.shownScenes().some((id) => state.scenes.records.get(id)?.modal);
    },
    get scale() {
      return display.scale;
    },
    set scale(scale) {
      display.scale = Math.min(Math.max(scale, 0.25), 4) || 1;
      context.requestFrame();
    },
    get insets() {
      return display.insets;
    },
    set insets(insets) {
      display.insets = insets;
      context.requestFrame();
    },
    get reducedMotion() {
      return display.reducedMotion;
    },
    set reducedMotion(isReduced) {
      display.reducedMotion = isReduced;
    },
    get translate() {
      return catalogue.translator;
    },
    set translate(translate) {
      catalogue.translator = translate;
      context.requestFrame();
    },
    set(values) {
      for (const [name, value] of Object.entries(values)) state.give(name, value);
      runtime.noticeLists();
    },
    get: state.read,
    emit(event) {
      events.add(event);
      runtime.hear(event);
    },
    on(event: string, listener: (row: HudRow | undefined) => void) {
      events.add(event);
      return runtime.emitted.on(event, listener);
    },
    onChange(name: string, listener: (value: HudValue, row: HudRow | undefined) => void) {
      runtime.heeded.add(name);
      return runtime.changed.on(name, ({ value, row }) => listener(value, row));
    },
    addPoint(name, target) {
      points.set(name, target);
      context.requestFrame();
      return () => {
        if (points.get(name) === target) points.delete(name);
        context.requestFrame();
      };
    },
    push: command('push', 'scene'),
    pop: () => state.run({ do: 'pop' }),
    replace: command('replace', 'scene'),
    show: command('show', 'scene', 'element'),
    hide: command('hide', 'scene', 'element'),
    isShown(key) {
      const { scene, element } = find(key, ['scene', 'element']);
      return scene === undefined ? findShown(element) !== undefined : state.shownScenes().includes(scene);
    },
    rectOf: (key) => findShown(find(key, ['element']).element)?.bounds,
    addTextures(textures) {
      for (const [name, texture] of Object.entries(textures)) runtime.assets.addTexture(name, texture);
      runtime.redraw();
    },
  };
  hud.set(options.values ?? {});
  return hud;
}
