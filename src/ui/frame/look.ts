// The table and the card back: the page's if it has set them, and otherwise the player's.
import type { Ui } from '../ui.ts';

const hasCustomProperty = ({ host }: Ui, names: readonly string[]): boolean =>
  names.some((name) => getComputedStyle(host.element).getPropertyValue(`--spiderette-${name}`));

export const isTableSetByPage = (ui: Ui): boolean =>
  !!ui.session.config?.values.theme || hasCustomProperty(ui, ['table', 'text']);

export const isCardBackSetByPage = (ui: Ui): boolean => hasCustomProperty(ui, ['card-back', 'back-image']);

/** The page's styles are read only if the player has chosen, since that forces a style calculation. */
export function selectLook(ui: Ui): { theme: string; cardBack: string } {
  const { table, cardBack } = ui.session.settings.values;
  return {
    theme: table !== 'classic' && !isTableSetByPage(ui) ? table : (ui.session.config?.values.theme ?? 'classic'),
    cardBack: cardBack !== 'default' && !isCardBackSetByPage(ui) ? cardBack : 'default',
  };
}
