import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { diagram } from 'spiderette-game/diagram';
import { getPalette, getSuitColor } from '../../src/diagram/palette.ts';

const getTitle = (svg) => /<title>(.*)<\/title>/.exec(svg)[1];

describe('diagram', () => {
  it('is a standalone SVG with a text alternative', () => {
    const svg = diagram({ position: '(2C) 8S 7S / - / 9D; stock: 4H', highlight: '1-3' });
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" role="img" viewBox=.*<\/svg>$/);
    assert.equal(
      getTitle(svg),
      'Column 1, 1 face down, 8 of spades, 7 of spades. Column 2, empty. Column 3, 9 of diamonds. Stock, rounds left: 1. ' +
        'Move the 8 of spades and 1 more onto the 9 of diamonds.',
    );
  });

  it('draws and describes a waste, a stock that turns over, and their arrows', () => {
    const klondike = { variant: 'klondike', stockMode: 'draw-3', position: '5C / 4S; waste: KD 2C 9S 4H; foundations: 3H' };
    const title = getTitle(diagram({ ...klondike, highlight: 'w-1 f-2 deal' }));
    for (const sentence of [
      'Waste, 4 of hearts, on top of 9 of spades, 2 of clubs.',
      'Move the 4 of hearts from the waste onto the 5 of clubs.',
      'Move the 3 of hearts from its foundation onto the 4 of spades.',
      'Turn the waste back into the stock.',
    ])
      assert.ok(title.includes(sentence), `${sentence} is not in: ${title}`);
    const highlights = ['', 'waste', '4H', 'w-1', 'w-f', 'f3H-2', 'deal'];
    const pictures = highlights.map((highlight) => diagram({ ...klondike, highlight }).replace(/<title>.*<\/title>/, ''));
    assert.equal(new Set(pictures).size, highlights.length);
    // The fourth card of the waste lies under the fan.
    assert.equal(diagram(klondike), diagram({ ...klondike, position: klondike.position.replace('KD', 'QS') }));
  });

  it('counts the cards of a stock that has a waste, and the rounds of any other', () => {
    const getBadge = (variant) => /<text[^>]*>(\d+)</.exec(diagram({ variant }))[1];
    assert.deepEqual(['klondike', 'spider', 'spiderette'].map(getBadge), ['24', '5', '4']);
  });

  it('reaches column 10, and tells twins apart', () => {
    const position = '8S / 9S / - / - / - / - / - / - / - / 8S';
    assert.match(getTitle(diagram({ variant: 'spider', position, highlight: '10-2' })), /Move the 8 of spades in column 10 onto/);
  });

  it('uses the requested language, and keeps a host\u2019s words as text', () => {
    assert.match(getTitle(diagram({ position: '8S', lang: 'de-AT' })), /^Spalte 1/);
    assert.doesNotMatch(diagram({ position: '-', strings: { empty: '<b>' } }), /<b>/);
  });

  it('has no ids or styles to clash or be blocked, and no broken numbers', () => {
    for (const variant of ['spiderette', 'spidike', 'will-o-the-wisp', 'spider', 'klondike'])
      for (const deal of [1, 12, 'random']) {
        const svg = diagram({ variant, deal, numbered: true, highlight: '1-7 7-1 2-f deal 3 stock foundation' });
        assert.doesNotMatch(svg, /\bid=|href|url\(|style|class=|NaN|undefined|Infinity|\n/);
      }
  });

  it('reveals nothing about face-down cards', () => {
    assert.equal(diagram({ position: '(2C KH) 8S; stock: 4H', highlight: 'KH' }), diagram({ position: '(QD 3S) 8S; stock: AS' }));
    assert.equal(diagram({ deal: 'daily' }), diagram());
    assert.doesNotMatch(getTitle(diagram({ variant: 'spidike' })), / of /);
  });

  it('shows the step that the board opens at', () => {
    assert.equal(diagram({ position: '8S / 9D', moves: '!2-1 1-2', step: 2 }), diagram({ position: '- / 9D 8S' }));
  });

  it('looks different under each option', () => {
    const options = [
      {},
      ...['light', 'dark', 'auto'].map((theme) => ({ theme })),
      ...['8S', '1', 'stock', '1-2', 'deal'].map((highlight) => ({ highlight })),
      ...['fourColor', 'leftHanded', 'numbered'].map((name) => ({ [name]: true })),
    ];
    const diagrams = options.map((option) => diagram({ position: '8S / 9D; stock: 2C', ...option }));
    assert.equal(new Set(diagrams).size, options.length);
  });

  it('uses only colours that the live board has', async () => {
    const sheets = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.css'));
    const css = sheets.map((path) => readFileSync(`src/${path}`, 'utf8')).join();
    const colors = [
      ...['classic', 'light', 'dark'].flatMap((theme) => Object.values(getPalette({ theme }))),
      ...[...'CDHS'].map((suit) => getSuitColor(suit, { fourColor: true })),
    ];
    assert.deepEqual(
      colors.filter((color) => !css.includes(color)),
      [],
    );
  });

  it('reports invalid input', () => {
    assert.throws(() => diagram({ position: '8S / 9X' }), /Check the position attribute. "9X"/);
    assert.throws(() => diagram({ postion: '8S' }), /"postion" is not one of/);
    assert.throws(() => diagram('8S / 9D'), /takes an object/);
  });
});
