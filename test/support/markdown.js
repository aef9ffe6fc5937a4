import { globSync, readFileSync } from 'node:fs';

const FENCE = /^( *)```(\w*)\n([^]*?)^\1```$/gm;

/** The README and every page under docs/. */
export const DOCS = ['README.md', ...globSync('docs/*.md').toSorted()];

const readProse = (path) => readFileSync(path, 'utf8').replace(FENCE, '');

/** Returns the fenced blocks of a page, each with its nearest preceding heading. */
export function listSnippets(path) {
  const text = readFileSync(path, 'utf8');
  return [...text.matchAll(FENCE)].map(({ 2: language, 3: code, index }) => {
    const precedingText = text.slice(0, index);
    return { language, code, line: precedingText.split('\n').length, heading: precedingText.match(/(?<=^#+ ).*/gm)?.at(-1) };
  });
}

/** The targets of a page's links and images that are not on another site. */
export const listRelativeLinks = (path) =>
  [...readProse(path).matchAll(/\]\(([^)\s]+)/g)].map(([, target]) => target).filter((target) => !/^\w+:/.test(target));

/** The anchors that code hosts make from a page's headings. */
export const listAnchors = (path) =>
  (readProse(path).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
