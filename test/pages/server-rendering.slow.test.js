// Pages that a framework renders on the server, and hydrates later.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { build } from 'esbuild';
import { compile as compileSvelte } from 'svelte/compiler';
import { compile as compileMdx } from '@mdx-js/mdx';
import { mdxToJs } from 'satteri';
import forRemark from 'spiderette-game/remark';
import forSatteri from 'spiderette-game/satteri';
import { renderBoard } from 'spiderette-game/server';
import { measureShift, NO_SHIFT, openWithoutScript, VIEWPORTS } from '../support/layout-shift.js';
import { listSnippets } from '../support/markdown.js';
import { usePages } from '../support/pages.js';

const site = usePages();

/** Bundles `code`, in which `app` is the module `appCode`. The page links the style sheet itself. */
async function bundle(code, appCode, platform) {
  const appPlugin = {
    name: 'app',
    setup(bundler) {
      bundler.onResolve({ filter: /^app$/ }, ({ path }) => ({ path, namespace: 'app' }));
      bundler.onLoad({ filter: /^/, namespace: 'app' }, () => ({ contents: appCode, loader: 'jsx', resolveDir: '.' }));
    },
  };
  const { outputFiles } = await build({
    stdin: { contents: code, loader: 'jsx', resolveDir: '.' },
    bundle: true,
    write: false,
    platform,
    jsx: 'automatic',
    loader: { '.css': 'empty' },
    logLevel: 'error',
    plugins: [appPlugin],
  });
  return outputFiles[0].text;
}

const renderInNode = async (code, appCode) =>
  execFileSync(process.execPath, { input: await bundle(code, appCode, 'node'), encoding: 'utf8', stdio: 'pipe' });

async function buildReactApp(appCode) {
  const imports = `import App from 'app';`;
  const server = `${imports} import { renderToString } from 'react-dom/server'; process.stdout.write(renderToString(<App />));`;
  const client = `import 'spiderette-game'; ${imports} import { hydrateRoot } from 'react-dom/client';
    import { useEffect } from 'react';
    const Root = () => (useEffect(() => void (window.isHydrated = true)), <App />);
    hydrateRoot(document.querySelector('section'), <Root />);`;
  return { html: await renderInNode(server, appCode), script: { content: await bundle(client, appCode, 'browser') } };
}

async function buildSvelteApp(source) {
  const compileFor = (generate) => compileSvelte(source, { generate }).js.code;
  const server = `import App from 'app'; import { render } from 'svelte/server'; process.stdout.write(render(App).body);`;
  const client = `import App from 'app'; import { hydrate } from 'svelte';
    hydrate(App, { target: document.querySelector('section'), recover: false });
    window.isHydrated = true;`;
  const script = { content: await bundle(client, compileFor('client'), 'browser') };
  return { html: await renderInNode(server, compileFor('server')), script };
}

/** Asserts that `answer` is hidden before hydration and that nothing shifts, at each viewport. Returns the last page. */
async function hydrateWithoutShift({ html, script }, answer, options) {
  let page;
  for (const viewport of VIEWPORTS) {
    page = await openWithoutScript(site, [html], { viewport, ...options });
    assert.ok(!(await page.locator('body').innerText()).includes(answer));
    assert.deepEqual(await measureShift(page, script), NO_SHIFT, `at ${viewport.width} px`);
    await page.waitForFunction(() => window.isHydrated);
  }
  return page;
}

const findSnippet = (text) => listSnippets('docs/embedding.md').find(({ code }) => code.includes(text)).code;
const playMove = (board, move) => board.evaluate((game, text) => game.move(text), move);

test("the docs' Svelte page hydrates without a shift, and its listener works", async () => {
  const page = await hydrateWithoutShift(await buildSvelteApp(findSnippet('$state(0)')), 'An 8 goes on any 9.');
  await playMove(page.locator('spiderette-game').first(), '1-2');
  await page.getByText('An 8 goes on any 9.').waitFor();
  await playMove(page.locator('#game'), 'deal');
  await page.waitForSelector('output:text-is("1")');
});

test("renderBoard's HTML hydrates in Svelte without the style sheet", async () => {
  const html = renderBoard({ position: '8S / 9D', task: '1-2', success: 'The answer.' });
  const source = `<script>import 'spiderette-game'; const html = ${JSON.stringify(html)};</script>{@html html}`;
  const page = await hydrateWithoutShift(await buildSvelteApp(source), 'The answer.', { head: '' });
  await playMove(page.locator('spiderette-game'), '1-2');
  await page.getByText('The answer.').waitFor();
});

test("the docs' React component keeps a false prop and a listener through hydration", async () => {
  const page = await hydrateWithoutShift(await buildReactApp(findSnippet('<Spiderette ')), 'You won');
  const game = page.locator('spiderette-game');
  assert.equal(await game.evaluate(({ state }) => state.rules.autoCollect), false);
  await playMove(game, 'deal');
  await page.waitForSelector('output:text-is("1")');
  await playMove(game, 'deal');
  await page.waitForSelector('output:text-is("2")');
});

test('the React component sets strings, lists and its ref, and follows changed props', async () => {
  const app = await buildReactApp(`import { useState } from 'react'; import { Spiderette } from 'spiderette-game/react';
    const STRINGS = { undo: 'Back up' };
    export default function App() {
      const [hasMoved, setMoved] = useState(false);
      return <Spiderette ref={(game) => void (window.referenced = game)} deal={7} controls={['undo', 'hint']} strings={STRINGS}
        fourColor={hasMoved} numbered={hasMoved ? undefined : true} onspiderette-move={hasMoved ? undefined : () => setMoved(true)} />;
    }`);
  assert.match(app.html, /controls="undo hint" four-color="false" numbered="true"/);
  const page = await openWithoutScript(site, [app.html]);
  await page.addScriptTag(app.script);
  await page.getByRole('button', { name: 'Back up' }).waitFor();
  await page.evaluate(() => window.referenced.move('deal'));
  await page.waitForFunction(() => window.referenced.fourColor && !window.referenced.numbered);
});

const MDX = `export const Styled = ({ children }) => <p className="styled">{children}</p>;

Prose.

\`\`\`spiderette
position: (?) 8H / 9S / 9H
moves: 1-3
task: 1-3
caption (8H): Look.
caption: Played.
success: The *earned* answer.
wrong (1-2): That pins the spade, and this text is long enough to need a third line on the narrowest screen.
\`\`\`
`;
const MDX_COMPILERS = {
  remark: async () => String(await compileMdx(MDX, { remarkPlugins: [forRemark] })),
  Sätteri: () => mdxToJs(MDX, { mdastPlugins: [forSatteri()] }).code,
};

for (const [name, compile] of Object.entries(MDX_COMPILERS)) {
  test(`MDX through ${name}, with components that drop their props, shows an answer only when it is earned`, async () => {
    const content = (await compile()).replace('export default', '');
    const app = `${content}; export default () => <MDXContent components={{ p: Styled, ol: Styled, li: Styled, em: Styled }} />;`;
    const page = await hydrateWithoutShift(await buildReactApp(app), 'earned', { head: '' });
    assert.deepEqual(await page.locator('.styled').allTextContents(), ['Prose.']);
    assert.equal(await page.locator('[part~=caption]:visible').textContent(), 'Look.');
    assert.equal(await page.getByText('earned').isVisible(), false);
    await playMove(page.locator('spiderette-game'), '1-3');
    await page.getByText('earned').waitFor();
  });
}
