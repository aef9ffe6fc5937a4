import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

/** Replaces `<!-- include: NAME -->` with NAME.html from `directory`, and marks its link to the current page. */
export const createPartialsPlugin = (directory: string): Plugin => ({
  name: 'partials',
  transformIndexHtml: {
    // Before Vite reads the page, so that it finds the style sheets in a partial.
    order: 'pre',
    handler(page, { filename }) {
      const currentLink = `<a href="${basename(filename)}"`;
      const readPartial = (name: string) => readFileSync(join(directory, `${name}.html`), 'utf8');
      return page.replace(/<!-- include: ([\w-]+) -->/g, (_, name: string) =>
        readPartial(name).replace(currentLink, '$& aria-current="page"'),
      );
    },
  },
});
