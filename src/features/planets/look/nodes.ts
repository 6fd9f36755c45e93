// Only a game that draws with WebGPURenderer fetches this.
import type * as WebGpu from 'three/webgpu';
import { stagesOf } from './glsl';
import { keptTypes, uniformTypes } from './glsl/inputs';
import { isGround, type MakeMaterial } from './materials';
import type { Paints } from './paints';
import { createShading } from './shading.generated';

/** WebGLRenderer blends after encoding as sRGB, and this renderer before, which would show a faint glow much brighter. */
const gamma = 2.2;
const oldestRevision = 172;

type Three = Pick<typeof WebGpu, 'TSL' | 'Node' | 'MeshStandardNodeMaterial' | 'PhysicalLightingModel'>;

function globalsOf({ TSL }: Three, { uniforms, textures }: Paints) {
  const types = new Map(Object.entries(uniformTypes));
  const told = Object.entries(uniforms).map(([name, own]) => {
    const type = 'isColor' in Object(own.value) ? 'color' : types.get(name);
    return [name, TSL.reference('value', type, own)] as const;
  });
  const maps = [...textures].map(([name, texture]) => [name, TSL.texture(texture)] as const);
  const kept = Object.entries(keptTypes).map(([name, type]) => [name, TSL.property(type, `planet_${name}`)] as const);
  const lit = {
    paint: TSL.property('vec4', 'planet_paint'),
    matte: TSL.property('float', 'planet_matte'),
    facing: TSL.property('vec3', 'planet_facing'),
  };
  return { ...Object.fromEntries([...told, ...maps, ...kept]), ...lit };
}

function makerFor(three: Three): MakeMaterial {
  const { TSL } = three;
  const { attribute, float, varying, vec3, vec4 } = TSL;
  const seen = (x: number, y: number, z: number, w = 0) => TSL.highpModelViewMatrix.mul(vec4(x, y, z, w)).xyz;
  // Older versions have only the plainer name.
  const normal = TSL.normalViewGeometry ?? TSL.normalView;
  const nodeAt = (context: unknown, ...path: string[]) => {
    const found = path.reduce((holder, key) => Reflect.get(Object(holder), key), context);
    return found instanceof three.Node ? found : vec3(0);
  };

  return (part, paints, settings) => {
    const { paint, shade, finish } = stagesOf[part];
    const globals = globalsOf(three, paints);
    const shading = createShading(TSL, globals);

    class PlanetLighting extends three.PhysicalLightingModel {
      override direct(...[light, builder]: Parameters<WebGpu.PhysicalLightingModel['direct']>): void {
        const tint = TSL.property('vec3', 'planet_tint');
        tint.assign(nodeAt(light, 'lightColor'));
        tint.mulAssign(shading[shade](nodeAt(light, 'lightDirection'), tint).toVar());
        if (isGround(part)) super.direct({ ...light, lightColor: tint }, builder);
      }

      override indirect(...given: Parameters<WebGpu.PhysicalLightingModel['indirect']>): void {
        super.indirect(...given);
        // Older versions give the context itself.
        const context = given[0].context ?? given[0];
        const reflected = nodeAt(context, 'reflectedLight', 'indirectDiffuse');
        reflected.assign(shading.lightAround(nodeAt(context, 'irradiance'), reflected));
      }
    }

    class PlanetMaterial extends three.MeshStandardNodeMaterial {
      // The key that three.js makes knows nothing of what these methods build.
      override customProgramCacheKey() {
        return `${super.customProgramCacheKey()} ${this.uuid}`;
      }

      override setupPositionView(builder: WebGpu.NodeBuilder) {
        if (!isGround(part)) return super.setupPositionView(builder);
        const axes = [seen(1, 0, 0), seen(0, 1, 0), seen(0, 0, 1), seen(0, 0, 0, 1)];
        return TSL.Fn(() => shading.placeInView(TSL.positionLocal, attribute('residue', 'vec3'), ...axes))();
      }

      override setupDiffuseColor(builder: WebGpu.NodeBuilder): void {
        const ground = isGround(part) ? vec3(TSL.uv(), attribute('elevation', 'float')) : vec3(0);
        const isFlat = float(Number('isOrthographicCamera' in Object(Reflect.get(builder, 'camera'))));
        const [x, y] = [varying(seen(1, 0, 0)), varying(seen(0, 1, 0))];
        shading.begin(TSL.positionGeometry, TSL.positionView, x, y, normal, ground, isFlat);
        shading[paint]();
        TSL.diffuseColor.assign(globals.paint);
      }

      override setupLightingModel() {
        return new PlanetLighting();
      }

      override setupLighting(builder: WebGpu.NodeBuilder) {
        const lit = TSL.property('vec3', 'planet_lit');
        lit.assign(super.setupLighting(builder));
        const pixel = shading[finish](lit).toVar();
        TSL.diffuseColor.a.assign(pixel.a.max(0).pow(gamma));
        // Lighting whose result isn't used is left out, and the air and the rings gather their light on its way.
        return pixel.rgb.add(lit.mul(0));
      }
    }

    return Object.assign(new PlanetMaterial(), settings, { normalNode: globals.facing, roughnessNode: globals.matte });
  };
}

export async function loadNodeMaker(): Promise<MakeMaterial> {
  // By name, so that a bundler keeps no more of three.js's core than these need. A static import would fail the build
  // of any game whose three.js lacks one of them.
  const { REVISION, TSL, Node, MeshStandardNodeMaterial, PhysicalLightingModel } = await import('three/webgpu');
  if (Number.parseInt(REVISION, 10) < oldestRevision)
    throw new Error(`They need three.js r${oldestRevision} or later there.`);
  return makerFor({ TSL, Node, MeshStandardNodeMaterial, PhysicalLightingModel });
}
