import { BackSide, DoubleSide, type Material, MeshBasicMaterial, type MeshStandardMaterialParameters } from 'three';
import type { Part } from './glsl';
import type { Paints } from './paints';

type PlanetMaterial = Material & { fog: boolean };

/** Makes one of three.js's lit materials, which brings the game's lights, fog and tone mapping, with a part's shading in it. */
export type MakeMaterial = (part: Part, paints: Paints, settings: MeshStandardMaterialParameters) => PlanetMaterial;

export const isGround = (part: Part): boolean => part === 'terrestrial' || part === 'gas';

const translucent = { transparent: true, depthWrite: false, forceSinglePass: true };

/** At one depth three.js draws in order of making, which puts the rings over the atmosphere. */
const createAll = (make: MakeMaterial, paints: Paints): Record<Part, PlanetMaterial> => ({
  terrestrial: make('terrestrial', paints, { name: 'terrestrial' }),
  gas: make('gas', paints, { name: 'gas giant' }),
  atmosphere: make('atmosphere', paints, { name: 'atmosphere', ...translucent, side: BackSide }),
  rings: make('rings', paints, { name: 'rings', ...translucent, side: DoubleSide }),
});

const makeHidden: MakeMaterial = () => new MeshBasicMaterial({ visible: false });

/** One planet's materials, for whichever renderer the game has. */
export class Materials {
  #made: { readonly make: MakeMaterial; readonly all: Record<Part, PlanetMaterial> } | undefined;

  constructor(private readonly paints: Paints) {}

  /** Without a way to make them, they draw nothing. */
  for(fog: boolean, make = makeHidden): Record<Part, PlanetMaterial> {
    if (make !== this.#made?.make) {
      this.dispose();
      this.#made = { make, all: createAll(make, this.paints) };
    }
    const { all } = this.#made;
    for (const material of Object.values(all))
      if (material.fog !== fog) Object.assign(material, { fog, needsUpdate: true });
    return all;
  }

  dispose(): void {
    for (const material of Object.values(this.#made?.all ?? {})) {
      // The draw that told of another renderer has yet to finish with it.
      Object.assign(material, { colorWrite: false, depthWrite: false }).dispose();
    }
  }
}
