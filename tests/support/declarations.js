import ts from 'typescript';
import { entries, root } from '../../scripts/entries.mjs';

const declarationFiles = Object.fromEntries(
  entries.map(({ specifier, declaration }) => [specifier, `${root}types/${declaration}.d.ts`]),
);

/** Compiles files as a strict game would, against the built declarations. */
export function compile(files, declarations = declarationFiles) {
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      skipLibCheck: true,
      target: 'es2022',
      module: 'esnext',
      moduleResolution: 'bundler',
      types: ['vite/client'],
      paths: Object.fromEntries(Object.entries(declarations).map(([specifier, file]) => [specifier, [file]])),
    },
    root,
  );
  const program = ts.createProgram([...files, ...Object.values(declarations)], options);
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const membersOf = (symbol) => {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const isRecord = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !checker.isArrayLikeType(type);
    const isOurs = ({ declarations = [] }) =>
      !declarations.some((node) => node.getSourceFile().fileName.includes('/node_modules/'));
    return isRecord
      ? type
          .getProperties()
          .filter(isOurs)
          .map(({ name }) => name)
      : [];
  };

  return {
    errors: () => ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost(options)),
    /** An entry's values, and its types with the names of their members. */
    exportsOf(specifier) {
      const module = checker.getSymbolAtLocation(program.getSourceFile(declarations[specifier]));
      const having = (flag) => checker.getExportsOfModule(module).filter((symbol) => resolve(symbol).flags & flag);
      return {
        values: having(ts.SymbolFlags.Value).map(({ name }) => name),
        types: Object.fromEntries(having(ts.SymbolFlags.Type).map((type) => [type.name, membersOf(resolve(type))])),
      };
    },
  };
}
