export type { AnyValues, Behaviour, CommonCast, CommonEntity, CommonEntityType, OtherFields } from './common-api';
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
