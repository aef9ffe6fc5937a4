/** The query parameters of a link that opens a deal. */
export const SHARE_PARAMETERS = { deal: 'spiderette', score: 'spiderette-beat', board: 'spiderette-board' } as const;

export const hasSharedDeal = (): boolean => new URLSearchParams(location.search).has(SHARE_PARAMETERS.deal);
