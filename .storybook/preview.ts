import type { Preview } from '@storybook/web-components-vite';
import '../src/index.ts';
import { argTypes } from '../stories/support/arg-types.ts';
import { logEvents } from '../stories/support/log-events.ts';

logEvents();

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    // The rest of the manifest, such as events and parts, cannot be set.
    controls: { expanded: true, include: Object.keys(argTypes) },
    docs: { story: { autoplay: true }, source: { excludeDecorators: true } },
    options: {
      storySort: { order: ['API', 'Variants', 'Toggles', 'States', 'Demos', 'Looks', 'Widths', 'Statistics', 'Calendar'] },
    },
  },
} satisfies Preview;
