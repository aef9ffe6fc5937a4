// Validates an embed as the live board does.
import { readConfig } from '../attributes/config.ts';
import { AttributeError, type Config } from '../attributes/game-config.ts';
import type { SpideretteError } from '../engine/error.ts';
import { checkLesson } from '../lessons/check.ts';
import { runToCompletion } from '../lessons/search.ts';
import { toProperties, type Embed } from '../server/embed.ts';
import { runInSlices, type Job } from '../util/scheduler.ts';

export interface EmbedProblem {
  /** An attribute's name, or `captions`, `data-highlight` or `data-move`. */
  readonly attribute: string;
  /** The index of the caption or wrong answer, if it concerns one. */
  readonly index?: number;
  readonly code: string;
  readonly message: string;
  /** The error behind `code` and `message`, for translation. */
  readonly reason: SpideretteError;
  /** The board shows an error instead of its cards. */
  readonly isFatal: boolean;
}

const createProblem = (
  { attribute, index, reason }: Pick<EmbedProblem, 'attribute' | 'index' | 'reason'>,
  isFatal: boolean,
): EmbedProblem => ({ attribute, index, code: reason.code, message: reason.message, reason, isFatal });

function tryReadConfig(embed: Embed): Config | EmbedProblem {
  try {
    return readConfig(toProperties(embed));
  } catch (error) {
    if (!(error instanceof AttributeError)) throw error;
    return createProblem(error, true);
  }
}

function* createCheckJob(embed: Embed): Job<EmbedProblem[]> {
  const result = tryReadConfig(embed);
  if ('isFatal' in result) return [result];
  const warnings = yield* checkLesson(result, {
    captionCount: embed.captions.length,
    captionHighlights: embed.captions.map(({ highlight }) => highlight),
    wrongMoves: embed.wrong.map(({ move }) => move),
  });
  return warnings.map((warning) => createProblem(warning, false));
}

/** The first invalid attribute, if any. It runs no search. */
export function findFatalProblem(embed: Embed): EmbedProblem | undefined {
  const result = tryReadConfig(embed);
  return 'isFatal' in result ? result : undefined;
}

/** The fatal problem if there is one, and otherwise every warning. It blocks while it searches for a task's answer. */
export const checkEmbed = (embed: Embed): EmbedProblem[] => runToCompletion(createCheckJob(embed));

/** `checkEmbed` without blocking the page. Resolves with undefined if `signal` aborts first. */
export const checkEmbedInSlices = (embed: Embed, signal: AbortSignal): Promise<EmbedProblem[] | undefined> =>
  runInSlices(createCheckJob(embed), { signal });
