// Bundles a host's app as a host would: by Vite, with this package imported by its name.
import { mkdir, mkdtempDisposable, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';

const LINKS = {
  'spiderette-game': '.',
  lit: 'node_modules/lit',
  react: 'node_modules/react',
  'react-dom': 'node_modules/react-dom',
  vue: 'node_modules/vue',
};

/** Bundles `files`, whose entry is main.js, and returns the code. Frameworks use their development builds. */
export async function bundleApp(files) {
  await using directory = await mkdtempDisposable(join(tmpdir(), 'spiderette-app-'));
  const root = directory.path;
  await mkdir(join(root, 'node_modules'));
  for (const [name, target] of Object.entries(LINKS))
    await symlink(resolve(target), join(root, 'node_modules', name), 'junction');
  for (const [name, text] of Object.entries(files)) await writeFile(join(root, name), text);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('spiderette-') } } })],
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { write: false, minify: false, rolldownOptions: { input: join(root, 'main.js'), output: { codeSplitting: false } } },
  });
  return output[0].code;
}
