import { useBlockProps } from '@wordpress/block-editor';
import type { BlockEditProps } from '@wordpress/blocks';
import { createElement as h, useEffect, useRef, useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { toEmbed, NEW_GAME } from '../../editor/model/draft.ts';
import type { Attributes } from '../../editor/model/options.ts';
import { Preview } from '../../editor/preview.ts';
import type { Revision } from '../../editor/follow-menu.ts';
import { isolateEvents, useElement } from './canvas.ts';
import { Sidebar } from './sidebar.ts';
import { useDraft, type StoredBoard } from './stored-board.ts';

export function GameBlock(props: BlockEditProps<StoredBoard>): ReactNode {
  const [draft, setDraft] = useDraft(NEW_GAME, props);
  const [container, setContainer] = useState<HTMLElement | null>(null);
  const [preview, setPreview] = useState<Preview>();
  useElement(container, 'game');

  const change = (attributes: Attributes, fieldName?: string) => setDraft({ ...draft, attributes }, fieldName);
  const revise = useRef<(revision: Revision) => void>(undefined);
  useEffect(() => {
    revise.current = (revision) => {
      const attributes = revision(draft.attributes);
      if (JSON.stringify(attributes) !== JSON.stringify(draft.attributes)) change(attributes);
    };
  });

  useEffect(() => {
    if (!container) return;
    const controller = new AbortController();
    const created = new Preview(container.ownerDocument, (revision) => revise.current?.(revision));
    isolateEvents(created.board, controller.signal);
    container.replaceChildren(created.board);
    setPreview(created);
    return () => controller.abort();
  }, [container]);
  useEffect(() => void preview?.show(toEmbed(draft), true), [preview, draft]);

  return h('div', useBlockProps(), h(Sidebar, { draft, change }), h('div', { ref: setContainer }));
}
