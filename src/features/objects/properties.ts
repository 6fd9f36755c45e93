import { Color, Euler, Fog, Material, MathUtils, type Object3D, Vector3 } from 'three';
import { isList, type Json, type Path } from '../../document/json';

/** Something that three.js holds in `target[key]`, read and written as a record holds it. */
export interface Property {
  readonly target: object;
  readonly key: string;
  read(): Json;
  write(value: Json): void;
  /** Returns what puts back today's value exactly. */
  snapshot(): () => void;
}

export const materialsOf = (object: Object3D): Material[] =>
  [Reflect.get(object, 'material')].flat().filter((material) => material instanceof Material);

/** The property that a record's field stands for, if this object has it. */
export function propertyAt(object: Object3D, [first = '', second = '', third = '']: Path): Property | undefined {
  if (first === 'materials') return propertyOf(materialsOf(object)[Number(second)], third);
  if (first === 'light') return 'isLight' in object ? propertyOf(object, second) : undefined;
  if (first === 'fog') return propertyOf(Reflect.get(object, 'fog'), second);
  if (first === 'hasFog') return 'fog' in object ? fogSwitch(object) : undefined;
  if (
    first === 'background' &&
    'background' in object &&
    !(object.background instanceof Object && 'isTexture' in object.background)
  )
    return background(object);
  return propertyOf(object, first);
}

function propertyOf(target: object | null | undefined, key: string): Property | undefined {
  if (!target) return undefined;
  const held: unknown = Reflect.get(target, key);
  const settle = () => {
    if ('matrixAutoUpdate' in target && 'updateMatrix' in target && typeof target.updateMatrix === 'function')
      target.updateMatrix();
  };
  const inPlace = <Held extends { clone(): Held; copy(from: Held): unknown }>(
    value: Held,
    read: () => Json,
    write: (json: Json) => void,
  ): Property => ({
    target,
    key,
    read,
    write(json) {
      write(json);
      settle();
    },
    snapshot() {
      const before = value.clone();
      return () => {
        value.copy(before);
        settle();
      };
    },
  });

  if (held instanceof Color)
    return inPlace(
      held,
      () => `#${held.getHexString()}`,
      (json) => held.set(String(json).slice(0, 7)),
    );
  if (held instanceof Vector3)
    return inPlace(
      held,
      () => held.toArray(),
      (json) => held.set(...numbersOf(json)),
    );
  if (held instanceof Euler) {
    const turn = (json: Json) => held.setFromVector3(new Vector3(...numbersOf(json)).multiplyScalar(MathUtils.DEG2RAD));
    return inPlace(held, () => [held.x, held.y, held.z].map(MathUtils.radToDeg), turn);
  }
  if (typeof held !== 'number' && typeof held !== 'boolean') return undefined;
  if (key === 'opacity' && target instanceof Material) return opacity(target);
  const unit = key === 'angle' ? MathUtils.DEG2RAD : 1;
  return {
    ...assigned(target, key),
    read: () =>
      typeof held === 'number' ? Number(Reflect.get(target, key)) / unit : Boolean(Reflect.get(target, key)),
    write: (json) => Reflect.set(target, key, typeof json === 'number' ? json * unit : json),
  };
}

function numbersOf(json: Json): [number, number, number] {
  const [x, y, z] = isList(json) ? json : [];
  return [Number(x), Number(y), Number(z)];
}

function assigned(target: object, key: string): Pick<Property, 'target' | 'key' | 'snapshot'> {
  return {
    target,
    key,
    snapshot() {
      const before: unknown = Reflect.get(target, key);
      return () => Reflect.set(target, key, before);
    },
  };
}

/** Opacity shows only on a material that is marked transparent, and that mark is part of its shader. */
function opacity(material: Material): Property {
  const set = (value: number, transparent: boolean) => {
    if (transparent !== material.transparent) material.needsUpdate = true;
    Object.assign(material, { opacity: value, transparent });
  };
  return {
    target: material,
    key: 'opacity',
    read: () => material.opacity,
    write: (value) => set(Number(value), material.transparent || Number(value) < 1),
    snapshot() {
      const { opacity: before, transparent } = material;
      return () => set(before, transparent);
    },
  };
}

/** A new colour takes the place of the game's, which is often also its fog's or a material's. */
const background = (scene: { background: unknown }): Property => ({
  ...assigned(scene, 'background'),
  read: () => (scene.background instanceof Color ? `#${scene.background.getHexString()}` : '#000000'),
  write: (value) => Object.assign(scene, { background: new Color(String(value).slice(0, 7)) }),
});

const fogSwitch = (scene: { fog: unknown }): Property => ({
  ...assigned(scene, 'fog'),
  read: () => Boolean(scene.fog),
  write: (isOn) => Object.assign(scene, { fog: isOn ? (scene.fog ?? new Fog('#b8c4d6', 10, 200)) : null }),
});
