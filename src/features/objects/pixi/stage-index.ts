import type { Container } from 'pixi.js';
import { hash } from '../hash';
import { sceneId } from '../ids';
import { namingOf, TreeIndex } from '../tree-index';
import { lookOf } from './look';
import { settingOf } from './setting';
import { isMidplays, labelOf, typeOf } from './sorts';

export type StageIndex = TreeIndex<Container>;

/** A PixiJS stage's objects by path. */
export function indexStage(stage: Container, ownId: (object: Container) => unknown): StageIndex {
  return new TreeIndex(stage, {
    glance: (object) => void (object.destroyed || lookOf(object)),
    describe(object, parent) {
      if (object.destroyed || (parent && isMidplays(object))) return undefined;
      const { form, spot, paint } = lookOf(object);
      const traits = { form, paint, serial: object.uid };
      if (!parent) return { ...traits, path: sceneId, isNamed: true, place: '', turn: '' };
      // Screens with no label lie in the same place, and differ only by what is on them.
      const place = hash([parent.hasOwnId ? '' : parent.place, parent.isNamed ? '' : parent.form, spot]);
      const naming = namingOf(parent, { id: ownId(object), name: labelOf(object), type: typeOf(object) });
      return { ...traits, ...naming, place, turn: settingOf(object, parent) };
    },
    listen(object, onMove) {
      object.on('childAdded', onMove).on('childRemoved', onMove);
      return () => object.off('childAdded', onMove).off('childRemoved', onMove);
    },
  });
}
