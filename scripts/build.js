// Builds dist/ and custom-elements.json. `postprepare` runs it when a clone or a git URL is installed, and `prepack` for a
// tarball. A `prepare` script would do both, but npm warns of one in an installed tarball.
import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { build } from 'vite';
import { generateLocaleScripts, loadEnglishStrings } from './package/locales.js';
import { generateManifest } from './package/manifest.js';
import { buildWordPressZip } from './package/wordpress.js';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/locales', { recursive: true });

const declarations = promisify(execFile)(process.execPath, [
  'node_modules/@typescript/native/bin/tsc',
  '-p',
  'tsconfig.build.json',
]);

for (const mode of ['script', 'lazy', 'embed', 'modules', 'stylesheet']) await build({ mode, logLevel: 'warn' });
for (const name of ['embed.html', 'embed.css']) copyFileSync(`src/embed/${name}`, `dist/${name}`);
for (const [name, text] of await generateLocaleScripts()) writeFileSync(`dist/${name}`, text);
writeFileSync('dist/english-strings.json', `${JSON.stringify(await loadEnglishStrings(), null, 2)}\n`);
writeFileSync('custom-elements.json', `${JSON.stringify(generateManifest(), null, 2)}\n`);
writeFileSync('dist/spiderette-game-wordpress.zip', await buildWordPressZip());

await declarations;
