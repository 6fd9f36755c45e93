import type { Object3D } from 'three';
import { createLink } from '../../runtime/feature';
import type { Instances } from '../../world/instances';
import type { Library } from '../../world/library';
import type { Model } from '../../world/model';
import type { Ground } from './ground';
import type { Placement } from './placer';
import type { Track } from './track';

/** The record that placed an instance: a curve's rule, or a prop. */
export type Source =
  | { readonly kind: 'curves'; readonly id: string; readonly rule: string }
  | { readonly kind: 'props'; readonly id: string; readonly rule?: undefined };

/** What the curves tool may reach in the running feature. */
export interface CurvesRuntime {
  readonly prefabs: Library<Object3D, Model>;
  /** For picking and hiding. An instance's index is its index in its rule's placement. */
  readonly instances: Instances<Source>;
  readonly ground: Ground | undefined;
  trackOf(curveId: string): Track | undefined;
  /** What a rule placed in the last update, with its reason if it fell short. */
  placementOf(curveId: string, ruleId: string): Placement | undefined;
}

export const curvesLink = /* @__PURE__ */ createLink<CurvesRuntime>();
