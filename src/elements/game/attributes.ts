import { PROPERTY_NAMES, type AttributeInputs } from '../../attributes/definitions.ts';
import type { FrameModel } from '../../ui/frame/frame-model.ts';
import { InputElement } from '../input-element.ts';

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- the accessors come from the table
export interface GameAttributes extends AttributeInputs {}

/** What a page can set on `<spiderette-game>`. A property holds what was set; `state` tells what is in force. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export abstract class GameAttributes extends InputElement<FrameModel> {
  static {
    this.defineInputs(PROPERTY_NAMES);
  }
}
