import { defineFeature } from 'midplay';
import { Container, type Texture } from 'pixi.js';
import { stageObjectKind } from './kind';
import { stageLink } from './link';
import { indexStage } from './stage-index';
import { StageView } from './view';

export { stageObjectKind };

export interface StageObjectsOptions {
  /** `app.stage`, or the part of it that may be edited. */
  readonly stage: Container;
  /** Textures that an edit may name, beside all that PixiJS's `Assets` has loaded. They stay the game's. */
  readonly textures?: Readonly<Record<string, Texture>>;
  /** The game's own permanent id for an object, text or a number, if it has one. */
  idOf?(object: Container): unknown;
}

export interface StageObjects {
  /** The id of an object's record in `stageObjectKind`, or undefined if the last update didn't find it on the stage. */
  idOf(object: Container): string | undefined;
  /** Reads the stage afresh, after the game has relabelled objects or removed all of a container's listeners. */
  refresh(): void;
}

const twoCopies =
  'The game and Midplay use different copies of PixiJS, so edits can’t use the game’s textures. Install Midplay from ' +
  '`npm pack` instead of linking its folder, or have the bundler dedupe "pixi.js".';

/** Applies the level's edits to a PixiJS game's own objects, whenever they arrive on the stage. */
export const stageObjects = /* @__PURE__ */ defineFeature(
  'stageObjects',
  (context, options: StageObjectsOptions): StageObjects => {
    const { stage, textures = {}, idOf = () => undefined }: Partial<StageObjectsOptions> = options ?? {};
    if (typeof stage?.updateLocalTransform !== 'function') {
      throw new Error('stageObjects() needs `stage`, a PixiJS 8 Container such as `app.stage`.');
    }
    if (!(stage instanceof Container)) context.report('pixi.js', { message: twoCopies });
    const index = indexStage(stage, idOf);
    const view = new StageView(context, index, textures);
    context.onDispose(() => view.clear());
    stageLink.share(context, view);

    view.renders.follow(stage);
    context.watch(stageObjectKind, (ids) => view.update(ids));
    context.onUpdate((seconds) => {
      view.renders.follow(stage);
      view.update();
      view.settled.follow(index.version, seconds);
    });

    return {
      idOf: (object) => view.identities.idOf(object),
      refresh() {
        index.reread();
        view.update(context.document.ids(stageObjectKind));
      },
    };
  },
);
