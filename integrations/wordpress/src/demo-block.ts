import { RichText, useBlockProps } from '@wordpress/block-editor';
import type { BlockEditProps } from '@wordpress/blocks';
import { createElement as h, useEffect, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import type { SpideretteEditor } from '../../editor/editor.ts';
import { NEW_DEMO, type Draft } from '../../editor/model/draft.ts';
import { listProse, type Prose } from '../../editor/model/prose.ts';
import { isolateEvents, useElement } from './canvas.ts';
import { Sidebar } from './sidebar.ts';
import { useDraft, type StoredBoard } from './stored-board.ts';

/** The formats that includes/markup.php allows. */
const FORMATS = ['core/bold', 'core/italic', 'core/link', 'core/code', 'core/strikethrough'];
const FIELD_STYLE = { padding: '0.4em 0.6em', border: '1px solid #949494', borderRadius: 6, fontSize: 16 };
const EDITOR_STYLE = { fontSize: 14, '--spiderette-editor-accent': 'currentColor' };

export function DemoBlock(props: BlockEditProps<StoredBoard>): ReactNode {
  const [draft, setDraft] = useDraft(NEW_DEMO, props);
  const [block, setBlock] = useState<HTMLElement | null>(null);
  const [editor, setEditor] = useState<SpideretteEditor | null>(null);
  useElement(block, 'game');
  const isLoaded = useElement(block, 'editor');

  useEffect(() => {
    if (editor) Object.assign(editor, { draft, hosted: true, collapsed: !props.isSelected });
  }, [editor, draft, props.isSelected]);
  useEffect(() => {
    if (!editor) return;
    const controller = new AbortController();
    isolateEvents(editor, controller.signal);
    const storeDraft = (event: Event) => setDraft(editor.draft, (event as CustomEvent<{ fieldName?: string }>).detail.fieldName);
    editor.addEventListener('spiderette-draft', storeDraft, { signal: controller.signal });
    return () => controller.abort();
  }, [editor, props.setAttributes]);

  // Every change goes through the editor, which keeps moves on their cards.
  const editDraft = (revise: (current: Draft) => Draft, fieldName?: string) => editor?.change(revise(editor.draft), fieldName);
  const renderProseField = ({ slot, label, text, placeholder, write }: Prose) => {
    const onChange = (html: string) => editDraft((current) => write(current, html), slot);
    const field = { identifier: slot, value: text, 'aria-label': label, placeholder, allowedFormats: FORMATS, onChange };
    return h('div', { key: slot, slot }, h(RichText, { ...field, style: FIELD_STYLE }));
  };

  return h(
    'div',
    useBlockProps({ ref: setBlock }),
    h(Sidebar, { draft, change: (attributes, fieldName) => editDraft((current) => ({ ...current, attributes }), fieldName) }),
    isLoaded &&
      h('spiderette-editor', { ref: setEditor, style: EDITOR_STYLE }, props.isSelected && listProse(draft).map(renderProseField)),
  );
}
