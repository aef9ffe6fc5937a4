import { catchInputError, SpideretteError } from '../engine/error.ts';
import { createLessonError, createLessonInputError } from '../engine/lesson-error.ts';
import { formatMove, parseWrittenMove } from '../engine/move-notation.ts';
import { getRefusal } from '../engine/moves.ts';
import { formatPile } from '../engine/piles.ts';
import { listCardsInPlay, listCollectedCards, type Position } from '../engine/position.ts';
import { getDrawCount, type Rules, type RuleSet } from '../engine/rules.ts';
import type { Job } from '../util/scheduler.ts';
import { findAnswer } from './answer.ts';
import { findMove, listCompletions } from './card-move.ts';
import { findCollectedCard } from './collected-card.ts';
import { NO_HIGHLIGHT, parseHighlight, type Highlight } from './highlight.ts';
import { evaluateTask } from './judge.ts';
import type { Lesson } from './lesson.ts';
import { getFirstCaptionedStep, getPositionAtStep } from './line.ts';
import { listCollectableCards, findObstacle } from './obstacle.ts';
import { createProgress } from './progress.ts';
import { findShortestAnswer } from './search.ts';
import { formatObjective, type Task } from './task.ts';
import { findAmbiguity, listInterpretations, resolveLegalMove } from './written-move.ts';

/** An authoring error that does not prevent the board from rendering. */
export interface Warning {
  readonly attribute: 'task' | 'highlight' | 'captions' | 'data-highlight' | 'data-move';
  readonly reason: SpideretteError;
  /** The index of the caption or wrong answer. */
  readonly index?: number;
}

/** The part of a board's config that is checked. */
interface LessonConfig {
  readonly values: { readonly still?: boolean };
  readonly ruleSet: RuleSet;
  readonly lesson?: Lesson;
  readonly highlight?: Highlight;
}

/** The parts of the element's light DOM that are checked. */
export interface Content {
  readonly captionCount?: number;
  /** Each caption's `data-highlight`, if it has one. */
  readonly captionHighlights?: readonly (string | null | undefined)[];
  /** Each wrong answer's `data-move`, if it has one. */
  readonly wrongMoves?: readonly (string | null | undefined)[];
}

const CHECK_POSITION_LIMIT = 2000;

/** The reason that a task is impossible, if that can be proven. */
function* findTaskProblem(
  task: Task,
  { start, uncollectedStart = start }: Lesson,
  rules: Rules,
): Job<SpideretteError | undefined> {
  const { verdict } = yield* findAnswer(task, start, [], rules, CHECK_POSITION_LIMIT);
  if (verdict !== 'impossible') return undefined;
  if (task.limit) {
    const unlimited = { ...task, limit: undefined };
    const answer = yield* findShortestAnswer(unlimited, createProgress(task, start), rules, CHECK_POSITION_LIMIT);
    if (answer.moves) return createLessonInputError('taskTooLong', task.text, { count: answer.moves.length });
    // The reasons below claim that no number of moves is enough.
    if (answer.verdict === 'unknown') return createLessonInputError('taskImpossible', task.text);
  }
  const objectives = task.alternatives.flat();
  const [collected] = task.alternatives.flatMap(([first]) =>
    typeof first === 'object' ? (findCollectedCard(first.move, uncollectedStart, rules) ?? []) : [],
  );
  if (collected) return collected;
  const obstacle = objectives.map((objective) => findObstacle(objective, start, rules)).find((found) => found);
  if (obstacle) return obstacle;
  const [objective, ...others] = objectives;
  const written = objective === 'deal' ? { type: objective } : typeof objective === 'object' && objective.move;
  const [move, otherMove] = written && !others.length ? listCompletions(written, start, rules) : [];
  const reason = move && !otherMove && getRefusal(start, move, rules);
  // An empty waste explains nothing while the stock can fill it.
  if (objective && reason && !(reason === 'waste-empty' && start.stock.length))
    return createLessonInputError('taskRefused', formatObjective(objective), { reason: new SpideretteError(reason) });
  return createLessonInputError('taskImpossible', task.text);
}

