import { createRulesContent, serializeMarkup } from '../../../src/authoring/index.ts';
import { VARIANTS } from '../../../src/engine/index.ts';

/** PHP cannot run the engine, so the plugin ships the HTML of each variant's rules, by variant and then by `compare`. */
export function renderRulesTable(lang: string): Record<string, Record<string, string>> {
  const variants = Object.keys(VARIANTS);
  const renderRow = (variant: string) =>
    Object.fromEntries(
      ['', ...variants].map((compare) => [compare, serializeMarkup(createRulesContent({ variant, compare, lang }, false))]),
    );
  return Object.fromEntries(variants.map((variant) => [variant, renderRow(variant)]));
}
