import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { describe, it } from 'node:test';

const createPage = (task) => `---
title: A lesson
---

Some prose.

\`\`\`spiderette
position: (2C) 8H / 9S
task: ${task}
success: It's <free>.
\`\`\`
`;

/** Builds a site from `files`. Returns the generator's log, and the page at `output` if the build succeeded. */
function buildSite(context, command, files, output) {
  const root = mkdtempSync(join(tmpdir(), 'spiderette-site-'));
  context.after(() => rmSync(root, { recursive: true }));
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NO_COLOR: '1' };
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: root, env, encoding: 'utf8' });
  return { log: stdout + stderr, html: status === 0 ? readFileSync(join(root, output), 'utf8') : undefined };
}

const buildEleventy = (context, markdown) =>
  buildSite(
    context,
    [resolve('node_modules/@11ty/eleventy/cmd.cjs')],
    {
      'eleventy.config.mjs': `import spiderette from '${import.meta.resolve('spiderette-game/markdown-it')}';
        export default (config) => { config.amendLibrary('md', (markdown) => markdown.use(spiderette, { theme: 'light' })); };`,
      'lesson.md': markdown,
    },
    '_site/lesson/index.html',
  );

const ASTRO_PROCESSORS = {
  Sätteri: `import { satteri } from '@astrojs/markdown-satteri';
    import spiderette from '${import.meta.resolve('spiderette-game/satteri')}';
    const markdown = { processor: satteri({ mdastPlugins: [spiderette({ theme: 'light' })] }) };`,
  unified: `import { unified } from '@astrojs/markdown-remark';
    import spiderette from '${import.meta.resolve('spiderette-game/remark')}';
    const markdown = { processor: unified({ remarkPlugins: [[spiderette, { theme: 'light' }]] }) };`,
};

const buildAstro = (context, processor, files) =>
  buildSite(
    context,
    [resolve('node_modules/astro/bin/astro.mjs'), 'build'],
    {
      'package.json': '{ "type": "module" }',
      'astro.config.mjs': `${processor} export default { cacheDir: '.cache', vite: { cacheDir: '.vite' }, markdown };`,
      ...files,
    },
    'dist/lesson/index.html',
  );

const COLLECTION_FILES = {
  'src/content.config.js': `import { glob } from 'astro/loaders';
    import { defineCollection } from 'astro:content';
    export const collections = { lessons: defineCollection({ loader: glob({ pattern: '*.md', base: 'src/lessons' }) }) };`,
  'src/pages/lesson.astro': `---
import { getEntry, render } from 'astro:content';
const entry = await getEntry('lessons', 'lesson');
const { Content } = await render(entry);
---
<Content />`,
};

const SITES = { Eleventy: buildEleventy };
for (const [name, processor] of Object.entries(ASTRO_PROCESSORS)) {
  SITES[`an Astro page with ${name}`] = (context, markdown) =>
    buildAstro(context, processor, { 'src/pages/lesson.md': markdown });
  SITES[`an Astro collection with ${name}`] = (context, markdown) =>
    buildAstro(context, processor, { 'src/lessons/lesson.md': markdown, ...COLLECTION_FILES });
}

for (const [name, site] of Object.entries(SITES)) {
  describe(name, () => {
    it('gets a board with its diagram', (context) => {
      const { html, log } = site(context, createPage('reveal'));
      assert.ok(html, log);
      assert.match(
        html,
        /<div [^>]*><spiderette-game theme="light" position="\(2C\) 8H \/ 9S" task="reveal" style="[^"]*"><svg .*viewBox=.*stroke-width=.*<p slot/,
      );
      assert.match(html, /<p slot="success" hidden(="")? style="[^"]*" data-text="It\S+s \S+free\S+\."><q /);
    });

    it('fails on an invalid block, with its file and line', (context) => {
      const { html, log } = site(context, createPage('win'));
      assert.equal(html, undefined);
      assert.match(log, /lesson\.md:9: "win" cannot be done/);
    });
  });
}
