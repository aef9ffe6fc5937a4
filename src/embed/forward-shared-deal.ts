/** Copies a shared link's parameters from the address of the embedding page into this frame's, where the board reads them. */
export function forwardSharedDeal(parentAddress: string): void {
  if (window === parent || !URL.canParse(parentAddress)) return;
  const shared = [...new URL(parentAddress).searchParams].filter(([name]) => /^spiderette(-|$)/.test(name));
  const url = new URL(location.href);
  for (const [name, value] of shared) url.searchParams.set(name, value);
  if (shared.length) history.replaceState(null, '', url);
}
