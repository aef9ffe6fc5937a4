import { parseSync } from 'vite';

const SHARED_BINDINGS = 'globalThis[Symbol.for("spiderette-game")]';

/** Replaces a node without moving the code after it, so that the source map stays valid. */
function replaceNode(code, { start, end }, replacement) {
  return code.slice(0, start) + replacement.padEnd(end - start) + code.slice(end);
}

/**
 * Makes the split build's chunks take the entry's bindings from the running entry, and not from its URL. A page may load the
 * entry with a query or through a redirect, and importing it by name would then run a second copy, possibly of another version.
 */
export function createSharedBindingsPlugin(entryFileName) {
  return {
    name: 'shared-bindings',
    renderChunk(code, { isEntry, fileName }) {
      const { body } = parseSync(fileName, code).program;
      if (isEntry) {
        const node = body.find(({ type }) => type === 'ExportNamedDeclaration');
        const properties = node.specifiers.map(({ exported, local }) => `${exported.name}: ${local.name}`);
        return { code: replaceNode(code, node, `${SHARED_BINDINGS} = { ${properties.join(', ')} };`), map: null };
      }
      const node = body.find(({ type, source }) => type === 'ImportDeclaration' && source.value.endsWith(`/${entryFileName}`));
      if (!node) return null;
      const properties = node.specifiers.map(({ imported, local }) => `${imported.name}: ${local.name}`);
      return { code: replaceNode(code, node, `const { ${properties.join(', ')} } = ${SHARED_BINDINGS};`), map: null };
    },
  };
}
