// Edits to a draft's line. A caption follows its step. If the step is removed, the caption moves past the end of the line.
import { getPositionAtStep, type PlayableLine, type Position } from '../../../src/authoring/index.ts';
import { formatPosition } from '../../../src/engine/index.ts';
import { padCaptions, isBlank, NO_CAPTION, listSteps, withTexts, type Draft } from './draft.ts';

const readOpeningStep = ({ attributes }: Draft) => Math.max(0, Math.trunc(Number(attributes.step)) || 0);

export const getOpeningPosition = (line: PlayableLine): Position => getPositionAtStep(line, line.openingStep);

const withSteps = (draft: Draft, steps: readonly string[], openingStep: number): Draft =>
  withTexts(draft, { moves: steps.join(' '), step: openingStep > 0 ? String(Math.min(openingStep, steps.length)) : '' });

const listAllCaptions = (draft: Draft) => padCaptions(draft, Math.max(draft.captions.length, listSteps(draft).length + 1));

/** A step appended to the line takes the first unassigned caption. */
export function insertStep(draft: Draft, after: number, text: string): Draft {
  const steps = listSteps(draft);
  const opening = readOpeningStep(draft);
  const captions = after < steps.length ? listAllCaptions(draft).toSpliced(after + 1, 0, NO_CAPTION) : draft.captions;
  return { ...withSteps(draft, steps.toSpliced(after, 0, text), opening > after ? opening + 1 : opening), captions };
}

export function removeStep(draft: Draft, step: number): Draft {
  const steps = listSteps(draft).toSpliced(step - 1, 1);
  const opening = readOpeningStep(draft);
  const captions = listAllCaptions(draft);
  const unassigned = captions.splice(step, 1).filter((caption) => !isBlank(caption));
  return {
    ...withSteps(draft, steps, opening >= step ? opening - 1 : opening),
    captions: captions.toSpliced(steps.length + 1, 0, ...unassigned),
  };
}

/** Sets the start position. The steps after `step` are kept. */
export function startFrom(draft: Draft, position: string, step = listSteps(draft).length): Draft {
  const captions = listAllCaptions(draft);
  const unassigned = captions.splice(0, step).filter((caption) => !isBlank(caption));
  const rest = withSteps(draft, listSteps(draft).slice(step), readOpeningStep(draft) - step);
  return { ...withTexts(rest, { position }), captions: [...captions, ...unassigned] };
}

export const startFromStep = (draft: Draft, line: PlayableLine, step: number): Draft =>
  startFrom(draft, formatPosition(getPositionAtStep(line, step)), step);
