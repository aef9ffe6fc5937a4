// Packages the WordPress plugin: its PHP source, its scripts, and the element metadata that the PHP reads.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { ELEMENT_METADATA } from '../../integrations/wordpress/src/element-metadata.ts';
import { renderRulesTable } from '../../integrations/wordpress/src/rules-content.ts';
import { LABEL_TEMPLATES } from '../../src/authoring/index.ts';
import { SHIPPED_LANGUAGES } from './locales.js';

const SOURCE_DIRECTORY = 'integrations/wordpress/plugin';
/** A fixed modification time makes the zip reproducible. */
const FILE_DATE = new Date(2026, 0, 1);

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

async function bundleScript(mode) {
  const [{ output }] = await build({ mode, logLevel: 'warn' });
  return output[0].code;
}

/** The editor translates the board's own terms by variable. Extraction tools find only literal calls, so these list them. */
const formatExtractableLabels = () =>
  `\n(function(){\n${LABEL_TEMPLATES.map(([, text]) => `wp.i18n.__(${JSON.stringify(text)},"spiderette-game");\n`).join('')}});\n`;

/** Needs the script and the languages in dist/. */
export async function buildWordPressZip() {
  const sourcePaths = readdirSync(SOURCE_DIRECTORY, { recursive: true }).filter((path) =>
    statSync(`${SOURCE_DIRECTORY}/${path}`).isFile(),
  );
  const files = [
    ...sourcePaths.map((path) => [path, readFileSync(`${SOURCE_DIRECTORY}/${path}`, 'utf8').replaceAll('{{version}}', version)]),
    ['LICENSE', readFileSync('LICENSE')],
    ['build/element.json', JSON.stringify(ELEMENT_METADATA)],
    ['build/blocks.js', (await bundleScript('wordpress-blocks')) + formatExtractableLabels()],
    ['build/editor.js', await bundleScript('wordpress-editor')],
    ['build/spiderette-game.js', readFileSync('dist/spiderette-game.js', 'utf8').replace(/\/\/# sourceMappingURL=.*/, '')],
    ...['en', ...SHIPPED_LANGUAGES].map((lang) => [`build/rules/${lang}.json`, JSON.stringify(renderRulesTable(lang))]),
    ...SHIPPED_LANGUAGES.map((lang) => [`build/locales/${lang}.js`, readFileSync(`dist/locales/${lang}.js`)]),
  ];
  const entries = files.map(([path, content]) => [`spiderette-game/${path.replaceAll('\\', '/')}`, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries), { mtime: FILE_DATE });
}
