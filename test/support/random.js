// Replaces the source of a board's random deal numbers until the test ends.
afterEach(() => delete crypto.getRandomValues);

/** Makes `crypto.getRandomValues` fill each array with the next result of `getValue`. */
export function mockRandomValues(getValue) {
  crypto.getRandomValues = (values) => values.fill(getValue());
}
