// Measures the fair player beside a baseline, and the hints, deal searches, dead ends and reviews.
// Usage: node bench/coach.js [fair] [hints] [deals] [deadEnds] [review] [--cpu-clock] [--baseline PATH] [--deals N]
//   [--first-deal N] [--variant NAME]... [--toggles JSON] [--padded]
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { installCpuClock } from './cpu-clock.js';
import { findDetour } from './long-lines.js';
import { VARIANTS, deal, formatPosition, parseMove, play, rulesFor, status } from '../src/engine/index.ts';
import { hasWaste } from '../src/engine/rules.ts';
import { advise } from '../src/solver/index.ts';
import { Adviser } from '../src/solver/adviser.ts';
import { createDeadEndJob } from '../src/solver/dead-end.ts';
import { findDeal } from '../src/solver/find-deal.ts';
import { reviewGame } from '../src/solver/review.ts';
import { createNumberSource, playSimpleGame, runJob } from '../test/support/solver.js';

const HINT_GAMES_PLAYED_OUT = 20;
/** The baseline has no guard against playing for ever. */
const MAX_MOVES = 2000;
const REVIEW_TARGET_MS = 5000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    baseline: { type: 'string' },
    'cpu-clock': { type: 'boolean' },
    toggles: { type: 'string', default: '{}' },
    padded: { type: 'boolean' },
    deals: { type: 'string' },
    'first-deal': { type: 'string', default: '200000' },
    variant: { type: 'string', multiple: true },
  },
});
if (values.deals && !/^[1-9]\d*$/.test(values.deals))
  throw new Error(`--deals takes a whole number above zero, not ${values.deals}`);
if (!/^\d+$/.test(values['first-deal'])) throw new Error(`--first-deal takes a deal number, not ${values['first-deal']}`);
const FIRST_DEAL = Number(values['first-deal']);

if (values['cpu-clock']) installCpuClock();

const baseline = values.baseline && (await import(pathToFileURL(values.baseline)));
/** The baseline plays only a stock that deals rows. */
const hasBaseline = (rules) => baseline && !hasWaste(rules);

const listDealNumbers = (defaultCount) =>
  Array.from({ length: Number(values.deals ?? defaultCount) }, (_, index) => FIRST_DEAL + index);
const formatPercent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
const getQuantile = (numbers, fraction) =>
  +numbers.toSorted((a, b) => a - b)[Math.floor(fraction * (numbers.length - 1))].toFixed(1);
const summarizeTimes = (times) => ({
  'median ms': getQuantile(times, 0.5),
  'p99 ms': getQuantile(times, 0.99),
  'max ms': getQuantile(times, 1),
});

/** Adds the time that `run` takes by the clock to `times`. */
async function measureTime(times, run) {
  const started = performance.now();
  const result = await run();
  times.push(performance.now() - started);
  return result;
}

/** Plays the moves that `nextMoves` gives, as objects or in notation, until it gives none. */
async function playGame(number, rules, getNextMoves) {
  const positions = [deal(number, rules)];
  const moves = [];
  const isWon = () => status(positions.at(-1), rules) === 'won';
  while (!isWon() && moves.length < MAX_MOVES) {
    const plan = await getNextMoves(positions.at(-1), positions);
    if (!plan?.length) break;
    for (const planned of plan) {
      moves.push(typeof planned === 'string' ? parseMove(planned, positions.at(-1), rules) : planned);
      positions.push(play(positions.at(-1), moves.at(-1), rules));
    }
  }
  return { positions, moves, isWon: isWon() };
}

const playFairly = (number, rules, times = []) =>
  playGame(number, rules, async (position) => (await measureTime(times, () => advise(position, rules)))?.moves);

async function countWins(numbers, playDeal) {
  let wins = 0;
  for (const number of numbers) if ((await playDeal(number)).isWon) wins++;
  return wins;
}

const countBaselineWins = (numbers, rules) =>
  countWins(numbers, (number) => playGame(number, rules, (position) => baseline.plan(position, rules)));

async function measureFairPlayer(rules) {
  const numbers = listDealNumbers(2000);
  const times = [];
  const wins = await countWins(numbers, (number) => playFairly(number, rules, times));
  const row = { wins: formatPercent(wins, numbers.length), ...summarizeTimes(times) };
  if (!hasBaseline(rules)) return row;
  const baselineWins = await countBaselineWins(numbers, rules);
  return { ...row, baseline: formatPercent(baselineWins, numbers.length), ratio: +(wins / baselineWins).toFixed(2) };
}

