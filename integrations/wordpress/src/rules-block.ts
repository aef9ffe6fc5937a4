import { InspectorControls, useBlockProps } from '@wordpress/block-editor';
import type { BlockEditProps } from '@wordpress/blocks';
import { PanelBody } from '@wordpress/components';
import { createElement as h, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { createField, GROUP_LABELS, listFields, type Attributes, type Field } from '../../editor/model/options.ts';
import { useElement } from './canvas.ts';
import { createVariantField, renderFields } from './sidebar.ts';

/** PHP adds the same default, so that the block never follows a game on the page. */
const DEFAULT_SETTINGS = { variant: 'spiderette' };

export function RulesBlock({ attributes: { settings }, setAttributes }: BlockEditProps<{ settings: Attributes }>): ReactNode {
  const [block, setBlock] = useState<HTMLElement | null>(null);
  useElement(block, 'game');
  const renderPanel = (title: string, fields: Field[], initialOpen: boolean) =>
    h(
      PanelBody,
      { title, initialOpen },
      renderFields(fields, (changed) => setAttributes({ settings: changed })),
    );
  const gameFields = [
    createField(settings, 'variant', 'game'),
    createVariantField(
      settings,
      'compare',
      __('Show only how it differs from', 'spiderette-game'),
      __('No other game', 'spiderette-game'),
    ),
    createField(settings, 'theme', 'game'),
  ];
  return h(
    'div',
    useBlockProps({ ref: setBlock }),
    h(
      InspectorControls,
      {},
      renderPanel(GROUP_LABELS.Game, gameFields, true),
      renderPanel(GROUP_LABELS.Rules, listFields(settings, 'game', 'Rules'), false),
    ),
    // A click selects the block.
    h('spiderette-rules', { ...DEFAULT_SETTINGS, ...settings, style: { pointerEvents: 'none' } }),
  );
}
