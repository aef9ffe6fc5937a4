// The plugin's zip in a real WordPress, from upload to deactivation. The tests build on each other. `npm run test:wordpress`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { after, afterEach, before, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { launchChrome } from '../../scripts/chrome.js';
import { de } from '../../src/text/locales/de.ts';
import { writeHtml } from '../../src/server/board-markup.ts';
import { waitForBoards } from '../support/pages.js';
import { PASSWORD, startWordPress } from './site.js';

const PLUGIN = 'integrations/wordpress/plugin';
const ANSWERS = /That frees the card|The spade was not in the way/;
const TIMEOUT_MS = 90_000;

const errors = [];
const contexts = [];
let wordpress, browser, lessonId;

before(async () => {
  browser = await launchChrome();
  wordpress = await startWordPress();
});
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
  assert.doesNotMatch(wordpress.log(), /plugins\/spiderette-game|spiderette-game.*incorrectly/);
});
after(async () => {
  await browser?.close();
  await wordpress?.stop();
});

/** A browser tab, logged in if a role is given. It can reach only this WordPress. */
async function openTab(role, options) {
  const context = await browser.newContext({
    baseURL: wordpress.url,
    viewport: { width: 1280, height: 1000 },
    reducedMotion: 'reduce',
    ...options,
  });
  contexts.push(context);
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on('weberror', (error) => errors.push(error.error().stack));
  await context.route(
    (url) => url.origin !== wordpress.url,
    (route) => route.abort(),
  );
  if (role) await context.request.post('/wp-login.php', { form: { log: role, pwd: PASSWORD }, maxRedirects: 0 });
  return context.newPage();
}

async function openPost(id, options) {
  assert.ok(id, 'An earlier test makes the post.');
  const page = await openTab(undefined, options);
  await page.goto(`/?p=${id}`);
  await waitForBoards(page);
  return page;
}

/** Saves a post as that role would, through its filters, and publishes it. */
const publishPost = (role, content, title = 'A post') =>
  wordpress.php(
    `wp_set_current_user( get_user_by( 'login', $input['role'] )->ID );
    return wp_insert_post( wp_slash( array( 'post_title' => $input['title'], 'post_content' => $input['content'], 'post_status' => 'publish' ) ) );`,
    { role, content, title },
  );

const fetchText = async (path) => (await fetch(wordpress.url + path)).text();
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const move = (board, text) => board.evaluate((game, each) => game.move(each), text);
const getVisibleText = async (board, selector) => (await board.locator(`${selector}:visible`).textContent()).trim();
const listBlocks = (page) =>
  page.evaluate(() =>
    window.wp.data
      .select('core/block-editor')
      .getBlocks()
      .map(({ name, isValid }) => [name, isValid]),
  );

async function insertBlock(page, title) {
  await page.evaluate(() => window.wp.data.dispatch('core/block-editor').clearSelectedBlock());
  const toggle = page.getByRole('button', { name: /^(Toggle )?block inserter$/i });
  await toggle.click();
  await page.getByPlaceholder('Search', { exact: true }).fill(title);
  await page.getByRole('option', { name: title }).click();
  await toggle.click();
}

/** Opens a post, or a new one, in the block editor. Its canvas is the page itself in 6.1, and an iframe in 7. */
async function openEditor(role, id) {
  const page = await openTab(role);
  await page.goto(id ? `/wp-admin/post.php?post=${id}&action=edit` : '/wp-admin/post-new.php');
  return { page, canvas: isVersion7OrLater() ? page.frameLocator('[name=editor-canvas]') : page };
}

