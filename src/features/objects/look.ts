import type { Json } from 'midplay/json';
import { withoutOverrides } from 'midplay/live';
import { isDrawable } from 'midplay/scene';
import type { BufferGeometry, Material, Object3D } from 'three';
import { distinct, hash } from './hash';
import { materialsOf, propertyAt } from './properties';

/**
 * What an object looked like when it was first seen, before any edit. Stored ids hold these hashes, so what goes into
 * them is part of the file format.
 */
export interface Look {
  /** Its geometry, or for a group the sorts of thing in it. Empty if it draws nothing. */
  readonly form: string;
  /** Where it stood in its parent. */
  readonly spot: string;
  /** Its materials' names and colours, or for a group its parts'. */
  readonly paint: string;
  /** Its rotation and scale. */
  readonly turn: string;
  readonly pose: Readonly<Record<string, Json | undefined>>;
}

// For the object's life rather than the feature's, so that a feature which is used again sees what the first one saw.
const looks = new WeakMap<Object3D, Look>();
const colors = new WeakMap<Material, string>();

export function lookOf(object: Object3D): Look {
  const look = looks.get(object) ?? takeLook(object);
  looks.set(object, look);
  return look;
}

function takeLook(object: Object3D): Look {
  const readPose = () => ['position', 'rotation', 'scale'].map((key) => propertyAt(object, [key])?.read());
  const poseOwners = [object, object.position, object.rotation, object.scale];
  const [position, rotation, scale] = withoutOverrides(poseOwners, readPose);
  const geometry = isDrawable(object) ? object.geometry : undefined;
  const inner = object.children
    .filter(({ userData }) => userData.midplay !== true)
    .map(lookOf)
    .filter(({ form }) => form);
  // Each sort counts once, so that one more tile doesn't make the track another thing.
  const form = geometry ? describeGeometry(geometry) : distinct(inner.map(({ form }) => form));
  return {
    form: form.length > 0 ? hash(form) : '',
    // An exporter may have baked the object's place into its vertices.
    spot: hash([position, geometry && firstVertexOf(geometry)]),
    paint: hash(geometry ? materialsOf(object).map(firstColorOf) : distinct(inner.map(({ paint }) => paint))),
    turn: hash([rotation, scale]),
    pose: { position, rotation, scale },
  };
}

function describeGeometry(geometry: BufferGeometry): unknown[] {
  // By the sizes that the game asked for where there are any, since three.js may change how it builds a shape.
  const { width, height, depth, radius, radiusTop, radiusBottom } = Reflect.get(geometry, 'parameters') ?? {};
  const sizes = [width, height, depth, radius, radiusTop, radiusBottom].filter(Number.isFinite);
  return [geometry.type, sizes.length > 0 ? sizes : [geometry.attributes.position?.count, geometry.index?.count]];
}

function firstVertexOf({ type, attributes: { position } }: BufferGeometry): number[] {
  return type === 'BufferGeometry' && position?.count ? [position.getX(0), position.getY(0), position.getZ(0)] : [];
}

/** The game may have changed a shared material by the time that a later object brings it. */
function firstColorOf(material: Material): string {
  const read = () => `${material.name}${Reflect.get(material, 'color')?.getHexString?.() ?? ''}`;
  const color = colors.get(material) ?? withoutOverrides([material], read);
  colors.set(material, color);
  return color;
}