/** Highlight items with no visible target. With `canChange`, hidden cards count as visible, since they may be revealed. */
function listHighlightProblems(highlight: Highlight, position: Position, canChange: boolean, rules: Rules): SpideretteError[] {
  const visibleCards = canChange
    ? [...listCardsInPlay(position), ...listCollectedCards(position)]
    : [
        ...position.columns.flatMap(({ cards, hidden }) => cards.slice(hidden)),
        ...position.waste.slice(-getDrawCount(rules)),
        ...position.foundations,
      ];
  const piles = highlight.piles.filter((pile) => {
    if (pile === 'stock' || pile === 'waste') return !position.stock.length && !position.waste.length;
    return (
      pile === 'foundation' &&
      rules.goal === 'runs' &&
      !position.foundations.length &&
      !listCollectableCards(position, rules).length
    );
  });
  const arrows = highlight.arrows.filter((arrow) => !findMove(arrow, position, rules));
  return [
    ...highlight.cards.filter((card) => !visibleCards.includes(card)),
    ...piles.map(formatPile),
    ...arrows.map((arrow) => formatMove(arrow.move)),
  ].map((text) => createLessonInputError('neverThere', text));
}

function listCaptionWarnings(lesson: Lesson, { captionCount = 0, captionHighlights = [] }: Content, rules: Rules): Warning[] {
  const moves = lesson.line.length;
  if (![0, moves, moves + 1].includes(captionCount)) {
    return [{ attribute: 'captions', reason: createLessonError('captionCount', { count: captionCount, moves }) }];
  }
  return captionHighlights.flatMap((text, index) => {
    const position = getPositionAtStep(lesson, getFirstCaptionedStep(lesson, captionCount) + index);
    const highlight = catchInputError(() => parseHighlight(text ?? '', position, rules));
    const problems =
      highlight instanceof SpideretteError ? [highlight] : listHighlightProblems(highlight, position, false, rules);
    return problems.map((reason): Warning => ({
      attribute: 'data-highlight',
      reason: createLessonError('badCaption', { caption: index + 1, reason }),
      index,
    }));
  });
}

function* findWrongMoveProblem(text: string, lesson: Lesson, rules: Rules): Job<SpideretteError | undefined> {
  const move = catchInputError(() => parseWrittenMove(text));
  if (move instanceof SpideretteError) return move;
  if (!lesson.task) return createLessonError('needsTask');
  const opening = getPositionAtStep(lesson, lesson.openingStep);
  const ambiguity = findAmbiguity(move, opening, rules);
  if (ambiguity) return ambiguity;
  const legalMove = resolveLegalMove(move, opening, rules)?.move;
  if (legalMove && evaluateTask(lesson.task, opening, [legalMove], rules).hasAdvanced)
    return createLessonInputError('notWrong', text);
  if (listInterpretations(move, lesson, rules).length) return undefined;
  return yield* findTaskProblem({ text: formatMove(move), alternatives: [[{ move }]] }, lesson, rules);
}

/** Finds the errors that `readConfig` does not detect. */
export function* checkLesson(
  { values, ruleSet: { rules }, lesson, highlight = NO_HIGHLIGHT }: LessonConfig,
  content: Content = {},
): Job<Warning[]> {
  if (!lesson) return [];
  const warnings: Warning[] = [];
  const impossible = lesson.task && (yield* findTaskProblem(lesson.task, lesson, rules));
  if (impossible) warnings.push({ attribute: 'task', reason: impossible });

  const opening = getPositionAtStep(lesson, lesson.openingStep);
  for (const reason of listHighlightProblems(highlight, opening, !values.still, rules))
    warnings.push({ attribute: 'highlight', reason });
  warnings.push(...listCaptionWarnings(lesson, content, rules));

  for (const [index, text] of (content.wrongMoves ?? []).entries()) {
    const reason = text?.trim() && (yield* findWrongMoveProblem(text, lesson, rules));
    if (reason) warnings.push({ attribute: 'data-move', reason, index });
  }
  return warnings;
}