async function openSidebar(page) {
  await page.evaluate(() => window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block'));
  return page.locator('.block-editor-block-inspector');
}

const isVersion7OrLater = () => parseInt(wordpress.version) >= 7;
const readBlockAttributes = (page) => page.evaluate(() => window.wp.data.select('core/block-editor').getBlocks()[0].attributes);
const createBlock = (name, attributes = {}) => `<!-- wp:spiderette-game/${name} ${JSON.stringify(attributes)} /-->`;
const createShortcodeBlock = (text) => `<!-- wp:shortcode -->${text}<!-- /wp:shortcode -->`;

const FRONT_PAGE = `<!-- wp:query {"queryId":1,"query":{"inherit":true},"enhancedPagination":true} --><div class="wp-block-query">
  <!-- wp:post-template --><!-- wp:post-title /--><!-- wp:post-content /--><!-- /wp:post-template -->
  <!-- wp:query-pagination --><!-- wp:query-pagination-next /--><!-- /wp:query-pagination --></div><!-- /wp:query -->`;

/** For one test, makes the front page list whole posts, starting with "Post 1", "Post 2"… that have these `contents`. */
async function useFrontPage(t, perPage, contents) {
  const postIds = [];
  for (const [index, content] of contents.entries()) postIds.push(await publishPost('author', content, `Post ${index + 1}`));
  const templateId = await wordpress.php(
    `global $wpdb;
    foreach ( $input['postIds'] as $index => $id ) $wpdb->update( $wpdb->posts, array( 'post_date' => ( 2099 - $index ) . '-01-01' ), array( 'ID' => $id ) );
    update_option( 'posts_per_page', $input['perPage'] );
    kses_remove_filters();
    $id = wp_insert_post( array( 'post_type' => 'wp_template', 'post_name' => 'home', 'post_status' => 'publish', 'post_content' => $input['template'] ) );
    wp_set_object_terms( $id, get_stylesheet(), 'wp_theme' );
    return $id;`,
    { postIds, perPage, template: FRONT_PAGE },
  );
  const restore = "foreach ( $input as $id ) wp_delete_post( $id, true ); update_option( 'posts_per_page', 10 );";
  t.after(() => wordpress.php(restore, [templateId, ...postIds]));
}

/** The top offset of each block, before and after the script runs. */
async function measureAroundUpgrade(id, width) {
  const page = await openTab(undefined, { viewport: { width, height: 800 } });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/build/spiderette-game.js*', (route) => held.then(() => route.continue()));
  await page.goto(`/?p=${id}`, { waitUntil: 'commit' });
  await page.waitForFunction(() => document.readyState === 'interactive');
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const measureOffsets = () =>
    page
      .locator('.entry-content > *, .wp-site-blocks > footer')
      .evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().top)));
  const early = await measureOffsets();
  assert.doesNotMatch(await page.locator('body').innerText(), ANSWERS);
  release();
  await waitForBoards(page);
  return [early, await measureOffsets()];
}

test('the PHP parses', () => {
  const files = readdirSync(PLUGIN, { recursive: true }).filter((path) => path.endsWith('.php'));
  assert.ok(files.length > 0);
  for (const path of files)
    assert.match(execFileSync('php', ['-l', `${PLUGIN}/${path}`], { encoding: 'utf8' }), /^No syntax errors/);
});

test('an Administrator uploads the zip and activates it', async (t) => {
  t.diagnostic(`WordPress ${wordpress.version}`);
  const page = await openTab('administrator');
  await page.goto('/wp-admin/plugin-install.php?tab=upload');
  await page.setInputFiles('#pluginzip', 'dist/spiderette-game-wordpress.zip');
  await press(page, 'Install Now');
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
  assert.doesNotMatch(await fetchText('/?p=1'), /spiderette/);
});

test('an Author builds a post in the block editor, with no notation', async () => {
  const { page, canvas } = await openEditor('author');
  await canvas.getByRole('textbox', { name: 'Add title' }).fill('A lesson');

  await insertBlock(page, 'Spiderette demo');
  const editor = canvas.locator('spiderette-editor');
  const table = editor.locator('spiderette-editor-canvas');
  const selectTool = (name) => editor.getByRole('radio', { name, exact: true }).check();
  const tap = async (...names) => {
    for (const name of names) await table.getByRole('button', { name, exact: true }).click();
  };
  const write = async (name, text) => {
    await editor.getByRole('textbox', { name }).click();
    await page.keyboard.type(text);
  };
  for (const name of ['Add a face-down card', 'hearts', 'Add 8 of hearts']) await press(editor, name);
  await tap('Column 2');
  for (const name of ['spades', 'Add 8 of spades', 'Add 2 of spades']) await press(editor, name);
  // These keys are the table's, and must not reach the block editor.
  await tap('2 of spades');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await press(editor, 'Add 9 of spades');

  await selectTool('Line');
  await tap('8 of hearts', '9 of spades');
  await write('Caption at the start', 'Fish & <chips> [gallery] ');
  await page.keyboard.press('ControlOrMeta+b');
  await page.keyboard.type('first');
  await write('Caption of step 1', 'Then this.');
  await selectTool('Task');
  await press(editor, 'Turn up a card');
  await write('Prompt', 'Which 8?');
  await write('Success text', 'That frees the card.');
  await selectTool('Wrong moves');
  await tap('8 of spades', '9 of spades');
  await write('Text for wrong move 1', 'The spade was not in the way.');

  await insertBlock(page, 'Spiderette game');
  const sidebar = await openSidebar(page);
  await sidebar.getByRole('combobox', { name: 'Game' }).selectOption('spidike');
  await sidebar.getByLabel('Deal', { exact: true }).fill('7');
  await canvas.locator('spiderette-game[variant=spidike]').getByText('Deal 7').waitFor();
  await insertBlock(page, 'Spiderette statistics');
  await canvas.locator('spiderette-stats [part~=stat]').first().waitFor();
  await insertBlock(page, 'Spiderette calendar');
  await canvas.locator('spiderette-calendar [part~=day]').first().waitFor();

  await press(page, 'Publish');
  await press(page.locator('.editor-post-publish-panel'), 'Publish');
  await page.getByText('is now live').first().waitFor();
  lessonId = await page.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
});

