export type { AnyValues, Behaviour, Cast, EntitiesOptions, Entity, EntityOf, EntityType, OtherFields } from './api';
export { entities, entityType } from './entities';
export type {
  AssetField,
  CheckedField,
  CheckedFields,
  EntityField,
  FieldLabels,
  FieldValue,
  FieldValues,
  ListField,
  NumberField,
  PlainValue,
  PointField,
  ReferenceField,
  SingleField,
  SortOfField,
  SwitchField,
  TextField,
  VectorField,
} from './fields/declarations';
export { type EntityRecord, entityKind, type Wire } from './kind';
export { type LightFields, pointLight, type SpotLightFields, spotLight } from './ready-made/lights';
export { positionalSound, type SoundFields, type SoundOptions } from './ready-made/sound';
