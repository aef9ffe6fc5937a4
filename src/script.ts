// The entry of the script-tag file. It exports nothing, so that the file adds no global name.
import './elements/define.ts';
import { extensionsModule } from './elements/game/extensions-module.ts';
import * as extensions from './elements/game/extensions.ts';

// A demo's `state` and methods then work in the task that creates it.
extensionsModule.provide(extensions);
