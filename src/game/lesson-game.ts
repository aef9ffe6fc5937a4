import type { RuleSet } from '../engine/rules.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { getPositionAtStep } from '../lessons/line.ts';
import { createGame, createPlayedMove, type Game } from './game.ts';

/** A lesson's game, with its line played up to the step that it opens at. */
export function createLessonGame(ruleSet: RuleSet, lesson: Lesson): Game {
  const history = lesson.line
    .slice(0, lesson.openingStep)
    .flatMap(({ move, refusal }, step) =>
      refusal ? [] : createPlayedMove(getPositionAtStep(lesson, step), move, ruleSet.rules, 'line'),
    );
  return createGame(ruleSet, lesson.start, { dealNumber: lesson.dealNumber, history, moveCount: history.length });
}