test('a reader plays it, with one deferred script from the site itself', async () => {
  const page = await openPost(lessonId);
  const [demo, game] = await page.locator('spiderette-game').all();
  assert.equal(await demo.getAttribute('position'), '(?) 8H / 8S / 9S');
  assert.equal(await getVisibleText(demo, '[part~=caption]'), 'Fish & <chips> [gallery] first');
  assert.equal(await getVisibleText(demo, '[part~=caption] strong'), 'first');
  assert.equal(await getVisibleText(demo, 'p[slot=prompt]'), 'Which 8?');
  await move(demo, '2-3');
  assert.equal(await getVisibleText(demo, 'p[slot=wrong]'), 'The spade was not in the way.');
  await press(demo, 'Try again');
  await move(demo, '1-3');
  assert.equal(await getVisibleText(demo, 'p[slot=success]'), 'That frees the card.');

  await game.locator('[data-pile=stock]').click();
  const { variant, dealNumber, moves } = await game.evaluate((board) => board.state);
  assert.deepEqual([variant, dealNumber, moves], ['spidike', 7, ['deal']]);
  await game.evaluate((board) => board.newGame());
  await page.locator('spiderette-stats [part~=stat]', { hasText: /Played\s*1/ }).waitFor();

  const scripts = await page
    .locator('script[src*=spiderette]')
    .evaluateAll((all) => all.map(({ src, defer }) => [src.split('?')[0], defer]));
  assert.deepEqual(scripts, [[`${wordpress.url}/wp-content/plugins/spiderette-game/build/spiderette-game.js`, true]]);
});

test('nothing shifts when the script arrives, and no answer shows before it', async () => {
  for (const width of [320, 1280]) assert.deepEqual(...(await measureAroundUpgrade(lessonId, width)));
});

test("the board uses the site's language", async (t) => {
  await wordpress.php("update_option( 'test_locale', 'de_DE' );");
  t.after(() => wordpress.php("delete_option( 'test_locale' );"));
  await (await openPost(lessonId)).getByRole('button', { name: de.new }).waitFor();
});

