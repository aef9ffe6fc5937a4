import { PROPERTY_NAMES, toAttributeName } from '../../attributes/definitions.ts';
import { getMountContainer } from '../../platform/mount.ts';
import type { Ui } from '../../ui/ui.ts';
import { findClosestName } from '../../util/closest-name.ts';
import type { Warning } from '../event-details.ts';

const ATTRIBUTE_NAMES = PROPERTY_NAMES.map(toAttributeName);

/** Attributes that resemble one of the board's but are not read. On a mount container, `prefix` is `data-`. */
function findMisspellings(
  element: Element,
  prefix: string,
  knownAttributes: readonly string[],
): { typed: string; intended: string }[] {
  const isKnown = (name: string) => knownAttributes.some((known) => prefix + known === name);
  // `style` and `slot` belong to the platform, although they resemble `still`.
  const candidates = element.getAttributeNames().filter((name) => !isKnown(name) && !(name in HTMLElement.prototype));
  return candidates.flatMap((typed) => {
    const name = findClosestName(typed.replace(/^data-/, ''), ATTRIBUTE_NAMES);
    return name && !element.hasAttribute(prefix + name) ? { typed, intended: prefix + name } : [];
  });
}

export function findAttributeWarnings({ host: { element }, t }: Ui, knownAttributes: readonly string[]): Warning[] {
  const container = getMountContainer(element);
  const misspellings = [
    ...findMisspellings(element, '', knownAttributes),
    ...(container ? findMisspellings(container, 'data-', knownAttributes) : []),
  ];
  return misspellings.map(({ typed, intended }) => ({
    message: t('unknownAttribute', { text: typed, attribute: intended }),
    attribute: typed,
  }));
}
