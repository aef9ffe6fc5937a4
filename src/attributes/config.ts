import { getDailyDealNumber } from '../engine/daily.ts';
import { dealPosition } from '../engine/deal.ts';
import { createLessonError, createLessonInputError } from '../engine/lesson-error.ts';
import { applyAutomaticMoves } from '../engine/play.ts';
import { parsePosition } from '../engine/position-notation.ts';
import type { RuleSet } from '../engine/rules.ts';
import { normalizeText } from '../engine/text.ts';
import { parseLessonSteps, withoutAutoCollect } from '../lessons/collected-card.ts';
import { NO_HIGHLIGHT, parseHighlight, type Highlight } from '../lessons/highlight.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { getPositionAtStep } from '../lessons/line.ts';
import { parseTask } from '../lessons/task.ts';
import type { AttributeInputs, AttributeValues } from './definitions.ts';
import { AttributeError, parseAttribute, readGameConfig, type Config } from './game-config.ts';

/** The deal that a `still` board shows when it is given no cards, as a picture of the opening layout. */
const SAMPLE_DEAL = 1;

function readNotation<Value>(
  values: AttributeValues,
  name: 'position' | 'moves' | 'step' | 'task' | 'highlight',
  parse: (text: string) => Value,
): Value | undefined {
  const text = values[name];
  return text === undefined ? undefined : parseAttribute(name, () => parse(text));
}

/** The deal's number, if it is the same for every reader on every day. */
export function getFixedDealNumber({ deal: choice }: AttributeValues, { variant }: RuleSet): number | undefined {
  if (typeof choice === 'object') return getDailyDealNumber(variant, choice.day);
  return typeof choice === 'number' ? choice : undefined;
}

function readStart(
  values: AttributeValues,
  ruleSet: RuleSet,
): Required<Pick<Lesson, 'uncollectedStart' | 'dealNumber'>> | undefined {
  const rules = withoutAutoCollect(ruleSet.rules);
  const position = readNotation(values, 'position', (text) => parsePosition(text, rules));
  if (position) return { uncollectedStart: position, dealNumber: null };
  const dependentAttribute = (['moves', 'task', 'still'] as const).find((name) => values[name]);
  if (!dependentAttribute) return undefined;
  const isSample = dependentAttribute === 'still' && values.deal === undefined;
  const dealNumber = isSample ? SAMPLE_DEAL : getFixedDealNumber(values, ruleSet);
  if (dealNumber === undefined) throw new AttributeError(dependentAttribute, createLessonError('needsStart'));
  return { uncollectedStart: dealPosition(dealNumber, rules), dealNumber };
}

function parseOpeningStep(input: string, stepCount: number): number {
  const text = normalizeText(input);
  if (!/^\d+$/.test(text) || Number(text) > stepCount)
    throw createLessonInputError('badOpeningStep', input, { limit: stepCount });
  return Number(text);
}

function readLesson(values: AttributeValues, ruleSet: RuleSet): Lesson | undefined {
  const { rules } = ruleSet;
  const origin = readStart(values, ruleSet);
  const line = (origin && readNotation(values, 'moves', (text) => parseLessonSteps(text, origin.uncollectedStart, rules))) ?? [];
  const openingStep = readNotation(values, 'step', (text) => parseOpeningStep(text, line.length)) ?? 0;
  if (!origin) return undefined;
  const lesson = { ...origin, start: applyAutomaticMoves(origin.uncollectedStart, rules).position, line, openingStep };
  return { ...lesson, task: readNotation(values, 'task', (text) => parseTask(text, lesson, rules)) };
}

/** Parses every attribute. Throws an `AttributeError` for the first invalid one. */
export function readConfig(inputs: AttributeInputs): Config & { readonly highlight: Highlight } {
  const { values, ruleSet } = readGameConfig(inputs);
  const lesson = readLesson(values, ruleSet);
  const opening = lesson && getPositionAtStep(lesson, lesson.openingStep);
  const highlight = readNotation(values, 'highlight', (text) => parseHighlight(text, opening, ruleSet.rules)) ?? NO_HIGHLIGHT;
  return { values, ruleSet, lesson, highlight };
}
