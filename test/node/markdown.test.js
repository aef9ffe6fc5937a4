import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { remark } from 'remark';
import remarkHtml from 'remark-html';
import { markdownToHtml } from 'satteri';
import forMarkdownIt from 'spiderette-game/markdown-it';
import forRemark from 'spiderette-game/remark';
import forSatteri from 'spiderette-game/satteri';
import { renderBoard, renderRules } from 'spiderette-game/server';
import { readBlock, writeBlock } from '../../integrations/markdown/block.ts';
import { writeHtml } from '../../src/server/board-markup.ts';

const toFence = (text) => `\`\`\`spiderette\n${text}\n\`\`\``;
const stripPlaceholder = (html) =>
  html
    .replace(/ style="[^"]*"/g, '')
    .replaceAll('<q></q>', '')
    .replace(/<svg.*<\/svg>/, '<svg/>')
    .trim();

const LESSON = `position: 9S / 8H / 9D
moves: 2-1
task: 2-1
numbered
caption (2-1): Look.
caption: Done.
success: Yes.
wrong (2-3): Not that 9.
wrong: No.`;

const SECRETS = `position: 9S / 8H / 9D
moves: !1-2 2-1
task: 2-1
caption: Look.
caption: A secret refusal.
caption: A *secret* move.
success: A secret [and a secret link](/a).
wrong (2-3): A secret.`;

const RENDERERS = {
  'markdown-it': (text, defaults) => new MarkdownIt().use(forMarkdownIt, defaults).render(text, { path: 'page.md' }),
  remark: (value, defaults) =>
    String(remark().use(forRemark, defaults).use(remarkHtml, { sanitize: false }).processSync({ value, path: 'page.md' })),
  Sätteri: (text, defaults) =>
    markdownToHtml(text, { mdastPlugins: [forSatteri(defaults)], fileURL: pathToFileURL('page.md') }).html,
};

