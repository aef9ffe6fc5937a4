import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';
import { createDiagramPlugin } from './plugins/diagrams.ts';
import { createDistFilesPlugin } from './plugins/dist-files.ts';
import { createPartialsPlugin } from './plugins/partials.ts';

const resolvePath = (path: string) => join(import.meta.dirname, path);
const pages = readdirSync(resolvePath('.')).filter((name) => name.endsWith('.html'));

export default defineConfig({
  root: resolvePath('.'),
  base: './',
  appType: 'mpa',
  plugins: [createPartialsPlugin(resolvePath('partials')), createDiagramPlugin(), createDistFilesPlugin(resolvePath('../dist'))],
  resolve: { alias: { 'spiderette-game/engine': resolvePath('../dist/engine.js') } },
  build: {
    outDir: resolvePath('../site'),
    emptyOutDir: true,
    target: browserslistToEsbuild(),
    modulePreload: { polyfill: false },
    rolldownOptions: { input: pages.map(resolvePath) },
  },
});
