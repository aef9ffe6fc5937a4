import type { Rules } from '../engine/rules.ts';
import { getPositionAtStep, type WrittenLine } from '../lessons/line.ts';
import { describeRefusal } from './describe-refusal.ts';
import type { Message } from './message.ts';

/** Explains why the line's move number `step` (from 1) is refused. Returns undefined for a legal move. */
export function describeStepRefusal(lesson: WrittenLine, step: number, rules: Rules): Message | undefined {
  const reason = lesson.line[step - 1]?.refusal;
  return reason && describeRefusal(reason, getPositionAtStep(lesson, step), rules);
}
