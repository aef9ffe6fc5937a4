// A link that opens a deal on this page: ?spiderette=123.spidike&spiderette-beat=87.245, with the moves and seconds to beat.
import { getElapsedMs } from '../game/clock.ts';
import { formatDealCode } from '../game/deal-code.ts';
import type { Game, Score } from '../game/game.ts';
import { getHashRoute, type PageAddress } from '../session/persistence/page-name.ts';
import { SHARE_PARAMETERS } from './share-parameters.ts';

/** The query parameters by which common CMSs identify a page. Any other may identify the reader, and is not shared. */
const PAGE_PARAMETER =
  /^(p|page|paged|page_id|pagename|post|post_id|post_type|id|pid|article|story|slug|title|lang|option|view|catid|itemid)$/i;

const { deal: DEAL, score: SCORE, board: BOARD } = SHARE_PARAMETERS;

export interface SharedDeal {
  /** For `parseDealCode`. */
  readonly code: string;
  readonly scoreToBeat?: Score;
  /** The id of the board that it is for. Without one, it is for the first. */
  readonly boardId: string | null;
}

/** The remaining parameters keep their encoding, which `URLSearchParams` would change. */
function filterQuery(query: string, isKept: (name: string) => boolean): string {
  const parameters = query.slice(1).split('&');
  const kept = parameters.filter((parameter) => isKept(parameter.replace(/=.*/, ''))).join('&');
  return kept && `?${kept}`;
}

function removeSharedDeal(address: string): URL {
  const url = new URL(address);
  url.search = filterQuery(url.search, (name) => !Object.values<string>(SHARE_PARAMETERS).includes(name));
  return url;
}

/** The canonical address, or else the page's own without anything that may identify the reader. */
export function getPublicAddress({ url, canonical }: PageAddress): string {
  const removeReaderData = (address: string) =>
    address.replace(/\?.*/, (query) => filterQuery(query, (name) => PAGE_PARAMETER.test(name)));
  const { origin, pathname, search } = canonical ?? url;
  const page = url.protocol.startsWith('http') ? origin + pathname : url.href.replace(/[?#].*/, '');
  return page + (canonical ? search : removeReaderData(search)) + removeReaderData(getHashRoute(url));
}

/** A link that opens the deal `code` at the address `page`. */
export function createDealLink(page: string, code: string, otherParameters?: Record<string, string>): string {
  const url = removeSharedDeal(page);
  url.search += `${url.search ? '&' : ''}${new URLSearchParams({ [DEAL]: code, ...otherParameters })}`;
  return url.href;
}

/** `page` is the address to link to. */
export function createShareLink(game: Game, boardId: string, page: string): string {
  const score = `${game.moveCount}.${Math.floor(getElapsedMs(game.clock) / 1000)}`;
  return createDealLink(page, formatDealCode(game), { [SCORE]: score, ...(boardId && { [BOARD]: boardId }) });
}

export function readShareLink(address: string): SharedDeal | undefined {
  const parameters = URL.canParse(address) ? new URL(address).searchParams : undefined;
  const code = parameters?.get(DEAL);
  if (!parameters || !code) return undefined;
  const [, moves, seconds] = /^(\d{1,5})\.(\d{1,7})$/.exec(parameters.get(SCORE) ?? '') ?? [];
  const scoreToBeat = moves ? { moveCount: Number(moves), elapsedMs: Number(seconds) * 1000 } : undefined;
  return { code, scoreToBeat, boardId: parameters.get(BOARD) };
}

let consumedAddress: string | undefined;

/** The deal in the page's address, if it is for this board. It is removed from the address, so that neither a reload nor another board deals it again. */
export function consumeSharedDeal(boardId: string): SharedDeal | undefined {
  const shared = readShareLink(location.href);
  if (!shared || consumedAddress === location.href || (shared.boardId ?? boardId) !== boardId) return undefined;
  try {
    history.replaceState(history.state, '', removeSharedDeal(location.href));
  } catch {
    // A sandboxed frame may not change its address.
    consumedAddress = location.href;
  }
  return shared;
}
