import { readPlayableLine, retargetMoves, type BrokenReference, type LineShift } from '../../../src/authoring/index.ts';
import { mergeAttributes, type Draft } from './draft.ts';

const listReferences = ({ attributes: { moves, task, highlight }, captions, wrong }: Draft) => [
  [moves, task, highlight],
  captions.flatMap((caption, step) => (caption.highlight ? [step, caption.highlight] : [])),
  wrong.map(({ move }) => move),
];

/** `draft` with the moves and highlights of `source`, which has the same number of each. */
function copyReferences(source: Draft, draft: Draft): Draft {
  const { moves, task, highlight } = source.attributes;
  return {
    ...draft,
    attributes: mergeAttributes(draft.attributes, { moves, task, highlight }),
    captions: draft.captions.map((caption, step) => ({ ...caption, highlight: source.captions[step]?.highlight })),
    wrong: draft.wrong.map((answer, index) => ({ ...answer, move: source.wrong[index]?.move })),
  };
}

/** Keeps a draft's moves and arrows on their cards through a series of edits. */
export class ReferenceTracker {
  broken: readonly BrokenReference[] = [];
  /** The last draft in which nothing was broken. A later edit that restores its cards repairs the moves too. */
  #intactDraft?: Draft;

  /** Returns `edited` with its moves rewritten. `shift` describes an edit to the line. */
  followEdit(previous: Draft, edited: Draft, shift?: LineShift): Draft {
    if (shift || JSON.stringify(listReferences(previous)) !== JSON.stringify(listReferences(edited))) this.reset();
    if (edited.kind === 'game' || previous.kind === 'game') {
      this.reset();
      return edited;
    }
    const source = this.#intactDraft ?? previous;
    const result = retargetMoves(source.attributes, this.#intactDraft ? copyReferences(source, edited) : edited, shift);
    this.broken = result?.broken ?? [];
    // A step that turns up other cards may be intended, so that is reported only until the next edit.
    const hasBrokenMove = this.broken.some(({ attribute }) => attribute !== 'captions');
    // Without a result, a position is incomplete. After a shift, the steps of `source` no longer correspond.
    // Moves that were written before there was any position keep their column numbers while the cards are laid out.
    const isRepairable =
      !shift && (result ? hasBrokenMove : !source.attributes.position || !!readPlayableLine(source.attributes));
    this.#intactDraft = isRepairable ? source : undefined;
    return { ...edited, ...result?.embed };
  }

  reset(): void {
    this.broken = [];
    this.#intactDraft = undefined;
  }
}
