import { InspectorControls } from '@wordpress/block-editor';
import { CheckboxControl, PanelBody, SelectControl, TextControl, ToggleControl } from '@wordpress/components';
import { createElement as h } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import { VARIANTS } from '../../../src/engine/index.ts';
import { mergeAttributes, type Draft } from '../../editor/model/draft.ts';
import { labels } from '../../editor/model/labels.ts';
import { listFields, GROUP_LABELS, GROUPS, type Attributes, type Field } from '../../editor/model/options.ts';

type Change = (attributes: Attributes, fieldName?: string) => void;

/** Props by which controls opt in to the sizes of later WordPress versions. */
const CHECKBOX_STYLE = { __nextHasNoMarginBottom: true };
export const INPUT_STYLE = { ...CHECKBOX_STYLE, __next40pxDefaultSize: true };

const renderStack = (children: ReactNode[]) => h('div', { style: { display: 'grid', gap: 12 } }, ...children);

function renderControl(field: Field, change: Change): ReactNode {
  const { label, name } = field;
  switch (field.type) {
    case 'switch':
      return h(ToggleControl, { ...CHECKBOX_STYLE, label, checked: field.value, onChange: (isOn) => change(field.set(isOn)) });
    case 'choice': {
      const { value, choices: options } = field;
      return h(SelectControl, { ...INPUT_STYLE, label, value, options, onChange: (selected) => change(field.set(selected)) });
    }
    case 'text': {
      const { value, example: help } = field;
      return h(TextControl, { ...INPUT_STYLE, label, value, help, onChange: (text) => change(field.set(text), name) });
    }
    case 'list': {
      const boxes = field.choices.map(({ label, value }) => {
        const onChange = (isOn: boolean) => change(field.toggle(value, isOn));
        return h(CheckboxControl, { ...CHECKBOX_STYLE, label, checked: field.value.includes(value), onChange });
      });
      return h('fieldset', {}, h('legend', { style: { marginBottom: 8, fontWeight: 600 } }, label), renderStack(boxes));
    }
  }
}

export const renderFields = (fields: Field[], change: Change): ReactNode =>
  renderStack(fields.map((field) => renderControl(field, change)));

/** A choice of variant for the attribute `name`, which `blankLabel` leaves unset. */
export function createVariantField(attributes: Attributes, name: string, label: string, blankLabel: string): Field {
  const variants = Object.keys(VARIANTS).map((value) => ({ value, label: labels.getText(value) }));
  return {
    type: 'choice',
    name,
    label,
    value: attributes[name] ?? '',
    choices: [{ value: '', label: blankLabel }, ...variants],
    set: (variant) => mergeAttributes(attributes, { [name]: variant || undefined }),
  };
}

function createSiteTimeZoneField(attributes: Attributes): Field {
  return {
    type: 'switch',
    name: 'site-time-zone',
    label: sprintf(__('Use the site’s time zone (%s)', 'spiderette-game'), spideretteGameTimeZone),
    value: attributes['time-zone'] === spideretteGameTimeZone,
    set: (isOn) => mergeAttributes(attributes, { 'time-zone': isOn ? spideretteGameTimeZone : undefined }),
  };
}

/** A board's settings, from the same list as the editor's. */
export function Sidebar({ draft: { attributes, kind }, change }: { draft: Draft; change: Change }): ReactNode {
  const panels = GROUPS.map((group, index) => {
    const controls = listFields(attributes, kind, group)
      .flatMap((field) => (field.name === 'time-zone' ? [field, createSiteTimeZoneField(attributes)] : field))
      .map((field) => renderControl(field, change));
    return controls.length > 0 && h(PanelBody, { title: GROUP_LABELS[group], initialOpen: index === 0 }, renderStack(controls));
  });
  const name = h(TextControl, {
    ...INPUT_STYLE,
    label: __('Name of this board', 'spiderette-game'),
    help: __('Statistics, a calendar or a button can name it, on a page with several boards.', 'spiderette-game'),
    value: attributes.id ?? '',
    onChange: (id) => change(mergeAttributes(attributes, { id: id.replace(/\s/g, '-') || undefined }), 'id'),
  });
  return h(InspectorControls, {}, ...panels, h(PanelBody, { title: __('Name', 'spiderette-game'), initialOpen: false }, name));
}
