import { isLight } from 'midplay/scene';
import { MathUtils, PointLight, SpotLight } from 'three';
import type { Entity, EntityType } from '../api';
import type { FieldValues } from '../fields/declarations';

/** The fields of a ready-made light. */
export interface LightFields {
  readonly color: { readonly default: string; readonly label: string };
  readonly intensity: { readonly default: number; readonly min: number; readonly max: number };
  readonly range: { readonly default: number; readonly radius: true; readonly min: number; readonly hint: string };
  readonly on: { readonly default: boolean; readonly label: string };
}

export interface SpotLightFields extends LightFields {
  readonly angle: { readonly default: number; readonly min: number; readonly max: number; readonly hint: string };
  readonly softness: { readonly default: number; readonly min: number; readonly max: number };
}

const lightFields = (intensity: number): LightFields => ({
  color: { default: '#ffffff', label: 'Colour' },
  intensity: { default: intensity, min: 0, max: 500 },
  range: { default: 10, radius: true, min: 0.1, hint: 'How far it reaches' },
  on: { default: true, label: 'Starts on' },
});

const lightOf = ({ object }: Pick<Entity, 'object'>) => object.children.find(isLight);

function switching(isOn: (wasOn: boolean) => boolean) {
  return (entity: Pick<Entity, 'object'>) => {
    const light = lightOf(entity);
    if (light) light.visible = isOn(light.visible);
  };
}

const switches = () => ({
  on: switching(() => true),
  off: switching(() => false),
  toggle: switching((wasOn) => !wasOn),
});

/** Keeps a light as its fields say. One that a wire has switched stays so, unless "Starts on" itself is edited. */
function shine(entity: Entity<FieldValues<LightFields>>, more: () => object = () => ({})) {
  const light = lightOf(entity);
  let startsOn: boolean | undefined;
  function update(): void {
    const { color, intensity, range, on } = entity.fields;
    if (!light) return;
    Object.assign(light, { intensity, distance: range }, more());
    light.color.set(color);
    if (on !== startsOn) light.visible = on;
    startsOn = on;
  }
  update();
  return { update };
}

/** A light that shines every way. Its actions are `on`, `off` and `toggle`. */
export const pointLight: EntityType<LightFields> = {
  label: 'Point light',
  color: '#ffd866',
  icon: 'M6 11.5c0-2-2-2.7-2-5a4 4 0 0 1 8 0c0 2.3-2 3-2 5zM6.5 14h3',
  fields: /* @__PURE__ */ lightFields(20),
  actions: /* @__PURE__ */ switches(),
  light: () => new PointLight(),
  spawn: (entity) => shine(entity),
};

const spotFields = (): SpotLightFields => ({
  ...lightFields(60),
  angle: { default: 30, min: 1, max: 89, hint: 'Degrees from its axis to the edge of its cone' },
  softness: { default: 0.3, min: 0, max: 1 },
});

/** A cone of light, which points down until it is turned. Its actions are `on`, `off` and `toggle`. */
export const spotLight: EntityType<SpotLightFields> = {
  label: 'Spot light',
  color: '#ffd866',
  icon: 'M6.5 2h3l2.5 6h-8zM8 11v3M4.5 10.5 3 13M11.5 10.5 13 13',
  fields: /* @__PURE__ */ spotFields(),
  actions: /* @__PURE__ */ switches(),
  light() {
    const light = new SpotLight();
    light.position.set(0, 0, 0);
    light.target.position.set(0, -1, 0);
    return light.add(light.target);
  },
  spawn: (entity) =>
    shine(entity, () => ({ angle: MathUtils.degToRad(entity.fields.angle), penumbra: entity.fields.softness })),
};
