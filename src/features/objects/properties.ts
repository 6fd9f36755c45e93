import { isList, type Json, type Path } from 'midplay/json';
import { type LiveValue, readColor, writeColor } from 'midplay/live';
import type { Media } from 'midplay/media';
import { Color, Fog, Material, MathUtils, type Object3D, type Texture } from 'three';
import { changePose, poseOf } from './pose';

export const materialsOf = (object: Object3D): Material[] =>
  [Reflect.get(object, 'material')].flat().filter((material) => material instanceof Material);

/** The value that a record's field stands for, if this object has it. Writing a material's `map` takes `media`. */
export function propertyAt(object: Object3D, path: Path, media?: Media): LiveValue | undefined {
  const [first = '', second = '', third = ''] = path;
  if (first === 'position' || first === 'scale') return vector(object, first);
  if (first === 'rotation') return rotation(object);
  if (first === 'materials') {
    const material = materialsOf(object)[Number(second)];
    return third === 'map' && hasMap(material) ? map(material, object, media) : propertyOf(material, third);
  }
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

/** A colour, a number or a switch. */
export function propertyOf(owner: object | null | undefined, key: string): LiveValue | undefined {
  if (!owner) return undefined;
  const held: unknown = Reflect.get(owner, key);
  if (held instanceof Color) return color(owner, key, held);
  if (typeof held !== 'number' && typeof held !== 'boolean') return undefined;
  if (key === 'opacity' && owner instanceof Material) return opacity(owner);
  const unit = key === 'angle' ? MathUtils.DEG2RAD : 1;
  return {
    ...assigned(owner, key),
    read: () => (typeof held === 'number' ? Number(Reflect.get(owner, key)) / unit : Boolean(Reflect.get(owner, key))),
    write: (json) => Reflect.set(owner, key, typeof json === 'number' ? json * unit : json),
  };
}

const vector = (object: Object3D, key: 'position' | 'scale'): LiveValue => ({
  owner: object,
  key,
  held: object[key],
  read: () => poseOf(object)[key].toArray(),
  write: (json) => changePose(object, (pose) => pose[key].set(...numbersOf(json))),
  snapshot() {
    const before = poseOf(object)[key].clone();
    return () => changePose(object, (pose) => pose[key].copy(before));
  },
});

const rotation = (object: Object3D): LiveValue => ({
  owner: object,
  key: 'rotation',
  held: object.rotation,
  read() {
    const { x, y, z } = poseOf(object).rotation;
    return [x, y, z].map(MathUtils.radToDeg);
  },
  write: (json) => changePose(object, (pose) => pose.rotation.set(...numbersOf(json, MathUtils.DEG2RAD))),
  snapshot() {
    const before = poseOf(object).rotation.clone();
    return () => changePose(object, (pose) => pose.rotation.copy(before));
  },
});

function numbersOf(json: Json, unit = 1): [number, number, number] {
  const [x, y, z] = isList(json) ? json : [];
  return [Number(x) * unit, Number(y) * unit, Number(z) * unit];
}

const color = (owner: object, key: string, held: Color): LiveValue => ({
  owner,
  key,
  held,
  read: () => readColor(held),
  write: (json) => writeColor(held, String(json)),
  snapshot() {
    const before = held.clone();
    return () => held.copy(before);
  },
});

function assigned(owner: object, key: string): Pick<LiveValue, 'owner' | 'key' | 'snapshot'> {
  return {
    owner,
    key,
    snapshot() {
      const before: unknown = Reflect.get(owner, key);
      return () => Reflect.set(owner, key, before);
    },
  };
}

/** Opacity shows only on a material that is marked transparent, and that mark is part of its shader. */
function opacity(material: Material): LiveValue {
  const set = (value: number, transparent: boolean) => {
    if (transparent !== material.transparent) material.needsUpdate = true;
    Object.assign(material, { opacity: value, transparent });
  };
  return {
    owner: material,
    key: 'opacity',
    buildsOnOwn: true,
    read: () => material.opacity,
    write: (value) => set(Number(value), material.transparent || Number(value) < 1),
    snapshot() {
      const { opacity: before, transparent } = material;
      return () => set(before, transparent);
    },
  };
}

type Mapped = Material & { map: Texture | null };

const hasMap = (material: Material | undefined): material is Mapped => material !== undefined && 'map' in material;

/** It reads as the id of an asset, or as "" for the game's own. Having a map is part of a material's shader. */
function map(material: Mapped, object: Object3D, media: Media | undefined): LiveValue {
  const set = (texture: Texture | null) => Object.assign(material, { map: texture, needsUpdate: true });
  return {
    owner: material,
    key: 'map',
    buildsOnOwn: true,
    read: () => String(material.map?.userData.asset ?? ''),
    write(id) {
      // GLTFLoader gives each node the name that it was written with.
      const forGltf = material.map ? !material.map.flipY : 'name' in object.userData;
      set(media?.source?.find('image', String(id))?.texture({ forGltf }) ?? material.map);
    },
    snapshot() {
      const before = material.map;
      return () => set(before);
    },
  };
}

/** A new colour takes the place of the game's, which is often also its fog's or a material's. */
const background = (scene: { background: unknown }): LiveValue => ({
  ...assigned(scene, 'background'),
  read: () => (scene.background instanceof Color ? readColor(scene.background) : '#000000'),
  write(value) {
    const own = new Color();
    writeColor(own, String(value));
    scene.background = own;
  },
});

const fogSwitch = (scene: { fog: unknown }): LiveValue => ({
  ...assigned(scene, 'fog'),
  buildsOnOwn: true,
  read: () => Boolean(scene.fog),
  write(isOn) {
    scene.fog = isOn ? (scene.fog ?? new Fog('#b8c4d6', 10, 200)) : null;
  },
});
