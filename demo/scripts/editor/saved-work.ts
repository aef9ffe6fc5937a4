// Saves the editor's state in sessionStorage, so that it survives a reload or navigation.
import * as v from 'valibot';
import { NEW_GAME, type Draft } from '../../../integrations/editor/model/draft.ts';
import { readStoredEmbed } from '../../../integrations/editor/model/stored-embed.ts';

const KEY = 'spiderette-editor';

const Work = v.object({
  draft: v.pipe(
    v.looseObject({ kind: v.picklist(['game', 'demo']), otherKindAttributes: v.optional(v.record(v.string(), v.string())) }),
    v.transform((stored): Draft => ({
      ...(readStoredEmbed(stored) ?? NEW_GAME),
      kind: stored.kind,
      otherKindAttributes: stored.otherKindAttributes,
    })),
  ),
  output: v.object({ form: v.picklist(['element', 'div', 'markdown']), script: v.string(), withDiagram: v.boolean() }),
  pasted: v.string(),
});
type Work = v.InferOutput<typeof Work>;

export function loadWork(): Work | undefined {
  try {
    return v.parse(Work, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

const confirmUnload = (event: Event) => event.preventDefault();

/** If storage is blocked, the browser asks for confirmation before unloading instead. */
export function saveWork(work: Work): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(work));
  } catch {
    addEventListener('beforeunload', confirmUnload);
  }
}
