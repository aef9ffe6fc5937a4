/** Cards and piles are created without templates, so that a drag or a move writes only what has changed. */
export function createDiv(className = '', parent?: Element): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  parent?.append(element);
  return element;
}
