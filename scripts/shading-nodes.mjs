// Turns the planets' GLSL into three.js's shading language, with three's own transpiler.
import { build } from 'esbuild';
import GLSLDecoder from 'three/addons/transpiler/GLSLDecoder.js';
import Transpiler from 'three/addons/transpiler/Transpiler.js';
import TSLEncoder from 'three/addons/transpiler/TSLEncoder.js';

async function load(folder) {
  const stdin = { contents: `export * from './index'; export * from './inputs';`, resolveDir: folder, loader: 'ts' };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

class Encoder extends TSLEncoder {
  /** Those that read or set anything but their parameters, which a function of the shader's own can't reach. */
  #inlined = new Set();

  constructor(globals) {
    super();
    this.globals = globals;
    this.global = new Set(globals);
  }

  /** A node is worked out where it is first used, which may be in a branch, or after what it reads has changed. */
  emitVariables(node, isRoot) {
    return super.emitVariables(Object.assign(node, { needsToVar: true }), isRoot);
  }

  emitComment() {
    return '';
  }

  emitFunction(node) {
    const { name, type, params } = node;
    const [, body] = /Fn\( (.*) \);\n$/s.exec(super.emitFunction(Object.assign(node, { layout: false })));
    const mentions = (other) => new RegExp(`\\b${other}\\b`).test(body);
    if ([...this.globals, ...this.#inlined].some(mentions)) {
      this.#inlined.add(name);
      return `const ${name} = inline(${body});\n`;
    }
    const inputs = params.map((param) => ({ name: param.name, type: param.type }));
    return `const ${name} = Fn(${body}).setLayout(${JSON.stringify({ name: `planet_${name}`, type, inputs })});\n`;
  }
}

/** The text of a module that exports `createShading`. */
export async function shadingAsNodes(folder) {
  const { shading, uniformTypes, keptTypes, textureNames } = await load(folder);
  const globals = [...Object.keys({ ...uniformTypes, ...keptTypes }), ...textureNames];
  const encoder = new Encoder(globals);
  const code = new Transpiler(new GLSLDecoder(), encoder).parse(shading.vertex + shading.fragment);
  const functions = [...encoder.global].filter((name) => !globals.includes(name));
  const used = [...encoder.imports].filter((name) => !encoder.global.has(name));
  return `// @ts-nocheck
import type { Node, TSL } from 'three/webgpu';
import type { Shading } from './shading';

export function createShading(tsl: typeof TSL, globals: Readonly<Record<string, Node>>): Shading {
const { ${used.join(', ')} } = tsl;
const { ${globals.join(', ')} } = globals;
const inline = (body) => (...given) => tsl.nodeObject(body(given.map((each) => tsl.nodeObject(each))));
${code.replace(/^(import|\/\/) .*$/gm, '').replace(/\n\s*\n/g, '\n')}
return { ${functions.join(', ')} };
}
`;
}
