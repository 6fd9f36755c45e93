import type { ToolContext } from 'midplay/editor/shell';
import { Group } from 'three';
import { type Model, measureModel, measurementsOf } from '../prefabs/model';
import { entitiesIn } from '../stored/assemble';
import { storedPrefabsLink } from '../stored/stored-prefabs';

/** More would slow the palette, and couldn't be told apart there. */
const mostDepicted = 64;

const portraits = new WeakMap<Model, Model>();

/** Says what the entities inside prefabs look like, for their thumbnails, ghosts and boxes, until the tool ends. */
export function depictEntities(tool: ToolContext, modelOf: (record: unknown) => Model | undefined): void {
  const stored = storedPrefabsLink.find(tool.document);
  if (!stored) return;
  stored.depicter = modelOf;
  tool.onDispose(() => {
    stored.depicter = undefined;
  });
}

/** A model as a designer sees it: with the entities inside it, which the world doesn't draw. */
export function portraitOf(model: Model): Model {
  const { makeup } = measurementsOf(model);
  const known = portraits.get(model);
  if (known || !makeup?.weight.entities) return known ?? model;
  const copies = entitiesIn(model)
    .slice(0, mostDepicted)
    .flatMap(({ record, matrix }) => {
      const copy = makeup.depict(record)?.copy().object;
      copy?.matrix.premultiply(matrix);
      return copy ?? [];
    });
  const object = new Group().add(model.copy().object, ...copies);
  const portrait = copies.length > 0 ? measureModel(model.id, { object }) : model;
  portraits.set(model, portrait);
  return portrait;
}
