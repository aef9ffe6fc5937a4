import { MAX_LINE_MOVES, splitItems } from '../../../src/authoring/index.ts';
import { withTexts, type Draft } from './draft.ts';

/** A task's tokens, grouped without validation. */
export interface TaskParts {
  readonly alternatives: readonly (readonly string[])[];
  readonly limit: string;
}

export function splitTask({ attributes }: Draft): TaskParts {
  const text = splitItems(attributes.task).join(' ').toLowerCase();
  const [objectives = '', limit = ''] = text.split(/ (?:in|within) /);
  const alternatives = objectives.split(/\bor\b/).map((sequence) => splitItems(sequence).filter((word) => word !== 'then'));
  return { alternatives: alternatives.filter((sequence) => sequence.length), limit: limit.replace(/ moves?$/, '') };
}

/** Whether `text` is blank, or a whole number of moves that a task accepts. */
export const isValidLimit = (text: string): boolean => /^([1-9]\d*)?$/.test(text) && Number(text) <= MAX_LINE_MOVES;

export function withTask(draft: Draft, { alternatives, limit }: TaskParts): Draft {
  const sequences = alternatives.filter((objectives) => objectives.length).map((objectives) => objectives.join(' '));
  return withTexts(draft, { task: sequences.join(' or ') + (sequences.length && limit ? ` in ${limit}` : '') });
}
