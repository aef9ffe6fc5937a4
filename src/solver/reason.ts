import { listLegalMoves } from '../engine/moves.ts';
import { playMove } from '../engine/play.ts';
import { formatPosition } from '../engine/format-position.ts';
import { listCardsInPlay, type Move, type Position } from '../engine/position.ts';
import { hasWaste, type Rules } from '../engine/rules.ts';
import type { Job } from '../util/scheduler.ts';
import { getHeadCard, isColumnSwap, isFromWaste, listGains, listPlanSteps, type GainKind, type PlanStep } from './gains.ts';

/** What a hinted move is good for. These codes are stable. */
export type HintReason =
  | 'reveals'
  | 'collects'
  | 'frees-ace'
  | 'joins-suit'
  | 'empties-column'
  | 'fills-gap'
  | 'builds'
  | 'deals'
  | 'keeps-win'
  | 'uncovers'
  | 'reaches-card'
  | 'plays-waste'
  | 'returns';

export interface Explanation {
  readonly reason: HintReason;
  /** The last move of `plan` does what the reason says, and needs the first. */
  readonly isLater: boolean;
  /** The moves from the hinted one to the gain that the reason names. */
  readonly plan: readonly Move[];
  /** Set if the move only tidies the tableau before a card is turned up or dealt. */
  readonly precedes?: 'reveals' | 'deals';
}

/** Gains that give way to a better one later in the plan. */
const MINOR_GAINS: readonly GainKind[] = ['builds', 'fills-gap', 'plays-waste'];
/** With more alternatives than this, no later gain is attributed to the first move. */
const MAX_ALTERNATIVES = 300;

/** Whether `move` in `position` imitates `step`: it moves the same card anywhere, or any card between the same columns. */
function isImitation(position: Position, move: Move, step: PlanStep): boolean {
  const planned = step.move;
  if (move.type !== 'move' || planned.type !== 'move') return move.type === planned.type;
  return (
    (move.from === planned.from && move.to === planned.to) || getHeadCard(position, move) === getHeadCard(step.before, planned)
  );
}

/** `position`, and the positions that turning a stock with a waste leads to. */
function listStockTurns(position: Position, rules: Rules): Position[] {
  const positions = new Map<string, Position>();
  for (let current = position; ; current = playMove(current, { type: 'deal' }, rules)) {
    const key = `${current.stock.length} ${current.waste.length}`;
    if (positions.has(key)) break;
    positions.set(key, current);
    if (!current.stock.length && !current.waste.length) break;
  }
  return [...positions.values()];
}

/** The positions that the imitations of `step` lead to from `position`. For a card of the waste, they turn the stock first. */
function listImitationResults(position: Position, step: PlanStep, rules: Rules): Position[] {
  if (step.move.type === 'deal') return listStockTurns(position, rules).slice(-1);
  const starts = isFromWaste(step.move) ? listStockTurns(position, rules) : [position];
  return starts.flatMap((start) =>
    listLegalMoves(start, rules)
      .filter((move) => isImitation(start, move, step))
      .map((move) => playMove(start, move, rules)),
  );
}

const takesCards = ({ before, after }: PlanStep): boolean => listCardsInPlay(after).length < listCardsInPlay(before).length;

/** Explains turning the stock by the card that it is turned for: the next that is played, or that a deal collects. */
function explainStockTurn(steps: readonly PlanStep[]): Explanation | undefined {
  const index = steps.findIndex((step) => step.move.type !== 'deal' || takesCards(step));
  const plan = steps.slice(0, index + 1).map(({ move }) => move);
  return index < 0 ? undefined : { reason: 'reaches-card', isLater: index > 0, plan };
}

/** The first later gain that needs the first step: the other steps cannot reach it, and nor can any single move. */
function* findDependentGain(steps: readonly PlanStep[], rules: Rules): Job<Explanation | undefined> {
  const start = steps[0]!.before;
  const tableauMoves = listLegalMoves(start, rules).filter(({ type }) => type !== 'deal');
  const successors = tableauMoves.map((move) => playMove(start, move, rules));
  /** The positions that the steps so far can reach without the first, each step being optional. */
  const alternatives = new Map([[formatPosition(start), start]]);
  const earlierKinds = new Set<GainKind>();
  let minor: Explanation | undefined;

  for (const [index, step] of steps.entries()) {
    if (!index || (step.move.type === 'deal' && !(hasWaste(rules) && takesCards(step)))) continue;
    for (const position of [...alternatives.values()]) {
      for (const next of listImitationResults(position, step, rules)) alternatives.set(formatPosition(next), next);
      if (alternatives.size > MAX_ALTERNATIVES) return minor;
      yield;
    }
    const gains = listGains(step, steps.slice(index + 1), rules);
    const [gain] = gains;
    // A second gain of one kind would be mistaken for the first, which did not need the move.
    const hasGainToo = ({ before, after }: PlanStep) => !!gain && gain.measure(after) > gain.measure(before);
    if (gain && !earlierKinds.has(gain.kind) && !steps.slice(1, index).some(hasGainToo)) {
      const threshold = gain.measure(step.before);
      if ([...successors, ...alternatives.values()].every((position) => gain.measure(position) <= threshold)) {
        const explanation = { reason: gain.kind, isLater: true, plan: steps.slice(0, index + 1).map(({ move }) => move) };
        if (!MINOR_GAINS.includes(gain.kind)) return explanation;
        minor ??= explanation;
      }
    }
    for (const { kind } of gains) earlierKinds.add(kind);
  }
  return minor;
}

/**
 * Explains the first of `moves`, which must end at or before the first unseen card. `start` has blanks for the unseen cards.
 * Returns undefined only if there is no move, or it takes a whole column to a gap for no gain.
 */
export function* createExplanationJob(start: Position, moves: readonly Move[], rules: Rules): Job<Explanation | undefined> {
  const steps = listPlanSteps(start, moves, rules);
  const [first, ...laterSteps] = steps;
  if (!first) return undefined;
  const { move } = first;
  if (move.type === 'deal' && hasWaste(rules)) return explainStockTurn(steps);
  const ownGain = listGains(first, laterSteps, rules)[0]?.kind;
  const immediate = { isLater: false, plan: [move] };
  if (ownGain && !MINOR_GAINS.includes(ownGain)) return { reason: ownGain, ...immediate };

  const later = yield* findDependentGain(steps, rules);
  if (later && !(ownGain && MINOR_GAINS.some((kind) => kind === later.reason))) return later;
  if (ownGain === 'fills-gap') return { reason: ownGain, ...immediate };
  if (move.type === 'return') return { reason: 'returns', ...immediate };
  if (!ownGain && isColumnSwap(first)) return undefined;
  const precedes = listGains(steps.at(-1)!, [], rules)
    .map(({ kind }) => kind)
    .find((kind) => kind === 'reveals' || kind === 'deals');
  return { reason: ownGain ?? 'uncovers', ...immediate, ...(precedes && { precedes }) };
}
