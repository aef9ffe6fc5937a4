import { createElement } from './create-element.ts';

export function downloadSvg(svg: string, fileName: string): void {
  createElement('a', { href: `data:image/svg+xml,${encodeURIComponent(svg)}`, download: fileName }).click();
}
