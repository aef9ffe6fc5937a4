export interface PageAddress {
  readonly url: URL;
  readonly canonical?: URL;
}

/** Query parameters that identify a referrer or a reader, and not a page. A game saved under an unlisted one is offered instead. */
const TRACKING_PARAMETER =
  /^(utm_|mc_|_g|_hs|pk_|mtm_|spiderette)|clid$|^(ref|ref_src|referrer|source|src|from|via|si|igsh|igshid|cmp|smid|srsltid|[gw]braid|mkt_tok)$/i;

/** The route of a single-page application, or an empty string for a plain anchor. */
export const getHashRoute = ({ hash }: URL): string => (/^#[/!]/.test(hash) ? hash : '');

/** Returns `path?query#route`, which is equal for all addresses of one page. */
export function getPageName({ url, canonical = url }: PageAddress): string {
  const path = canonical.pathname.replace(/\/(index\.\w{3,5})?$/i, '');
  const query = new URLSearchParams([...canonical.searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name)));
  query.sort();
  return `${path}?${query}${getHashRoute(url)}`;
}

export const removeQuery = (pageName: string): string => pageName.replace(/\?[^#]*/, '');
