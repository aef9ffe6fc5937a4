// Finds the board that an element refers to. A page that lists several posts may repeat an `id`, so its own post comes first.

/** `hentry` and `entry-content` are the microformat classes with which WordPress marks a post. */
const POST_SELECTOR = 'article, .hentry, .entry-content';

/** The nodes to search in order: the post that contains `element`, if any, and then its root. */
export const listScopes = (element: Element): ParentNode[] =>
  [element.closest(POST_SELECTOR) ?? [], element.getRootNode() as ParentNode].flat();

/** The element with this `id`, or else with one that differs only in letter case. */
export const findTarget = (element: Element, id: string): Element | undefined =>
  listScopes(element)
    .flatMap((scope) => [scope.querySelector(`[id="${CSS.escape(id)}"]`), scope.querySelector(`[id="${CSS.escape(id)}" i]`)])
    .find((target) => target !== null);
