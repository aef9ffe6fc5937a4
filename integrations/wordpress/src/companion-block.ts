import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import type { BlockEditProps } from '@wordpress/blocks';
import { PanelBody, TextControl } from '@wordpress/components';
import { createElement as h, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { mergeAttributes } from '../../editor/model/draft.ts';
import type { Attributes, Field } from '../../editor/model/options.ts';
import { useElement } from './canvas.ts';
import { createVariantField, INPUT_STYLE, renderFields } from './sidebar.ts';

const createLinkField = (settings: Attributes): Field => ({
  type: 'text',
  name: 'href',
  label: __('Days link to the page', 'spiderette-game'),
  example: 'https://example.com/daily',
  value: settings.href ?? '',
  set: (href) => mergeAttributes(settings, { href: href || undefined }),
});

/** Creates the edit component of a statistics or calendar block. */
export const createCompanionBlock = (tag: 'spiderette-stats' | 'spiderette-calendar') =>
  function CompanionBlock({ attributes, setAttributes }: BlockEditProps<{ for: string; settings: Attributes }>): ReactNode {
    const [block, setBlock] = useState<HTMLElement | null>(null);
    useElement(block, 'game');
    const name = h(TextControl, {
      ...INPUT_STYLE,
      label: __('Name of the game', 'spiderette-game'),
      help: __('Leave this empty for the post’s first Spiderette game block.', 'spiderette-game'),
      value: attributes.for,
      onChange: (id) => setAttributes({ for: id.replace(/\s/g, '-') }),
    });
    const { settings } = attributes;
    const fields = [
      createVariantField(settings, 'variant', __('Results of', 'spiderette-game'), __('The game on the page', 'spiderette-game')),
      ...(tag === 'spiderette-calendar' ? [createLinkField(settings)] : []),
    ];
    const controls = renderFields(fields, (changed) => setAttributes({ settings: changed }));
    return h(
      'div',
      useBlockProps({ ref: setBlock }),
      h(InspectorControls, {}, h(PanelBody, { title: __('Game', 'spiderette-game') }, name, controls)),
      // A click selects the block. It must not deal a day's game, which would change the game block's settings.
      h(tag, { ...settings, for: attributes.for, style: { pointerEvents: 'none' } }),
    );
  };
