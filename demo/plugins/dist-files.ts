import { globSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Plugin } from 'vite';

/** Serves and emits the built scripts unmodified, so that the site loads them as any other host does. */
export function createDistFilesPlugin(directory: string): Plugin {
  const files = globSync(['spiderette-game.js*', 'lazy/*'], { cwd: directory }).map((path) => path.replaceAll('\\', '/'));
  return {
    name: 'plain-scripts',
    configureServer(server) {
      const serve = sirv(directory, { dev: true });
      server.middlewares.use((request, response, next) =>
        files.includes(request.url?.slice(1) ?? '') ? serve(request, response, next) : next(),
      );
    },
    async generateBundle() {
      for (const fileName of files) this.emitFile({ type: 'asset', fileName, source: await readFile(join(directory, fileName)) });
    },
  };
}
