/** The element with this `id`. Throws unless it is an instance of `elementClass`. */
export function getElement<Kind extends HTMLElement>(id: string, elementClass: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof elementClass)) throw new Error(`The page has no ${elementClass.name} with the id "${id}".`);
  return found;
}