test('the post is valid when it is opened again, and is edited in an iframed canvas', async () => {
  const { page, canvas: firstCanvas } = await openEditor('author', lessonId);
  await firstCanvas.locator('spiderette-editor [data-card="8H"]').waitFor();
  assert.deepEqual(
    await listBlocks(page),
    ['demo', 'game', 'stats', 'calendar'].map((name) => [`spiderette-game/${name}`, true]),
  );
  assert.equal(await page.evaluate(() => window.wp.data.select('core/editor').isEditedPostDirty()), false);

  // In 6.1, a tablet preview has the iframe that later versions always have.
  if (!isVersion7OrLater()) {
    await press(page, 'Preview');
    await page.getByRole('menuitem', { name: 'Tablet' }).click();
    await page.keyboard.press('Escape');
  }
  const canvas = page.frameLocator('[name=editor-canvas]');
  const editor = canvas.locator('spiderette-editor');
  await canvas.locator('spiderette-stats [part~=stat]').first().waitFor();
  await editor.locator('spiderette-game [data-card="8S"]').click();
  await press(editor, 'Add a column');
  await press(editor, 'Add King of spades');
  await editor.locator('spiderette-game [data-card="KS"]').waitFor();
  await editor.getByRole('radio', { name: 'Line', exact: true }).check();
  await editor.getByRole('textbox', { name: 'Caption of step 1' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' And more.');
  const { embed } = await readBlockAttributes(page);
  assert.deepEqual([embed.attributes.position, embed.captions[1].text], ['(?) 8H / 8S / 9S / KS', 'Then this. And more.']);
});

const SHORTCODES = `Before.

[spiderette position=“(?) 8H / 8S / 9S” moves="1-3" task=reveal Numbered four_colour caption-0="An <em>&quot;8&#93;</em>." highlight-0="8H" caption-1="Done." success="That frees the card." wrong-2-3="The spade was not in the way." posishun=1]

[spiderette]

[spiderette_stats]

[spiderette_calendar]

After.`;

test('shortcodes serve the Classic editor', async () => {
  const id = await publishPost('author', SHORTCODES);
  const page = await openPost(id);
  const [demo, game] = await page.locator('spiderette-game').all();
  assert.deepEqual(await demo.evaluate(({ position, numbered, fourColor }) => [position, numbered, fourColor]), [
    '(?) 8H / 8S / 9S',
    true,
    true,
  ]);
  assert.equal(await getVisibleText(demo, '[part~=caption] em'), '"8]');
  await move(demo, '2-3');
  assert.equal(await getVisibleText(demo, 'p[slot=wrong]'), 'The spade was not in the way.');
  assert.equal(await move(game, 'deal'), true);
  await page.locator('spiderette-calendar [part~=day]').first().waitFor();
  assert.deepEqual(...(await measureAroundUpgrade(id, 360)));

  assert.doesNotMatch(await fetchText(`/?p=${id}`), /posishun/);
  const writer = await openTab('author');
  await writer.goto(`/?p=${id}`);
  await writer.getByText('does not use: posishun').waitFor();
});

test('shortcodes take Spider, Klondike, their toggles and their moves', async () => {
  const id = await publishPost(
    'author',
    `[spiderette variant="klondike" stock-mode="draw-3" position="(QD) 8H / 9S / 4S; waste: 8D; foundations: 3H" task="reveal in 1" wrong-w-2="The 9 is taken." wrong-f3H-3="That frees nothing."]

[spiderette variant="spider" suits="2" build="alternate-color" deal="7"]`,
  );
  const [demo, game] = await (await openPost(id)).locator('spiderette-game').all();
  for (const [wrongMove, expected] of Object.entries({ 'w-2': 'The 9 is taken.', 'f3H-3': 'That frees nothing.' })) {
    await demo.evaluate((board) => board.restart());
    await move(demo, wrongMove);
    assert.equal(await getVisibleText(demo, 'p[slot=wrong]'), expected);
  }
  assert.equal(await game.evaluate(({ build }) => build), 'alternate-color');
  assert.equal(await game.locator('[data-pile="10"]').count(), 1);
});

test('feeds and excerpts get a line, and never an answer', async () => {
  const feed = await fetchText('/?feed=rss2');
  assert.match(feed, /Column 1, 1 face down, 8 of hearts/);
  assert.match(feed, /Play solitaire on the page/);
  const excerpt = await wordpress.php('return get_the_excerpt( $input );', lessonId);
  assert.match(excerpt, /^Try these cards on the page\.\s+Play solitaire on the page\.$/);
  const listing = await fetchText('/');
  assert.match(listing, /Try these cards/);
  for (const text of [feed, listing])
    assert.doesNotMatch(text, new RegExp(`${ANSWERS.source}|Then this|<spiderette-|spiderette-game\\.js`));
});

test("whatever is typed into a block or shortcode, a writer's text stays text", async () => {
  const markup =
    '"><img src=x onerror="window.ran=1"><script>window.ran=1</script><a href="javascript:window.ran=1">link</a></li></div><b>';
  const attributes = {
    embed: {
      attributes: {
        position: '8S / 9D',
        moves: '1-2',
        task: '1-2',
        id: markup,
        onclick: 'window.ran=1',
        style: 'position:fixed',
      },
      captions: [{ text: markup, highlight: markup }, 7],
      success: markup,
      wrong: [{ text: [markup], move: markup }],
    },
    standIn: { style: 'background:URL(/x)', children: [markup, { style: markup, picture: markup, description: markup }] },
  };
  const json = JSON.stringify(attributes).replace(/[<>]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  const content = `<!-- wp:spiderette-game/demo ${json} --><div class="wp-block-spiderette-game-demo"></div><!-- /wp:spiderette-game/demo -->
    <!-- wp:spiderette-game/game {"embed":{"attributes":7}} /-->
    <!-- wp:shortcode -->[spiderette_stats for='" onmouseover="window.ran=1']<!-- /wp:shortcode -->`;

  // An Administrator's post is saved unfiltered, so there the plugin's own escaping is all there is.
  const [byContributor, byAdministrator] = [
    await publishPost('contributor', content),
    await publishPost('administrator', content),
  ];
  for (const id of [byContributor, byAdministrator]) {
    const page = await openPost(id);
    const found = await page.locator('.entry-content').evaluate((entry) => ({
      ran: window.ran,
      children: entry.children.length,
      unsafe: entry.querySelectorAll(
        'script, [onerror], [onclick], [onmouseover], [src=x], [href^=javascript], [style*=fixed], [style*=url i]',
      ).length,
    }));
    assert.deepEqual(found, { ran: undefined, children: 3, unsafe: 0 });
  }
  const { canvas } = await openEditor('administrator', byContributor);
  assert.equal(await canvas.locator('spiderette-editor [data-card="8S"]').evaluate(() => window.ran), undefined);
});

test("the editor's HTML survives automatic paragraphs, and its div form an Author's filter too", async () => {
  const embed = {
    attributes: { id: 'lesson', position: '(?) 8H / 8S / 9S / -', moves: '1-3', task: 'reveal' },
    captions: [{ text: 'Before.', highlight: '1-3' }, { text: 'After.' }],
    success: 'That frees the card.',
    wrong: [{ move: '2-3', text: 'The spade was not in the way.' }],
  };
  const button = '<button type="button" data-commandfor="lesson" data-command="--move" value="2-3">the spade</button>';
  assert.doesNotMatch(await fetchText(`/?p=${await publishPost('author', writeHtml(embed))}`), /<spiderette-game/);
  for (const [role, options] of [
    ['administrator', { form: 'element' }],
    ['administrator', { form: 'element', withDiagram: true }],
    ['administrator', { form: 'div', withDiagram: true }],
    ['author', { form: 'div' }],
  ]) {
    const id = await publishPost(role, `Try ${button}.\n${writeHtml(embed, options)}\nThe end.`);
    assert.doesNotMatch((await fetchText(`/?p=${id}`)).replace(/<[^>]*>/g, ''), ANSWERS);
    const page = await openPost(id);
    const board = page.locator('spiderette-game');
    const label = `${role}, ${JSON.stringify(options)}`;
    assert.equal(await getVisibleText(board, '[part~=caption]'), 'Before.', label);
    assert.doesNotMatch(await page.locator('body').innerText(), ANSWERS, label);
    await press(page, 'the spade');
    await board.getByText('The spade was not in the way.').waitFor();
    await press(board, 'Try again');
    await move(board, '1-3');
    await board.getByText('That frees the card.').waitFor();
  }
});

test('a post that the release stored opens whole, for a writer and a reader', async () => {
  const id = await publishPost('author', readFileSync('test/fixtures/wordpress-post-28f9496.txt', 'utf8'));
  const { page, canvas } = await openEditor('author', id);
  await canvas.locator('spiderette-editor spiderette-game [data-card="8H"]').click();
  assert.deepEqual(
    await listBlocks(page),
    ['demo', 'game', 'stats', 'calendar'].map((name) => [`spiderette-game/${name}`, true]),
  );
  await canvas.getByRole('radio', { name: 'Wrong moves' }).check();
  await canvas.getByRole('textbox', { name: 'Text for wrong move 1' }).getByText('The spade was not in the way.').waitFor();
  assert.equal(await page.evaluate(() => window.wp.data.select('core/editor').isEditedPostDirty()), false);

  const demo = (await openPost(id)).locator('spiderette-game').first();
  await move(demo, '1-3');
  assert.equal(await getVisibleText(demo, 'p[slot=success]'), 'That frees the card.');
  assert.deepEqual(...(await measureAroundUpgrade(id, 320)));
});

test("each card edit is one step of WordPress's undo, and the block has no history of its own", async () => {
  const { page, canvas } = await openEditor('author');
  await insertBlock(page, 'Spiderette demo');
  const editor = canvas.locator('spiderette-editor');
  for (const rank of [9, 8, 7]) await press(editor, `Add ${rank} of spades`);
  assert.equal(await editor.getByRole('button', { name: 'Undo edit' }).count(), 0);
  for (const [button, cards] of [
    ['Undo', '9S 8S'],
    ['Undo', '9S'],
    ['Redo', '9S 8S'],
    ['Undo', '9S'],
    ['Undo', '-'],
  ]) {
    await press(page.getByRole('region', { name: 'Editor top bar' }), button);
    await editor.locator(`spiderette-game[position="${cards} / - / -"]`).waitFor();
  }
  await editor.getByText('The table has no cards yet.').waitFor();
});

test("a game block keeps Deal = daily through New game, and takes the site's time zone", async (t) => {
  await wordpress.php("update_option( 'timezone_string', 'Asia/Tokyo' );");
  t.after(() => wordpress.php("update_option( 'timezone_string', '' );"));
  const { page, canvas } = await openEditor('author');
  await insertBlock(page, 'Spiderette game');
  const sidebar = await openSidebar(page);
  await sidebar.getByLabel('Deal', { exact: true }).fill('daily');
  await sidebar.getByLabel('Use the site’s time zone (Asia/Tokyo)').check();
  const board = canvas.locator('spiderette-game[deal=daily][time-zone]');
  const readDealNumber = () => board.evaluate(async (game) => (await game.ready, game.state.dealNumber));
  const dailyNumber = await readDealNumber();
  await press(board, 'New game');
  await press(board, 'Start');
  assert.notEqual(await readDealNumber(), dailyNumber);
  assert.deepEqual((await readBlockAttributes(page)).embed.attributes, { deal: 'daily', 'time-zone': 'Asia/Tokyo' });

  await wordpress.php("update_option( 'timezone_string', '' ); update_option( 'gmt_offset', 2 );");
  t.after(() => wordpress.php("update_option( 'gmt_offset', 0 );"));
  assert.match(await wordpress.php("return do_shortcode( '[spiderette time-zone=site]' );"), /time-zone="Etc\/GMT-2"/);
});

test('the sidebar and the editor use the translation files of the site', async (t) => {
  const zip = unzipSync(readFileSync('dist/spiderette-game-wordpress.zip'));
  const files = ['build/blocks.js', 'build/editor.js'].map((path) => {
    const calls = strFromU8(zip[`spiderette-game/${path}`]).matchAll(/\.__\)?\(("(?:[^"\\]|\\.)*"),"spiderette-game"\)/g);
    const texts = [...calls].map(([, literal]) => JSON.parse(literal.replaceAll('\\x', '\\u00')));
    const messages = { '': { domain: 'messages' }, ...Object.fromEntries(texts.map((text) => [text, [`§${text}`]])) };
    return [`spiderette-game-pl_PL-${createHash('md5').update(path).digest('hex')}.json`, { locale_data: { messages } }];
  });
  await wordpress.php(
    `wp_mkdir_p( WP_LANG_DIR . '/plugins' );
    foreach ( $input as [ $name, $data ] ) file_put_contents( WP_LANG_DIR . "/plugins/$name", wp_json_encode( $data ) );
    update_option( 'test_locale', 'pl_PL' );`,
    files,
  );
  t.after(() => wordpress.php("delete_option( 'test_locale' );"));

  const { page, canvas } = await openEditor('author', lessonId);
  const editor = canvas.locator('spiderette-editor');
  await editor.locator('spiderette-game [data-card="8S"]').click();
  const sidebar = await openSidebar(page);
  await sidebar.getByRole('button', { name: '§Rules' }).click();
  const listUntranslated = async (locator) =>
    (await locator.allInnerTexts()).map((text) => text.trim()).filter((text) => /^[^§]*[a-z]/i.test(text));
  assert.deepEqual(await listUntranslated(sidebar.locator('label, option')), []);
  for (const tool of ['Line', 'Task', 'Wrong moves', 'Arrows', 'Cards']) {
    await editor.getByRole('radio', { name: `§${tool}`, exact: true }).check();
    assert.deepEqual(await listUntranslated(editor.locator('.tools :is(button, label, p, .chip), .header button')), [], tool);
  }
});

test("on a front page, statistics, a calendar and a button follow their own post's game", async (t) => {
  const button = '<button data-commandfor="today" data-command="--move" value="deal">Deal a round</button>';
  const contents = ['spiderette', 'spidike'].map((variant) => {
    const game = createBlock('game', { embed: { attributes: { id: 'today', variant, deal: '7' } } });
    const companions =
      createBlock('stats', { for: '' }) + createBlock('stats', { for: 'today' }) + createBlock('calendar', { for: 'today' });
    return game + companions + button;
  });
  await useFrontPage(t, 2, contents);
  const page = await openTab();
  await page.goto('/');
  await waitForBoards(page);
  const [first, second] = await page.locator('.wp-block-post').all();
  const readState = (post) => post.locator('spiderette-game').evaluate(({ state }) => state);
  await press(second, 'Deal a round');
  assert.deepEqual([(await readState(first)).moves, (await readState(second)).moves], [[], ['deal']]);

  await second.locator('spiderette-game').evaluate((game) => game.newGame(8));
  for (const [post, count] of [
    [second, 1],
    [first, 0],
  ])
    await post
      .locator('spiderette-stats [part~=stat]', { hasText: new RegExp(`Played\\s*${count}`) })
      .nth(1)
      .waitFor();
  await second.locator('spiderette-calendar [part~=day]:enabled').first().click();
  await second.getByText('Deal 8', { exact: true }).waitFor({ state: 'hidden' });
  assert.equal((await readState(first)).dealNumber, 7);
});

test("a shortcode's board plays after a Query Loop is paged", async (t) => {
  const shortcode = '[spiderette position="8S / 9D" task="1-2"]';
  await useFrontPage(t, 1, ['No board here.', shortcode, shortcode]);
  const page = await openTab();
  await page.goto('/');
  assert.equal(await page.locator('[data-wp-router-region]').count(), isVersion7OrLater() ? 1 : 0);
  for (const title of ['Post 2', 'Post 3']) {
    await page.getByRole('link', { name: 'Next Page' }).click();
    await page.getByRole('heading', { name: title }).waitFor();
    await waitForBoards(page);
    assert.equal(await move(page.locator('spiderette-game'), '1-2'), true);
    await page.getByText('Well done!').waitFor();
  }
});

const TYPED_SHORTCODE = `[spiderette
  position="8S 7S /
    9D"
  moves="1-2x2" task='1-2'
  numbered
  prompt="Is 8 < 9, and 9 > 7?"
  caption-0="Read <a href="/rules" target="_blank">the rules</a> [twice], and say "go" now."
  caption-1="Play 1-2x2."
  success="That frees the card, as 7 < 8."
]`;

test('a shortcode reads the same over several lines, with links, quotes and <, in every editor and role', async () => {
  const paragraph = `<!-- wp:paragraph --><p>${TYPED_SHORTCODE.replaceAll(' < ', ' &lt; ').replace(/\n */g, '<br>')}</p><!-- /wp:paragraph -->`;
  for (const [role, content] of [
    ['author', TYPED_SHORTCODE],
    ['administrator', TYPED_SHORTCODE],
    ['author', createShortcodeBlock(TYPED_SHORTCODE)],
    ['administrator', createShortcodeBlock(TYPED_SHORTCODE)],
    ['author', paragraph],
  ]) {
    const id = await publishPost(role, content);
    const page = await openPost(id);
    const board = page.locator('spiderette-game');
    const actual = await board.evaluate((game) => ({
      attributes: [game.state?.position, game.moves, game.task, game.numbered],
      prose: [...game.querySelectorAll('li, p')].map(({ textContent }) => textContent),
      link: game.querySelector('a')?.getAttribute('href'),
    }));
    const expected = {
      attributes: ['8S 7S / 9D', '1-2x2', '1-2', true],
      prose: [
        'Read the rules [twice], and say "go" now.',
        'Play 1-2x2.',
        'Is 8 < 9, and 9 > 7?',
        'That frees the card, as 7 < 8.',
      ],
      link: '/rules',
    };
    assert.deepEqual(actual, expected, `${role}: ${content.slice(0, 20)}`);
    assert.doesNotMatch(await page.locator('body').innerText(), /That frees the card|\[spiderette/);
    assert.doesNotMatch(await wordpress.php('return get_the_excerpt( $input );', id), /That frees|hex:/);
  }
});

test('a shortcode that an Author saved with a < before this version still reads whole', async () => {
  const stored = '[spiderette position="8S / 9D" task="1-2" wrong="8 &lt; 9&quot; success=&quot;Yes.&quot;]';
  const html = await wordpress.php("return apply_filters( 'the_content', $input );", stored);
  assert.match(html, /slot="success" hidden="">Yes\.<.*>8 &lt; 9</);
});

test('an emoji that WordPress turns into an image stays the size of the text', async () => {
  const page = await openPost(
    await publishPost('author', '[spiderette position="8S / 9D" moves="1-2" caption-0="Go 😀" caption-1="."]'),
  );
  const image = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36"><circle cx="18" cy="18" r="18"/></svg>';
  await page.route('**/1f600.*', (route) => route.fulfill({ contentType: 'image/svg+xml', body: image }));
  // WordPress loads this script only in a browser that lacks some emoji.
  await page.addScriptTag({ url: '/wp-includes/js/twemoji.js' });
  await page.evaluate(() => {
    window.game.querySelector('li').textContent = 'Go 😀';
    window.twemoji.parse(window.game, { base: '/', ext: '.svg' });
  });
  assert.equal((await page.locator('[part=caption] img').boundingBox()).width, 13);
});

test('the rules come from a block or a shortcode, with their text in the HTML', async () => {
  const shortcodes = `[spiderette_rules variant="Spider" compare="spiderette"] [spiderette_rules suits=1 compare=spiderette]
    [spiderette_keys variant=klondike] [spiderette_calendar variant=spidike href="/daily"]`;
  const number = '<!-- wp:paragraph --><p>Deal [spiderette_daily_number time-zone="site"].</p><!-- /wp:paragraph -->';
  const id = await publishPost('author', '<!-- wp:spiderette-game/rules /-->' + createShortcodeBlock(shortcodes) + number);
  const html = await fetchText(`/?p=${id}`);
  assert.match(html, /Any card can fill an empty column/);
  assert.match(html, /The game uses two decks/);

  const { page: editor, canvas } = await openEditor('author', id);
  await canvas.locator('spiderette-rules [part=step]').first().waitFor();
  await canvas.locator('[data-type="spiderette-game/rules"]').click({ position: { x: 20, y: 20 } });
  await (await openSidebar(editor)).getByLabel('Show only how it differs from').selectOption('baby-spiderette');
  await canvas.locator('spiderette-rules [part=name]').first().waitFor();
  await editor.evaluate(() => window.wp.data.dispatch('core/editor').savePost());

  const page = await openPost(id);
  await page.locator('[part=name]').nth(5).waitFor();
  const rules = await page.locator('[part=step]').evaluateAll((steps) => steps.map(({ dataset }) => dataset.rule));
  assert.deepEqual(rules, ['groupMove', 'layout', 'suits']);
  await page.locator('p > spiderette-daily-number').getByText(/^\d+$/).waitFor();
  await page.locator('spiderette-keys [part=key]').first().waitFor();
  assert.match(
    await page.locator('spiderette-calendar [href]').first().getAttribute('href'),
    /\/daily\?spiderette=[\d-]+\.spidike$/,
  );
});

test('messages for writers show only to those who can edit the post', async () => {
  const emptyDemos =
    createBlock('demo', { embed: { attributes: { position: '- / - / -' } } }) + '<!-- wp:spiderette-game/demo /-->';
  const content = emptyDemos + createShortcodeBlock('[spiderette position="9X" colr=red] [spiderette_stats for="absent"]');
  const id = await publishPost('author', content);
  for (const role of [undefined, 'contributor', 'author']) {
    const page = await openTab(role);
    await page.goto(`/?p=${id}`);
    await waitForBoards(page);
    await page.locator('spiderette-stats [part=error]').waitFor({ state: 'attached' });
    const counts = [];
    for (const text of ['has no cards yet', '"9X" is not a card', 'does not use: colr', 'has the id "absent"'])
      counts.push(await page.getByText(text).filter({ visible: true }).count());
    assert.deepEqual(counts, role === 'author' ? [2, 1, 1, 1] : [0, 0, 0, 0], role);
    assert.equal(await page.locator('spiderette-game').count(), 1);
  }
});

test("site search matches a post's prose, and not the plugin's markup or an answer", async () => {
  const shortcodeId = await publishPost(
    'author',
    'A zebra. [spiderette position="8S / 9D" task="1-2" prompt="Giraffe?" success="Okapi."]',
  );
  const proseId = await publishPost('author', 'The position of Spiderette. [spiderette]');
  const search = (terms) =>
    wordpress.php(
      "return array_map( fn( $s ) => ( new WP_Query( array( 's' => $s, 'fields' => 'ids', 'nopaging' => true ) ) )->posts, $input );",
      terms,
    );
  const found = await search(['zebra giraffe', 'okapi', 'zebra position', 'standIn', 'face down', 'Which']);
  assert.deepEqual(found, [[shortcodeId], [], [], [], [], [lessonId]]);
  const [byName] = await search(['spiderette']);
  assert.deepEqual(
    [proseId, shortcodeId, lessonId].map((id) => byName.includes(id)),
    [true, false, false],
  );
});

test('without the plugin the post stays readable, and shows no answer', async () => {
  const admin = await openTab('administrator');
  await admin.goto('/wp-admin/plugins.php');
  await admin.getByRole('link', { name: 'Deactivate Spiderette Game' }).click();
  await admin.getByText('Plugin deactivated.').waitFor();
  const html = await fetchText(`/?p=${lessonId}`);
  assert.match(html, /Column 1, 1 face down, 8 of hearts/);
  assert.match(html, /A game of solitaire\./);
  assert.doesNotMatch(html, new RegExp(`${ANSWERS.source}|<spiderette-|spiderette-game\\.js`));
});
