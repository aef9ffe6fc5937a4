import { LazyModule } from '../../util/lazy-module.ts';

export const extensionsModule = new LazyModule(() => import('./extensions.ts'));
