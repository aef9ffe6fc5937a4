import type { RuleSet } from '../../engine/rules.ts';
import { parseDealCode } from '../../game/deal-code.ts';
import { consumeSharedDeal, type SharedDeal } from '../../platform/share-link.ts';
import type { DealRequest } from '../../session/dealing/deal-request.ts';
import { getErrorMessage, MessageError } from '../../text/message.ts';
import type { Translate } from '../../text/translate.ts';
import { formatDeal } from '../common/format.ts';
import type { Ui } from '../ui.ts';
import { allowsDeal, chooseDeal } from './choose-deal.ts';

/** Throws if `code` is not a deal, or is a daily deal of a future day. */
export function parseDealRequest(
  ui: Ui,
  { code, scoreToBeat }: Omit<SharedDeal, 'boardId'>,
  defaultRuleSet: RuleSet,
): DealRequest {
  const { deal, ruleSet = defaultRuleSet } = parseDealCode(code);
  if (typeof deal === 'object' && deal.day > ui.session.today) throw new MessageError('futureDeal', { text: deal.day });
  return { deal, ruleSet, scoreToBeat };
}

export const describeSharedDeal = (t: Translate, { deal, ruleSet }: DealRequest): string =>
  t('sharedDeal', { deal: formatDeal(t, ruleSet, typeof deal === 'object' ? deal.day : deal) });

/** Opens the deal in the page's address, if there is one for this board. Returns whether there was. */
export function openSharedDeal(ui: Ui): boolean {
  const { store, fullGame, notices, config } = ui.session;
  const shared = config && fullGame && consumeSharedDeal(ui.host.getBoardId());
  if (!shared) return false;
  try {
    const request = { ...parseDealRequest(ui, shared, store.game ?? config.ruleSet), isShared: true };
    if (allowsDeal(ui, request)) {
      ui.sharedRequest.value = request;
      chooseDeal(ui, request);
    }
  } catch (error) {
    const reason = getErrorMessage(error);
    notices.showError((t) => t('badLink', { reason: reason(t) }));
  }
  return true;
}