for (const [name, render] of Object.entries(RENDERERS)) {
  describe(`the ${name} plugin`, () => {
    it('gives the element on one line, with its diagram inside and its answers hidden', () => {
      assert.equal(
        stripPlaceholder(render(toFence(LESSON))).replaceAll('=""', ''),
        '<div><spiderette-game position="9S / 8H / 9D" moves="2-1" task="2-1" numbered><svg/>' +
          '<ol slot="captions"><li data-highlight="2-1">Look.</li><li><span data-text="Done."></span></li></ol><p slot="success" hidden data-text="Yes."></p>' +
          '<p slot="wrong" data-move="2-3" hidden data-text="Not that 9."></p><p slot="wrong" hidden data-text="No."></p></spiderette-game></div>',
      );
    });

    it("draws the opening caption's arrow", () =>
      assert.match(render(toFence(LESSON)), /Move the 8 of hearts onto the 9 of spades.<\/title>/));

    it('finds a block in a list or quote, and leaves other code alone', () => {
      assert.match(render('> - ```spiderette\n>   position: 8S\n>   ```'), /<li>\s*<div [^>]*><spiderette-game position="8S" /);
      assert.match(render('```js\nposition: 8S\n```'), /^<pre><code/);
    });

    it("keeps a writer's text as text", () => {
      const html = render(toFence('position: 8S / 9D\nmoves: 1-2\ncaption: <b>bold</b> &amp;\nid: a" onclick="b'));
      assert.doesNotMatch(html, /<b>|" onclick|[^;]&amp;</);
      assert.match(html, /b(>|&#62;|&gt;)bold/);
    });

    it('renders emphasis, code and links, except a link that runs script', () => {
      const html = render(
        toFence('position: 8S / 9D\nmoves: 1-2\ncaption: *a* **b** `<c>` [d](/e "f") \\*g\\* [h](javascript:i)'),
      );
      assert.match(
        stripPlaceholder(html),
        /<li><em>a<\/em> <strong>b<\/strong> <code>&\S+c\S+<\/code> <a href="\/e" title="f">d<\/a> \*g\* \[h\]/,
      );
    });

    it('applies site-wide defaults, which a block overrides', () => {
      const defaults = { theme: 'dark', fourColor: true, 'auto-collect': false };
      const renderPlain = (text) => render(toFence(text), defaults).replaceAll('=""', '');
      assert.match(renderPlain('position: 8S'), /<spiderette-game theme="dark" four-color auto-collect="false" position="8S" /);
      assert.match(renderPlain('theme: light\nfour colour: no'), /<spiderette-game theme="light" four-color="no" /);
      assert.throws(() => render('', { theme: 'pink' }), /"theme" option. "pink" is not one of/);
      assert.throws(() => render('', { them: 'dark' }), /"them" is not one of/);
    });

    it("keeps the diagram's attribute names", () => {
      const listNames = (html) => new Set(html.match(/<svg.*<\/svg>/)[0].match(/(?<= )[\w-]+(?==")/g));
      assert.deepEqual(listNames(render(toFence('deal: 7\nhighlight: 1'))), listNames(renderBoard({ deal: 7, highlight: '1' })));
    });

    it('has no answer in its text, so a filter that strips tags or attributes prints none', () => {
      const text = render(toFence(SECRETS)).replace(/<(?:[^>"]|"[^"]*")*>/g, '');
      assert.match(text, /Look\./);
      assert.doesNotMatch(text, /secret/);
    });

    it('separates adjacent boards', () => assert.match(render(toFence('deal: 7')), /^<div style="margin-block:1em">/));

    it('accepts a fence named after the element', () =>
      assert.equal(render('```spiderette-game\nposition: 8S\n```'), render(toFence('position: 8S'))));

    for (const [text, message] of [
      ['position: 8S / 9D\nprompt: Why?', '5: A prompt needs a task'],
      ['postion: 8S', '4: "postion" is not a name'],
      ['numbered\nposition: 8S / 9X', '5: "9X" is not a card'],
      ['position: 8S\nposition: 9S', '5: "position" is given twice'],
      ['position', '4: Write a colon'],
      ['sound: mute', '4: "mute" is not one of'],
      ['position: 8S / 9D\n\ntask: reveal', '6: "reveal" cannot be done'],
      ['position: 8S / 9D\nhighlight: KH', '5: "KH" points at'],
      ['position: 8S / 9D\nmoves: 1-2\ncaption: a\ncaption: b\ncaption: c', '6: Captions: 3'],
      ['position: 8S / 9D\nmoves: 1-2\ncaption: a\ncaption (KH): b', '7: Caption 2: "KH"'],
      ['position: 8S / 9D\ncaption: a', '5: Captions need a line'],
      ['position: 8S / 9D\nsuccess: a', '5: This text needs a task'],
      ['position: 8S / 9D\ntask: 1-2\nwrong: a\nwrong (1-5): b', '7: "1-5" can never be played'],
    ]) {
      it(`fails with page.md:${message}`, () => {
        assert.throws(
          () => render(`# Title\n\n${toFence(text)}`),
          (error) => error.message.includes(`page.md:${message}`),
        );
      });
    }

    it('builds the examples in the docs', () => {
      const examples = readFileSync('docs/markdown.md', 'utf8').match(/^```spiderette\n[^]*?^```$/gm);
      assert.ok(examples.length > 1);
      for (const example of examples) assert.match(render(example), /<spiderette-game /);
    });
  });
}

it("remark-html's default sanitizer prints no answer", () => {
  const html = String(remark().use(forRemark).use(remarkHtml).processSync(toFence(SECRETS)));
  assert.match(html, /Look\./);
  assert.doesNotMatch(html, /secret/);
});

it('markdown-it parses without an env', () => {
  const markdown = new MarkdownIt().use(forMarkdownIt);
  assert.deepEqual(markdown.parse(`Prose.\n\n${toFence('position: 8S')}`).at(-1).type, 'spiderette');
});

it('Sätteri accepts the plugin uncalled', () =>
  assert.match(markdownToHtml(toFence('position: 8S'), { mdastPlugins: [forSatteri] }).html, /<spiderette-game position="8S"/));

describe('renderBoard', () => {
  it('returns what the plugins write', () => {
    const html = renderBoard({
      position: '9S / 8H / 9D',
      moves: ['2-1'],
      task: '2-1',
      numbered: true,
      theme: undefined,
      prompt: 'Which *9*?',
      captions: [{ text: 'Look.', highlight: '2-1' }, 'Done.'],
      success: 'Yes.',
      wrong: [{ move: '2-3', text: 'Not that 9.' }, 'No.'],
    });
    assert.equal(`${html}\n`, RENDERERS['markdown-it'](toFence(`${LESSON}\nprompt: Which *9*?`)));
    assert.match(stripPlaceholder(html), /<p slot="prompt">Which <em>9<\/em>\?<\/p>/);
  });

  it('takes property and attribute names, and keeps false', () => {
    assert.equal(renderBoard({ autoCollect: false, deal: 7 }), renderBoard({ 'auto-collect': 'false', deal: '7' }));
    assert.match(renderBoard({ autoCollect: false }), /<spiderette-game auto-collect="false" /);
  });

  it('reports invalid input', () => {
    assert.throws(() => renderBoard({ position: '8S / 9X' }), /Check the position attribute. "9X"/);
    assert.throws(() => renderBoard({ onclick: 'a' }), /"onclick" is not one of/);
    assert.throws(() => renderBoard({ captions: [{ caption: 'a' }] }), /Each item of "captions"/);
    assert.throws(() => renderBoard('8S / 9D'), /takes an object/);
  });
});

describe('a block', () => {
  const clean = readBlock('position: 8S / 9D; stock: 2C\nfour-color\ncaption (8S): Note: one two').embed;

  for (const typed of [
    '\ufeff  Position : 8S / 9D; stock: 2C\r\n\r\n  Four colour\r\n  Caption 8S: Note: one two  ',
    'position="8S / 9D; stock: 2C"\nfourColor:\ncaption(8S)\uff1aNote: one\n\ttwo',
    'position:\n  8S /\n  9D;\nstock: 2C\nfour_color\ncaption (8S):\n  Note: one two',
  ]) {
    it(`reads ${JSON.stringify(typed)}`, () => assert.deepEqual(readBlock(typed).embed, clean));
  }

  for (const [typed, expected] of [
    ['success: |\n  One\n  two.', 'One two.'],
    ['success: >-\n  One\n\n  two.\nnumbered', 'One two.'],
    ['success: >\n  "A" # b\n  wrong: c\n  still\n  - d', '"A" # b wrong: c still - d'],
    ['success: "Yes: it is free."', 'Yes: it is free.'],
    ['success: "One\n  two."', 'One two.'],
    ["success: 'It''s free.'", "It's free."],
    ["success: 'It's free.'", "It's free."],
    ['success: \u201cYes.\u201d', 'Yes.'],
    ['success: "Runs" beat "gaps"', '"Runs" beat "gaps"'],
    ["success: 'Runs' beat 'gaps'", "'Runs' beat 'gaps'"],
    ['---\n# 1 note\nsuccess: One\n  # 2 todo\n  // todo\n  <!-- todo -->\n  two.', 'One two.'],
    ['success: Try deal\n  #7, or # 8.', 'Try deal #7, or # 8.'],
    ['success: It frees the\n  9. Then deal.', 'It frees the 9. Then deal.'],
    ['success: The other is the\n  wrong (red) one, as in\n  caption 2.', 'The other is the wrong (red) one, as in caption 2.'],
    ['task: 1-2\n  success: Indented.', 'Indented.'],
  ]) {
    it(`reads ${JSON.stringify(typed)}`, () => assert.equal(readBlock(typed).embed.success, expected));
  }

  for (const [typed, line, message] of [
    ['caption 1: text', 1, /not numbered/],
    ['caption: a\ncaption-2: b', 2, /not numbered/],
    ['Caption #10 (8S): text', 1, /not numbered/],
    ['caption:\n  1: a\n  2: b', 2, /not numbered/],
    ['wrong:\n  1-3: text', 2, /Write "wrong \(1-3\): text"/],
    ['wrong:\n  - "1\u20133": text', 2, /Write "wrong \(1-3\): text"/],
    ['wrong: No.\n  (1-3x2): text', 2, /Write "wrong \(1-3x2\): text"/],
    ['wrong: 1-3: text', 1, /Write "wrong \(1-3\): text"/],
    ['success: The spade is\n  wrong: it pins the 9.', 2, /indented line starts with "wrong"/],
    ['caption: The 8 is\n  still', 2, /indented line starts with "still"/],
    ['caption:\n  - a\n  - b', 2, /takes no list/],
    ['caption:\n  1. a', 2, /takes no list/],
    ['caption: Steps\n  - a\n  - b', 2, /takes no list/],
    ['caption: [a, b]', 1, /takes no list/],
    ['caption:\n- a', 2, /"- a" is not a name/],
    ['success: Yes. # todo', 1, /comment needs a line/],
    ['success: |\nnumbered', 1, /then its value/],
  ]) {
    it(`refuses ${JSON.stringify(typed)}`, () => assert.throws(() => readBlock(typed), { line, message }));
  }

  it('skips a comment after an attribute, but not a deal number', () => {
    assert.deepEqual(readBlock('variant: "spidike" # todo\ndeal:\n  # 7').embed.attributes, { variant: 'spidike', deal: '# 7' });
  });

  it('reads a highlight with or without parentheses', () => {
    const { captions } = readBlock('caption (1): a\ncaption 10S 2: b\ncaption 1-2: c\ncaption 8\u2660: d').embed;
    assert.deepEqual(
      captions.map(({ highlight }) => highlight),
      ['1', '10S 2', '1-2', '8\u2660'],
    );
  });

  it('reads what it writes', async () => {
    const word = fc.constantFrom(
      'a',
      'task:',
      '```',
      '"b"',
      '<i>',
      '{{',
      '=',
      '(c)',
      '#',
      '|',
      '-',
      '1-2:',
      "'",
      'still',
      '\u65e5\u672c',
    );
    const text = fc.array(word, { minLength: 1 }).map((words) => words.join(' '));
    const record = (model) => fc.record(model, { requiredKeys: ['text'], noNullPrototype: true });
    const parts = fc.record({
      captions: fc.array(record({ text: fc.oneof(text, fc.constant('')), highlight: fc.constant('8S 1-2') })),
      prompt: text,
      success: text,
      wrong: fc.array(record({ text, move: fc.constant('1-2') })),
    });
    await fc.assert(
      fc.property(parts, (written) => {
        const embed = { attributes: { position: '8S / 9D; stock: 2C', numbered: '' }, ...written };
        assert.deepEqual(readBlock(writeBlock(embed).split('\n').slice(1, -1).join('\n')).embed, embed);
      }),
      { seed: 20270104 },
    );
  });
});

describe('writeHtml', () => {
  const embed = { attributes: { id: 'a', class: 'b', task: '1-2' }, captions: [], success: '{{ x }}', wrong: [] };

  it('writes the div form, with nothing for a template engine to expand', () => {
    assert.equal(
      writeHtml(embed, { form: 'div' }),
      '<div class="spiderette-game b" id="a" data-task="1-2"><p data-slot="success" hidden="" data-text="&#123;&#123; x &#125;&#125;"></p></div>',
    );
  });

  it('writes HTML that Markdown leaves alone', () => {
    const html = writeHtml(readBlock(`${LESSON} *Really.*`).embed, { withDiagram: true });
    assert.equal(new MarkdownIt({ html: true }).render(html).trim(), html);
  });
});

describe('a rules block', () => {
  const render = (text, defaults) =>
    new MarkdownIt().use(forMarkdownIt, defaults).render(`\`\`\`spiderette-rules\n${text}\n\`\`\``).trim();

  it('is what renderRules writes, with the defaults that the rules take', () => {
    const html = render('Variant: spidike\ncompare: klondike', { lang: 'de', numbered: true });
    assert.equal(html, renderRules({ lang: 'de', variant: 'spidike', compare: 'klondike' }));
    assert.match(html, /<li data-rule="build"[^>]*><h3[^>]*>1\. Anlegen</);
    assert.match(render(''), /<spiderette-rules variant="spiderette"/);
  });

  it('has its steps in remark and Sätteri too', async () => {
    const fence = '```spiderette-rules\ncompare: spider\n```';
    const fromRemark = await remark().use(forRemark).use(remarkHtml, { sanitize: false }).process(fence);
    const fromSatteri = await markdownToHtml(fence, { mdastPlugins: [forSatteri()] });
    for (const html of [String(fromRemark), fromSatteri.html]) assert.match(html, /data-rule="layout".*The game uses two decks/);
  });

  it('fails with the line of a bad name or value', () => {
    assert.throws(() => render('suits: 2\ncompare: freecell'), /Line 3: "freecell" is not one of/);
    assert.throws(() => render('position: 8S'), /Line 2: "position" is not a name/);
    assert.throws(() => renderRules({ for: 'game' }), /"for" is not one of/);
  });
});

describe('Spider and Klondike', () => {
  it('reads a waste on its own line, and wrong moves from the waste, a foundation and column 10', () => {
    const block =
      'variant: klondike\nposition: 9S\nwaste: 8H\nwrong (w-1): A\nwrong f10H-1: B\nwrong (10-2): C\ncaption (waste 10): D';
    const { attributes, wrong, captions } = readBlock(block).embed;
    assert.deepEqual(
      [attributes.position, wrong.map(({ move }) => move), captions[0].highlight],
      ['9S waste: 8H', ['w-1', 'f10H-1', '10-2'], 'waste 10'],
    );
    assert.throws(() => readBlock('wrong:\n  f10H-1: B'), /Write "wrong \(f10H-1\): text"/);
  });
});
