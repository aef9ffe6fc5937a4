import { readFileSync } from 'node:fs';

const packageJson = JSON.parse(readFileSync('package.json', 'utf8'));

/**
 * The source file of each module in dist/, by the module's name. To add one, add it to `exports` in package.json:
 * its `types` names the source, since dist/types mirrors the repository.
 */
export const ENTRIES = Object.fromEntries(
  Object.values(packageJson.exports)
    .filter((entry) => entry.types)
    .map((entry) => [
      entry.default.replace(/^\.\/dist\/(.*)\.js$/, '$1'),
      entry.types.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, '$1.ts'),
    ]),
);

/** Patterns that match imports of the runtime dependencies. */
export const DEPENDENCIES = Object.keys({ ...packageJson.dependencies, ...packageJson.peerDependencies }).map(
  (name) => new RegExp(`^${name}(/|$)`),
);