/** Hints keep a proven win, so only the first few games are played to the end. The others stop once a win is proven. */
async function measureHints(rules) {
  const numbers = listDealNumbers(500);
  const times = [];
  const given = [];
  const wins = await countWins(numbers, async (number) => {
    const isPlayedOut = number < FIRST_DEAL + HINT_GAMES_PLAYED_OUT;
    const adviser = new Adviser(rules);
    let isProven = false;
    const game = await playGame(number, rules, async (position, positions) => {
      isProven ||= adviser.proofs.getSolution(position)?.verdict === 'winnable';
      if (isProven && !isPlayedOut) return undefined;
      const { hint, isLost } = await measureTime(isPlayedOut ? times : [], () =>
        adviser.findHint(position, positions.slice(0, -1)),
      );
      if (!hint || isLost) return undefined;
      if (isPlayedOut) given.push(hint);
      return [hint.move];
    });
    if (isPlayedOut && isProven && !game.isWon) throw new Error(`Hints lost the proven win of deal ${number}`);
    if (new Set(game.positions.map(formatPosition)).size < game.positions.length)
      throw new Error(`Hints repeated a position in deal ${number}`);
    return { isWon: game.isWon || isProven };
  });
  const peeked = given.filter((hint) => hint.peeked).length;
  return {
    wins: formatPercent(wins, numbers.length),
    hints: given.length,
    peeked: formatPercent(peeked, given.length),
    ...summarizeTimes(times),
  };
}

async function measureDealSearches(rules) {
  const row = {};
  for (const difficulty of ['easy', 'winnable']) {
    const times = [];
    const numbers = [];
    for (const seed of listDealNumbers(200)) {
      const result = await measureTime(times, () => findDeal(difficulty, rules, createNumberSource(seed)));
      if (result.status === 'found') numbers.push(result.dealNumber);
    }
    row[`${difficulty} found`] = formatPercent(numbers.length, times.length);
    row[`${difficulty} median ms`] = getQuantile(times, 0.5);
    row[`${difficulty} max ms`] = getQuantile(times, 1);
    if (hasBaseline(rules))
      row[`${difficulty} baseline wins`] = formatPercent(await countBaselineWins(numbers, rules), numbers.length);
  }
  return row;
}

/** Tests every position of a greedy player's games, and counts the lost games that end in a proven dead end. */
async function measureDeadEnds(rules) {
  const times = [];
  const counts = { lost: 0, stuck: 0, 'dead end': 0, either: 0 };
  for (const number of listDealNumbers(200)) {
    const positions = playSimpleGame(deal(number, rules), rules);
    let isDeadEnd = false;
    for (const position of positions) isDeadEnd = await measureTime(times, () => runJob(createDeadEndJob(position, rules)));
    const finalStatus = status(positions.at(-1), rules);
    if (finalStatus === 'won') continue;
    counts.lost++;
    if (finalStatus === 'stuck') counts.stuck++;
    if (isDeadEnd) counts['dead end']++;
    if (isDeadEnd || finalStatus === 'stuck') counts.either++;
  }
  return { ...counts, ...summarizeTimes(times) };
}

/** The same game, ten times as long: wherever a move can be taken back, it is made and taken back over and over. */
function padGame({ positions, moves }, rules) {
  const detours = positions.map((position) => findDetour(position, rules));
  const repeats = Math.ceil((9 * moves.length) / Math.max(1, detours.slice(0, -1).flat().length));
  const longMoves = moves.flatMap((move, index) => [...Array(repeats).fill(detours[index]).flat(), move]);
  const longPositions = [positions[0]];
  for (const move of longMoves) longPositions.push(play(longPositions.at(-1), move, rules));
  return { positions: longPositions, moves: longMoves };
}

/** Reviews the games that the fair player lost, or with --padded the same games ten times as long. */
async function measureReviews(rules) {
  const times = [];
  const lengths = [];
  let placedCount = 0;
  for (const number of listDealNumbers(50)) {
    const game = await playFairly(number, rules);
    if (game.isWon) continue;
    const { positions, moves } = values.padded ? padGame(game, rules) : game;
    const { verdicts } = await measureTime(times, () => reviewGame(new Adviser(rules), positions, moves));
    lengths.push(moves.length);
    if (!verdicts.includes('unknown') && times.at(-1) <= REVIEW_TARGET_MS) placedCount++;
  }
  return { games: times.length, moves: getQuantile(lengths, 0.5), 'loss placed': placedCount, ...summarizeTimes(times) };
}

const PARTS = {
  fair: measureFairPlayer,
  hints: measureHints,
  deals: measureDealSearches,
  deadEnds: measureDeadEnds,
  review: measureReviews,
};
console.log(`Deals from ${FIRST_DEAL}. Node ${process.versions.node}, ${cpus()[0]?.model}.`);
for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`There is no part ${name}. Choose from ${Object.keys(PARTS).join(', ')}.`);
  const rows = {};
  for (const variant of values.variant ?? Object.keys(VARIANTS)) {
    const [started, cpuStarted] = [Date.now(), process.cpuUsage()];
    rows[variant] = await PARTS[name](rulesFor(variant, JSON.parse(values.toggles)));
    // Well under 100% means that other processes slowed this one.
    const { user, system } = process.cpuUsage(cpuStarted);
    rows[variant].cpu = formatPercent((user + system) / 1000, Date.now() - started);
  }
  console.log(`\n${name}`);
  console.table(rows);
}
