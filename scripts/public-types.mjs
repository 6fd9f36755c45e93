// Finds the types that a public signature names and that no entry exports.
import ts from 'typescript';

/** The name that a node of a declaration file refers to, if it is such a reference. */
function referenceIn(node) {
  if (ts.isTypeReferenceNode(node)) return node.typeName;
  if (ts.isExpressionWithTypeArguments(node)) return node.expression;
  if (ts.isTypeQueryNode(node)) return node.exprName;
  return ts.isImportTypeNode(node) ? node.qualifier : undefined;
}

/**
 * `program` holds declaration files, of which `entryFiles` are the public ones. Gives the name and the file of each
 * type that can't be imported, with the name of an export whose signature leads to it.
 */
export function findHiddenTypes(program, entryFiles) {
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const isOurs = (file) => !program.isSourceFileDefaultLibrary(file) && !file.fileName.includes('/node_modules/');
  const isNamedType = ({ flags }) => flags & ts.SymbolFlags.Type && !(flags & ts.SymbolFlags.TypeParameter);

  const exported = entryFiles.flatMap((file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map(resolve),
  );
  const reachedFrom = new Map(exported.map((symbol) => [symbol, symbol.name]));
  const hidden = [];

  function visit(node, from) {
    const reference = referenceIn(node);
    const found = reference && checker.getSymbolAtLocation(reference);
    const symbol = found && resolve(found);
    const file = symbol?.declarations?.[0]?.getSourceFile();
    if (file && isOurs(file) && !reachedFrom.has(symbol)) {
      reachedFrom.set(symbol, from);
      // `typeof` a private value names no type, but its own type may.
      if (isNamedType(symbol)) hidden.push({ name: symbol.name, file: file.fileName, from });
    }
    ts.forEachChild(node, (child) => visit(child, from));
  }

  // The map grows as it is walked, so that hidden types are searched too.
  for (const [symbol, from] of reachedFrom) {
    for (const declaration of symbol.declarations ?? []) {
      if (isOurs(declaration.getSourceFile())) visit(declaration, from);
    }
  }
  return hidden;
}

/** A program of the declarations that these source files and their imports would emit. Nothing is written. */
export function declarationsOf(sourceFiles, options) {
  const emitting = { ...options, noEmit: false, declaration: true, emitDeclarationOnly: true, stripInternal: true };
  const declarations = new Map();
  // Without an `outDir`, each declaration file lies beside its source, where the same imports and `paths` find it.
  ts.createProgram(sourceFiles, { ...emitting, noCheck: true }).emit(undefined, (file, text) => {
    declarations.set(file.replace(/\.d\.ts$/, '.ts'), text);
  });

  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (file) => declarations.get(file) ?? readFile(file);
  return ts.createProgram(sourceFiles, options, host);
}
