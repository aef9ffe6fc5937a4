import { getFixedDealNumber, readConfig } from '../attributes/config.ts';
import type { Config } from '../attributes/game-config.ts';
import type { AttributeInputs, AttributeValues } from '../attributes/definitions.ts';
import { computeDemoLayout } from '../board/geometry/demo-layout.ts';
import type { Layout } from '../board/geometry/layout.ts';
import { computePlacements, type CardPlacement } from '../board/geometry/placements.ts';
import { dealPosition, dealTableau } from '../engine/deal.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { findMove } from '../lessons/card-move.ts';
import type { Highlight } from '../lessons/highlight.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { getPositionAtStep } from '../lessons/line.ts';

/** A diagram's content and layout. */
export interface DiagramScene {
  readonly values: AttributeValues;
  readonly rules: Rules;
  readonly position: Position;
  readonly layout: Layout;
  readonly placements: readonly CardPlacement[];
  readonly highlight: Highlight;
  readonly arrows: readonly Move[];
}

/** A full game's opening position. If the deal is not fixed, every card is face down. */
function createOpeningLesson({ values, ruleSet }: Config): Lesson {
  const dealNumber = getFixedDealNumber(values, ruleSet);
  if (dealNumber !== undefined) return { start: dealPosition(dealNumber, ruleSet.rules), dealNumber, line: [], openingStep: 0 };
  const sampleDeal = dealTableau(0, ruleSet.rules);
  const columns = sampleDeal.columns.map(({ cards }) => ({ cards, hidden: cards.length }));
  return { start: { ...sampleDeal, columns }, dealNumber: null, line: [], openingStep: 0 };
}

/** With `matchesLiveSize`, a demo gets the live board's layout. Otherwise it gets the compact layout of a `still` board. */
export function computeDiagramScene(inputs: AttributeInputs, matchesLiveSize: boolean): DiagramScene {
  const config = readConfig(inputs);
  const { values, highlight } = config;
  const { rules } = config.ruleSet;
  const lesson = config.lesson ?? createOpeningLesson(config);
  const position = getPositionAtStep(lesson, lesson.openingStep);
  const layout = computeDemoLayout(lesson, rules, { ...values, still: !matchesLiveSize || !config.lesson || values.still });
  const places = computePlacements(position, layout, rules, false);
  const arrows = highlight.arrows.flatMap((arrow) => findMove(arrow, position, rules) ?? []);
  return { values, rules, position, layout, placements: places, highlight, arrows };
}
