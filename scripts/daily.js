// Makes and checks src/engine/daily-skips.ts, the table that keeps every daily deal winnable.
//   node scripts/daily.js --through 2040-12-31   adds days; those already in the table never change
//   node scripts/daily.js --check                proves every day's deal again
// Each takes --variant NAME, to work on that row alone.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { dailyDeal, deal, rulesFor, TOGGLES } from '../src/engine/index.ts';
import { DAY_MS, FIRST_DAY, NO_SKIP, computeDailyCandidate, formatDay } from '../src/engine/daily.ts';
import { SKIPS } from '../src/engine/daily-skips.ts';
import { parseVariant, VARIANT_NAMES } from '../src/engine/rules.ts';
import { loadBackend } from '../src/solver/backend.ts';
import { limitSteps } from '../src/util/scheduler.ts';
import { runJob } from '../test/support/solver.js';

const TABLE_URL = new URL('../src/engine/daily-skips.ts', import.meta.url);
/** A candidate that is not won in this many job steps is skipped. More steps make a smaller table, and a slower check. */
const MAX_CANDIDATE_STEPS = { row: 60_000, 'draw-1': 1500 };
/** The toggles that a variant's deals must be winnable with, where the player chooses among several. */
const CHOICES = {
  spider: TOGGLES.suits.map((suits) => ({ suits })),
  klondike: [{ stockMode: 'draw-3' }, { stockMode: 'draw-1' }],
};

const { values } = parseArgs({
  options: { check: { type: 'boolean' }, through: { type: 'string' }, variant: { type: 'string', multiple: true } },
});

const listDays = (first, length) =>
  Array.from({ length }, (_, index) => formatDay(Date.parse(FIRST_DAY) + (first + index) * DAY_MS));

/** Returns a test of whether the solver wins a deal of `variant` within `maxStepCount` steps for each of its choices. */
async function createWinTest(variant, maxStepCount) {
  const ownRules = rulesFor(variant);
  const ruleSets = (CHOICES[variant] ?? [{}]).map((toggles) => rulesFor(variant, toggles));
  const { createSolveJob } = await loadBackend(ownRules);
  return (number) =>
    ruleSets.every(
      (rules) => runJob(limitSteps(createSolveJob(deal(number, rules), rules), maxStepCount))?.verdict === 'winnable',
    );
}

async function checkRow(variant) {
  const isWon = await createWinTest(variant, Infinity);
  const [spanDays, letters] = SKIPS[variant];
  const days = listDays(0, spanDays * letters.length);
  const unproven = days.filter((day) => !isWon(dailyDeal(variant, day)));
  console.log(`${variant}: won ${days.length - unproven.length} of ${days.length} days, through ${days.at(-1)}`, ...unproven);
  if (unproven.length) process.exitCode = 1;
}

function writeRow(variant, spanDays, letters) {
  const ascii = letters.replace(/[^a-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const rowPattern = new RegExp(`^  '${variant}': .*`, 'm');
  writeFileSync(TABLE_URL, readFileSync(TABLE_URL, 'utf8').replace(rowPattern, `  '${variant}': [${spanDays}, '${ascii}'],`));
}

/** Writes each letter as soon as its days are proven, so that an interrupted run can be resumed. */
async function extendRow(variant, lastDay) {
  const isWon = await createWinTest(variant, MAX_CANDIDATE_STEPS[rulesFor(variant).stockMode]);
  const [spanDays, published] = SKIPS[variant];
  let letters = published;
  for (let days; (days = listDays(spanDays * letters.length, spanDays))[0] <= lastDay;) {
    let skips = 0;
    while (!days.every((day) => isWon(computeDailyCandidate(variant, day, skips)))) skips++;
    letters += String.fromCharCode(NO_SKIP + skips);
    writeRow(variant, spanDays, letters);
  }
  console.log(`${variant}: ${letters.length} letters`);
}

for (const variant of values.variant?.map(parseVariant) ?? VARIANT_NAMES) {
  if (values.check) await checkRow(variant);
  if (values.through) await extendRow(variant, formatDay(values.through));
}
