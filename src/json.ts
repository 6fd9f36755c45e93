export { isEqual, isList, isObject, type JsonObject, valueAt } from './document/json';
