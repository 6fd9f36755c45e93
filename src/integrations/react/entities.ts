import { createPortal } from '@react-three/fiber';
import { type ComponentType, createElement, Fragment, memo, type ReactElement, useEffect, useReducer } from 'react';
import type { Cast, Entity } from '../../features/entities/api';
import type { FieldValues } from '../../features/entities/fields/declarations';

/** What the component for an entity is given. It renders again when `fields` or `name` changes. */
export interface EntityProps<Values = Entity['fields']> {
  readonly entity: Entity<Values>;
  readonly fields: Values;
  readonly name: string;
}

export interface EntitiesProps<Types> {
  /** What `useFeature` gave for `entities`. */
  readonly cast: Cast<Types> | undefined;
  /** By the name of a type. A type that has none renders nothing. */
  readonly components: NoInfer<{
    readonly [Name in keyof Types]?: ComponentType<EntityProps<FieldValues<Types[Name]>>>;
  }>;
}

const EntityView = /* @__PURE__ */ memo(
  ({ component, ...props }: EntityProps & { readonly component: ComponentType<EntityProps> }) =>
    createPortal(createElement(component, props), props.entity.object),
);

/** Renders a component inside each entity's `object`. A respawn mounts it afresh. */
export function Entities<Types>(props: EntitiesProps<Types>): ReactElement;
// Each component is given only the entities of its own type.
export function Entities({
  cast,
  components,
}: {
  readonly cast: (Pick<Cast, 'on'> & { all(type: string): Entity[] }) | undefined;
  readonly components: object;
}): ReactElement {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    // Some may have come since this rendered.
    renderAgain();
    return cast?.on('change', renderAgain);
  }, [cast]);

  const views = Object.entries(components).flatMap(([type, component]) =>
    component && cast
      ? cast.all(type).map((entity) => {
          const { object, fields, name } = entity;
          return createElement(EntityView, { key: object.id, component, entity, fields, name });
        })
      : [],
  );
  return createElement(Fragment, null, views);
}
