import { computeDemoLayout } from './geometry/demo-layout.ts';
import { Annotations } from './render/annotations.ts';
import { createCelebration } from './render/celebration.ts';

/** What a board draws besides the cards of a full game. It reaches the board in `Scene.extensions`. */
export const BOARD_EXTENSIONS = { computeDemoLayout, Annotations, createCelebration };
