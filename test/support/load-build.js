/** Defines the elements from the built script, or from the built module when TEST_BUILD is `module`. */
export function loadBuild() {
  if (import.meta.env.TEST_BUILD === 'module') return import('../../dist/index.js');
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src: '/dist/spiderette-game.js', onload, onerror })),
  );
}
