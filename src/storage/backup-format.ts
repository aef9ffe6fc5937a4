// The schema of exported data, and its validation.
import * as v from 'valibot';
import { en } from '../text/locales/en.ts';
import { MessageError } from '../text/message.ts';
import { addEnglishStrings } from '../text/translate.ts';
import { Choices, createListSchema, FORMAT, ResultRecord, SavedGame } from './format.ts';
import { migrateBackup } from './migrations/backup.ts';
import { replayGame } from './saved-game.ts';
import { parseJson } from './text-store.ts';

addEnglishStrings(en);

export const PRODUCT = 'spiderette-game';
export const MAX_BACKUP_BYTES = 40_000_000;
const MAX_RESULT_COUNT = 100_000;
/** More than fit into a browser's local storage. */
const MAX_GAME_COUNT = 20_000;

const Backup = v.object({
  product: v.literal(PRODUCT),
  format: v.literal(FORMAT),
  settings: Choices,
  games: createListSchema(SavedGame, MAX_GAME_COUNT),
  results: createListSchema(ResultRecord, MAX_RESULT_COUNT),
});
export type Backup = v.InferOutput<typeof Backup>;

const SIGNATURE = `{"product":"${PRODUCT}"`;

/** Whether `text`, which is not valid JSON, comes from a backup. It may even end inside the signature. */
function isDamagedBackup(text: string): boolean {
  const start = text.slice(0, 200).replace(/\s/g, '');
  return text.includes(`"${PRODUCT}"`) || (start.length > 2 && SIGNATURE.startsWith(start));
}

function parseBackupText(text: string): unknown {
  if (text.length > MAX_BACKUP_BYTES) throw new MessageError('hugeBackup');
  const parsed = parseJson(text.trim());
  if (parsed === undefined && isDamagedBackup(text)) throw new MessageError('cutBackup');
  return parsed;
}

/** Validates `input`, an object or JSON text of any released format. Throws a `MessageError` that names the cause. */
export function parseBackup(input: unknown): Backup {
  const fields: Record<string, unknown> = Object(typeof input === 'string' ? parseBackupText(input) : input);
  if (fields.product !== PRODUCT) throw new MessageError('notBackup');
  if (Number(fields.format) > FORMAT) throw new MessageError('newerBackup');
  const { success, output, issues } = v.safeParse(Backup, migrateBackup(fields), { abortEarly: true });
  if (!success) {
    const [issue] = issues;
    throw issue.type === 'custom'
      ? new MessageError('hugeBackup')
      : new MessageError('badBackup', { field: v.getDotPath(issue) });
  }
  const illegalIndex = output.games.findIndex((saved) => !replayGame(saved).isIntact);
  if (illegalIndex >= 0) throw new MessageError('badBackup', { field: `games.${illegalIndex}.moves` });
  return output;
}
