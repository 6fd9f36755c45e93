import { createLink, type Feature } from 'midplay';
import { matrixIn } from 'midplay/scene';
import { Matrix4, type Object3D } from 'three';
import { type Algebra, Kinship } from './kinship';

/** Who stands relative to whom in a three.js scene. */
export type Family = Kinship<Matrix4, Object3D>;

const inScene: Algebra<Matrix4, Object3D> = {
  identity: () => new Matrix4(),
  premultiply: (matrix, outer) => matrix.premultiply(outer),
  between: matrixIn,
};

export const sharedFamily: Feature<Family> = { name: 'parents', start: (context) => new Kinship(context, inScene) };

/** How the editor finds it. It is in use while there is a kind that can be grouped. */
export const groupsLink = /* @__PURE__ */ createLink<Family>();
