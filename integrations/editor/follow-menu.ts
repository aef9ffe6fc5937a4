// Turns what a writer changes in a live board's own menu into changes to its attributes.
import { watchPlayerChoices } from '../../src/authoring/index.ts';
import { withOption, withRuleSet, type Attributes } from './model/options.ts';

export type Revision = (attributes: Attributes) => Attributes;

/** `board` must be upgraded. It also reports changes that its attributes caused, which the caller has to ignore. */
export function followMenu(board: Element, revise: (revision: Revision) => void): void {
  watchPlayerChoices(board, {
    onSettings: (changes) =>
      revise((attributes) => changes.reduce((result, change) => withOption(result, ...change), attributes)),
    // "New game" only tries another deal, so a random one does not replace the writer's choice.
    onGame: (ruleSet, deal) => revise((attributes) => ({ ...withRuleSet(attributes, ruleSet), ...(deal && { deal }) })),
  });
}
