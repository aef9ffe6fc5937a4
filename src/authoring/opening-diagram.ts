import { diagram } from '../diagram/index.ts';
import { toProperties, type Embed } from '../server/embed.ts';

/** The standalone SVG of an embed's opening step. `embed.captions` starts at step 0, and may override the highlight. */
export function renderOpeningDiagram(embed: Embed): string {
  const properties = toProperties(embed);
  return diagram({ ...properties, highlight: embed.captions[Number(properties.step ?? 0)]?.highlight || properties.highlight });
}
