import type { CustomElementDeclaration, Package } from 'custom-elements-manifest';
// As text, so that the type check needs no build.
import manifestText from '../../custom-elements.json?raw';

const manifest: Package = JSON.parse(manifestText);

/** The manifest's declaration of `<spiderette-game>`, from which controls and event logging are generated. */
export const gameApi = manifest.modules
  .flatMap((module) => module.declarations ?? [])
  .find(({ name }) => name === 'SpideretteGame') as Required<CustomElementDeclaration>;
