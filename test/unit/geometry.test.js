import { expect } from '@open-wc/testing';
import * as fc from 'fast-check';
import { readConfig } from '../../src/attributes/config.ts';
import { computeArrowPath } from '../../src/board/geometry/arrow.ts';
import { computeDemoLayout } from '../../src/board/geometry/demo-layout.ts';
import { computeGameLayout } from '../../src/board/geometry/game-layout.ts';
import { CARD } from '../../src/board/geometry/layout.ts';
import { computePlacements, hitTest } from '../../src/board/geometry/placements.ts';
import { legalMoves, rulesFor } from '../../src/engine/index.ts';
import { anyGame, SEEDED } from '../support/arbitrary.js';

const anyTable = fc.record({ width: fc.integer({ min: 280, max: 2000 }), height: fc.integer({ min: 240, max: 1000 }) });
const anyOptions = fc.record({ leftHanded: fc.boolean(), numbered: fc.boolean() });
const getBottomEdge = (placements) => Math.max(...placements.map(({ y }) => y)) + CARD.height;

function createDemo(inputs) {
  const { lesson, ruleSet, values } = readConfig(inputs);
  return { lesson, rules: ruleSet.rules, layout: computeDemoLayout(lesson, ruleSet.rules, values) };
}

describe('geometry', () => {
  it('keeps every card on the table, and has an arrow for every move', async () => {
    await fc.assert(
      fc.property(anyGame, anyTable, anyOptions, fc.boolean(), ({ position, positions, rules }, pixels, options, small) => {
        const lesson = { start: positions[0], line: [], openingStep: 0 };
        for (const layout of [computeGameLayout(pixels, rules, options), computeDemoLayout(lesson, rules, options)]) {
          const placements = computePlacements(position, layout, rules, small);
          expect(placements.every(({ x, y }) => x >= 0 && y >= 0 && x + CARD.width <= layout.width)).to.equal(true);
          expect(getBottomEdge(placements)).to.be.at.most(layout.height + layout.overflow);
          expect(layout.numbers).to.have.length(options.numbered ? position.columns.length : 0);
          for (const move of legalMoves(position, rules))
            expect(computeArrowPath(move, placements, layout)).to.match(/^M[-\d. QLA]+z$/);
        }
      }),
      SEEDED,
    );
  });

  it('draws no foundation outline across another', () => {
    const rules = rulesFor('spider');
    const checkOutlines = (pixels, options) => {
      const { slots } = computeGameLayout(pixels, rules, options);
      for (const [index, { x, y, height }] of slots.slice(0, -1).entries()) {
        expect(height).to.be.above(0);
        if (slots[index + 1].x === x) expect(y + height).to.be.below(slots[index + 1].y);
      }
    };
    fc.assert(fc.property(anyTable, anyOptions, checkOutlines), SEEDED);
  });

  it('gives each pile its own area, and finds each movable card at its index', async () => {
    await fc.assert(
      fc.property(anyGame, anyTable, anyOptions, ({ position, rules }, pixels, options) => {
        const layout = computeGameLayout(pixels, rules, options);
        const placements = computePlacements(position, layout, rules, false);
        for (const placement of placements.filter(({ isMovable }) => isMovable))
          expect(hitTest({ x: placement.x + 20, y: placement.y + 10 }, layout, placements).placement).to.equal(placement);
      }),
      SEEDED,
    );
  });

  it('shows every index of a Spider column of 30 cards', async () => {
    const runs = 'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D';
    const { lesson, rules } = createDemo({ variant: 'spider', position: `KS KS KC KC QS QS ${runs}` });
    await fc.assert(
      fc.property(anyTable, anyOptions, (pixels, options) => {
        const [under, last] = computePlacements(lesson.start, computeGameLayout(pixels, rules, options), rules, true).slice(-2);
        expect(last.y - under.y).to.be.at.least(22);
      }),
      SEEDED,
    );
  });

  it('shows every index of twenty face-up cards on six face-down ones', async () => {
    const { lesson, rules } = createDemo({
      position: '(AC 2C 3C 4C 5C 6C) KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H KD QD JD TD 9D 8D 7D 6D',
    });
    await fc.assert(
      fc.property(anyTable, anyOptions, (pixels, options) => {
        const [under, last] = computePlacements(lesson.start, computeGameLayout(pixels, rules, options), rules, true).slice(-2);
        expect(last.y - under.y).to.be.at.least(22.5);
      }),
      SEEDED,
    );
  });

  it('spreads the opening cards over half the height of a wide table', () => {
    const { lesson, rules } = createDemo({ deal: 12, still: true });
    const layout = computeGameLayout({ width: 1184, height: 716 }, rules);
    expect(getBottomEdge(computePlacements(lesson.start, layout, rules, false))).to.be.above(layout.height / 2);
  });

  it('leaves a still picture no room to grow', () => {
    const { lesson, rules, layout } = createDemo({ deal: 12, still: true });
    expect(layout.height - getBottomEdge(computePlacements(lesson.start, layout, rules, false))).to.be.within(0, 14);
  });
});
