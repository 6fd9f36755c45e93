export { defineKind } from './document/kind';
