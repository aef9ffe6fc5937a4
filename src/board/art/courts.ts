// The court figures: busts painted from back to front. The origin is between the eyes, and a figure runs from y = -32
// at the crown to 54 at the hem.
import type { Suit } from '../../engine/cards.ts';
import { createDottedLine, GOLD, INK, createLine, mirrorPath, createShape, type Drawing } from './draw.ts';
import { AXE, FINGERS, HALBERD, HAND, HILT, ROSE, SPEAR, STEM, SWORD, TASSEL, TULIP } from './regalia.ts';
import { createPipPath } from './suits.ts';

const OUTLINE = '#252836';
const WHITE = '#fffdf7';
const BLUE = '#93b5d1';
const SKIN = '#fde3c8';
const LIPS = '#c2202e';
const SILVER = '#cdd1d9';
const HAIR: Record<Suit, string> = { C: '#a06a42', D: '#f5dc9a', H: '#d4863f', S: '#687087' };

const ROBE = mirrorPath('M0 20l16 0q22 4 22 34l-38 0');
const SLEEVE_SEAM = 'M32 50q0-8-3-16';

const drawOutlinedShape = (d: string, fill: string) => createShape(d, fill, { stroke: OUTLINE, 'stroke-width': 0.9 });

const drawDetails = (strokes: string, eyes: string) => [
  createLine(strokes + FINGERS, 0.9, OUTLINE),
  createLine(eyes, 2.8, OUTLINE),
];

function drawKing(suit: Suit): Drawing[] {
  const hair = suit === 'S' ? SILVER : HAIR[suit];
  const hasAxe = suit === 'C' || suit === 'D';
  const ermine = mirrorPath('M0 14l17 1q12 3 14 12-7 7-17 7l0 20-14 0');
  const ermineTails = mirrorPath('M19 21l0 1M24 25l0 1M16 28l0 1');
  const cap = mirrorPath('M0-26c16-5 21 5 14 12l-14 0');
  const curls = mirrorPath('M0-13l15 0q4 8 3 18c7 4 2 14-5 10l-13 0');
  const beard = mirrorPath('M0 7q5-2 8 2l4-6c4 14-2 24-12 30');
  const crown = mirrorPath('M0-10l15 0 5-16-10 7-7-2-1-5 3-3-5-3');
  const eyesAndNose = 'M3-5q4-2 7 0M-10-5q8-4 8 3l-1 8h4' + mirrorPath('M3-1q3-3 7 0');
  const whiskers = mirrorPath('M0 10c3 5 10 5 12-1q-2 2-4 0M0 16l2 0M0 20l0 8M5 19l-1 6');
  return [
    drawOutlinedShape(ROBE + cap, INK),
    drawOutlinedShape(ermine, WHITE),
    drawOutlinedShape('M-9 24h18v30H-9z' + (hasAxe ? AXE : SWORD), BLUE),
    drawOutlinedShape(curls, hair),
    drawOutlinedShape('M-12-12h24v24h-24z' + HAND, SKIN),
    drawOutlinedShape(beard, hair),
    drawOutlinedShape(crown + (hasAxe ? TASSEL : HILT), GOLD),
    createDottedLine(mirrorPath('M0-14l13 0'), 3, 5.5),
    createDottedLine(SLEEVE_SEAM, 2.6, 4.6, GOLD),
    ...drawDetails(eyesAndNose + whiskers, 'M-7-1h0M6-1h0' + ermineTails),
    createShape(createPipPath(suit, 0, 43, 14)),
  ];
}

function drawQueen(suit: Suit): Drawing[] {
  const tresses = mirrorPath('M0-18c16 0 18 12 18 22s9 14 5 26l-23 0');
  const gown = mirrorPath('M0 26l12-2q24 3 24 30l-36 0');
  const bodice = mirrorPath('M0 30l17-4-7 28-10 0');
  const faceAndNeck = mirrorPath('M0 18q3 0 5-2 0 7 11 9-4 10-16 10M0-13q6 5 12 11c0 12-6 20-12 20');
  const tiara = mirrorPath('M0-16q8 0 13 3l4-11q-6 6-8-4-5 11-9-2');
  const pearls = mirrorPath('M0-31l0 0M9-28l0 0M17-25l0 0M13 8l0 0M0-20l0 0');
  const eyesAndNose = 'M3-3q3-2 6 0M-9-3q7-4 7 3v7h3' + mirrorPath('M3 1q3-3 7 0M15 12q5 7 4 11');
  return [
    drawOutlinedShape(tresses, HAIR[suit]),
    drawOutlinedShape(gown, INK),
    drawOutlinedShape(bodice + STEM, BLUE),
    drawOutlinedShape(faceAndNeck + HAND, SKIN),
    drawOutlinedShape(tiara + (suit === 'H' || suit === 'C' ? ROSE : TULIP), GOLD),
    createLine(pearls, 3.6),
    createDottedLine(mirrorPath('M0 29q7-1 9-6M15 50l5-20'), 2.6, 3.8, GOLD),
    ...drawDetails(eyesAndNose, 'M-6 1h0M6 1h0'),
    createShape(mirrorPath('M0 11q2-1 4 0-1 3-4 3'), LIPS),
    createShape(createPipPath(suit, 0, 44, 14)),
  ];
}

function drawJack(suit: Suit): Drawing[] {
  const cap = 'M-14-14c-14-10 4-18 16-16q22 2 14 16';
  const feather = 'M6-16c2-16 18-20 30-12-10 0-10 14-30 12';
  const tabard = 'M-15 24h30v30h-30z';
  const braid = mirrorPath('M14 33l4-9 5 2-4 28-5 0z');
  const profile = 'M-11-10l-1 7-4 9 3 2 1 5c-1 6 3 7 7 6l-1 4 6 5 9-6v-32z';
  const bob = 'M-3-10q0 8 5 11 2 6-1 10c0 8 20 9 20 0q0-4-4-5 2-8-1-16z';
  const collar = mirrorPath('M0 28l7-9 12 4-6 10z');
  const eyeAndMouth = 'M-11-6q4-2 7 1m-6 3q3-1 6 1m-8 12q3 1 5-1';
  const locksAndQuill = 'M7-7q3 10 0 19m5-19q1 10 0 14M10-19q8-8 17-9';
  return [
    drawOutlinedShape(ROBE + cap, INK),
    drawOutlinedShape(tabard + (suit === 'H' || suit === 'C' ? SPEAR : HALBERD), BLUE),
    drawOutlinedShape('M-14-16h30v6h-30z' + braid + TASSEL, GOLD),
    drawOutlinedShape(profile + HAND, SKIN),
    drawOutlinedShape(collar + feather, WHITE),
    drawOutlinedShape(bob, HAIR[suit]),
    createDottedLine('M-11-13h25', 2.6, 6),
    createDottedLine(SLEEVE_SEAM, 2.6, 4.6, GOLD),
    ...drawDetails(eyeAndMouth + locksAndQuill, 'M-8-1h0'),
    createShape(createPipPath(suit, 0, 43, 17)),
  ];
}

/** The Jack, Queen or King, for ranks 11 to 13. */
export const drawCourt = (rank: number, suit: Suit): Drawing[] => [drawJack, drawQueen, drawKing][rank - 11]!(suit);
