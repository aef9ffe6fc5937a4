import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { TurningPoint } from '../solver/review.ts';
import type { Verdict } from '../solver/verdict-search.ts';
import { isWon } from '../engine/moves.ts';
import { describeAdvice, describeMove } from './move-phrases.ts';
import { en } from './locales/en.ts';
import { enAnalysis } from './locales/en-analysis.ts';
import { addEnglishStrings, type Translate } from './translate.ts';

addEnglishStrings({ ...en, ...enAnalysis });

/** A finished review, or one in progress: then some verdicts and the turning point are undefined. */
export interface ReviewProgress {
  readonly verdicts: readonly (Verdict | undefined)[];
  readonly turningPoint?: TurningPoint | null;
}

function describeTurningPoint(
  t: Translate,
  point: TurningPoint,
  isLossProven: boolean,
  position: Position,
  rules: Rules,
): string {
  const played = describeMove(t, point.played, position, rules);
  const better = point.hint ? [t('winsHere', { better: describeAdvice(t, point.hint.move, position, rules) })] : [];
  if (!isLossProven) return [t('lastProven', { played }), ...better].join(' ');
  if (point.foreseeable) return [t('gaveAway', { played }), ...better, t('foreseeable')].join(' ');
  const badLuck = point.isBadLuck ? [t(point.hint ? 'badLuck' : 'soundMove')] : [];
  return [t('lostAfter', { played }), ...better, ...badLuck].join(' ');
}

/** What the review has proven about `position`, which is the game after `moveCount` moves. */
export function describeReview(
  t: Translate,
  { verdicts, turningPoint }: ReviewProgress,
  moveCount: number,
  position: Position,
  rules: Rules,
): string {
  if (turningPoint?.index === moveCount)
    return describeTurningPoint(t, turningPoint, verdicts[moveCount + 1] === 'unwinnable', position, rules);
  if (verdicts[0] === 'unwinnable') return t('neverWinnable');
  return t(isWon(position) ? 'winnableThroughout' : `verdict-${verdicts[moveCount] ?? 'pending'}`);
}
