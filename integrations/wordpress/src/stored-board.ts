// The attributes that a game or demo block stores in the post.
import { useDispatch } from '@wordpress/data';
import { useEffect, useMemo, useRef } from '@wordpress/element';
import type { BlockEditProps } from '@wordpress/blocks';
import { __ } from '@wordpress/i18n';
import { createMarkup, findFatalProblem, serializeMarkup, type Embed } from '../../../src/authoring/index.ts';
import { isEmptyDemo, toDraft, toEmbed, type Draft } from '../../editor/model/draft.ts';
import { readStoredEmbed } from '../../editor/model/stored-embed.ts';
import { findDescription, createPlaceholderBox, type PlaceholderBox } from './placeholder.ts';

export interface StoredBoard {
  /** The embed that PHP renders. Its prose is HTML. */
  readonly embed?: Embed;
  /** Present only if it has prose or attributes that `embed` omits. */
  readonly draft?: Draft;
  /** A demo's placeholder. All full games share one, in element.json. */
  readonly standIn?: PlaceholderBox;
  /** The saved HTML, for feeds and for an inactive plugin. It is sourced from the post, so block validation always passes. */
  readonly fallback?: string;
}

/** A task's captions may reveal its answer, so they are included only without a task. */
function renderFallback(embed: Embed, placeholder?: PlaceholderBox): string {
  if (isEmptyDemo(embed)) return '';
  const { attributes, prompt, captions } = embed;
  const cards = placeholder && findDescription(placeholder);
  const line = serializeMarkup(createMarkup('p', {}, [cards || __('A game of solitaire.', 'spiderette-game')]));
  const items = attributes.task ? [] : captions.filter(({ text }) => text.trim()).map(({ text }) => `<li>${text}</li>`);
  return line + (prompt ? `<p>${prompt}</p>` : '') + (items.length ? `<ol>${items.join('')}</ol>` : '');
}

function serializeDraft(draft: Draft): StoredBoard {
  const embed = toEmbed(draft);
  const placeholder = draft.kind === 'demo' && !findFatalProblem(embed) ? createPlaceholderBox(embed) : undefined;
  const serializeContent = ({ attributes, prompt, captions, success, wrong }: Embed) =>
    JSON.stringify([attributes, prompt, captions, success, wrong]);
  const isAllPublished = serializeContent(draft) === serializeContent(embed);
  return { embed, draft: isAllPublished ? undefined : draft, standIn: placeholder, fallback: renderFallback(embed, placeholder) };
}

function restoreDraft(initial: Draft, { embed, draft }: StoredBoard): Draft {
  const published = readStoredEmbed(embed);
  return { ...(readStoredEmbed(draft) ?? (published ? toDraft(published) : initial)), kind: initial.kind };
}

/** A block's draft and its setter. A new block starts as `initial`. Consecutive edits with the same `fieldName` are one undo step. */
export function useDraft(
  initial: Draft,
  { attributes, setAttributes }: BlockEditProps<StoredBoard>,
): [Draft, (draft: Draft, fieldName?: string) => void] {
  const draft = useMemo(() => restoreDraft(initial, attributes), [attributes.embed, attributes.draft]);
  const blockEditor = useDispatch('core/block-editor');
  const lastFieldName = useRef<string>(undefined);
  const setDraft = (next: Draft, fieldName?: string) => {
    // WordPress takes consecutive changes to the same attributes for typing, and merges them into one undo step.
    if (!fieldName || fieldName !== lastFieldName.current) blockEditor.__unstableMarkLastChangeAsPersistent();
    lastFieldName.current = fieldName;
    setAttributes(serializeDraft(next));
  };
  useEffect(() => {
    if (attributes.embed) return;
    blockEditor.__unstableMarkNextChangeAsNotPersistent();
    setAttributes(serializeDraft(initial));
  }, []);
  return [draft, setDraft];
}
