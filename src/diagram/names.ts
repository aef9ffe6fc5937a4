import { parseChoice } from '../engine/text.ts';

/** The member of `names` that `written` means, ignoring letter case, hyphens and British spelling. */
export const parseAttributeName = <Name extends string>(written: string, names: readonly Name[]): Name =>
  parseChoice(written.replace(/colour/i, 'color'), names);
