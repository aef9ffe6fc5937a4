// A rule's example as a board: its attributes, and a caption for each move.
import type { AttributeInputs } from '../attributes/definitions.ts';
import { dealPosition } from '../engine/deal.ts';
import { parseMove } from '../engine/move-notation.ts';
import { getRefusal, type Reason } from '../engine/moves.ts';
import { computeOutcome } from '../engine/play.ts';
import { parsePosition } from '../engine/position-notation.ts';
import type { RuleSet, Toggle } from '../engine/rules.ts';
import { getChangedToggles } from '../game/rule-changes.ts';
import { describeMove } from '../text/move-phrases.ts';
import { describePlayed } from '../text/describe-move.ts';
import type { Translate } from '../text/translate.ts';
import { createExample } from './examples.ts';

export interface RuleDemo {
  /** The attributes of a `<spiderette-game>`, by property name. */
  readonly inputs: AttributeInputs;
  /** One for each step of `moves`. The board adds the reason to that of a refused step. */
  readonly captions: readonly string[];
}

/** The moves with these refusals have no visible card to be named by. */
const UNNAMED_REFUSALS: readonly Reason[] = ['face-down', 'incomplete-run', 'waste-top'];

export function createRuleDemo(t: Translate, rule: Toggle, { variant, rules }: RuleSet): RuleDemo {
  const { start, attempts } = createExample(rule, rules);
  let position = typeof start === 'string' ? parsePosition(start, rules) : dealPosition(start, rules);
  const steps = attempts.map((attempt) => {
    const before = position;
    const move = parseMove(attempt, before, rules);
    const refusal = getRefusal(before, move, rules);
    if (refusal) {
      const isNamed = !UNNAMED_REFUSALS.includes(refusal);
      const caption = isNamed ? t('ruleRefusedMove', { move: describeMove(t, move, before, rules) }) : t('ruleRefused');
      return { token: `!${attempt}`, caption };
    }
    const outcome = computeOutcome(before, move, rules);
    position = outcome.position;
    const moved = t('ruleAllowedMove', { move: describeMove(t, move, before, rules) });
    return { token: attempt, caption: describePlayed(t, { ...outcome, move }, before, rules, moved) };
  });
  const firstToken = steps[0]?.token;
  return {
    inputs: {
      variant,
      ...getChangedToggles(rules, variant),
      ...(typeof start === 'string' ? { position: start } : { deal: start }),
      moves: steps.map(({ token }) => token).join(' '),
      // An arrow shows the first move, unless that would recommend a refused one.
      ...(firstToken && !firstToken.startsWith('!') && { highlight: firstToken }),
    },
    captions: steps.map(({ caption }) => caption),
  };
}
