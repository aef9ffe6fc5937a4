// Reads the exports of the entry modules through the TypeScript compiler API, for the API reference.
import ts from 'typescript';
import { ENTRIES } from './entries.js';

export function createSourceReader() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const program = ts.createProgram(Object.values(ENTRIES), { ...options, types: [] });
  const checker = program.getTypeChecker();
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

  return {
    checker,
    getExports: (entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))).map(resolve),
    getDescription: (symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' '),
    formatType: (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation).replaceAll('"', "'"),
  };
}
