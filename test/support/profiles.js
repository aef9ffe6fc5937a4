// Stored data of each released format, as players have it on their devices. It must open in every later release.
import { afterEach, beforeEach, mock } from 'node:test';
import { rulesFor } from '../../src/engine/index.ts';
import { Profile } from './tabs.js';

const FORMAT_1_RULES = 'triangle,4,foundations,king,same-suit,true,true';
export const FORMAT_1 = {
  local: {
    [`spiderette-game 0 game ["default","","spidike","${FORMAT_1_RULES}",2] / 0`]: {
      ...{ format: 1, id: '1x2y3z4w5v6u', variant: 'spidike', rules: rulesFor('spidike'), deal: 2, day: '', stage: 'started' },
      ...{ shown: false, elapsedMs: 61000, savedAt: 1798900000000, cursor: 2, moves: 'deal 7-6 7-5' },
    },
    'spiderette-game 0 settings default': { format: 1, on: ['sound'], off: ['winnable'] },
  },
  database: {
    [`spiderette-game 0 default ${FORMAT_1_RULES}`]: {
      ...{ format: 1, played: 5, won: 3, streak: 1, bestStreak: 2, bestTimeMs: 90000 },
      ...{ counted: ['a'], triedDays: ['2027-01-01'], wonDays: ['2027-01-01'] },
    },
  },
};

export const SPIDIKE_RULES = 'dealOnEmpty=true,emptyColumn=king,goal=foundations';
const ATTEMPT = { variant: 'spidike', rules: SPIDIKE_RULES, deal: 2, day: null, hints: 0, undos: 0 };
const GAME = {
  ...{ ...ATTEMPT, id: '1x2y3z4w5v6u', elapsedMs: 61000, moveCount: 2, moves: 'deal 7-6 7-5', stage: 'started' },
  ...{ dealtOn: null, isRandom: false, isShown: false, scoreToBeat: null, savedAt: 1798900000000, revision: 4 },
  boards: [{ place: '["?","",0]', setup: `["spidike","${SPIDIKE_RULES}",2]` }],
};
const BALANCE = {
  ...{ kind: 'balance', id: 'balance-a', rules: SPIDIKE_RULES, played: 4, won: 2, streak: 0, bestStreak: 2 },
  ...{ bestTimeMs: 99000, counted: ['a'], triedDays: [], wonDays: ['2027-01-01'], isCleared: false },
};
const RESULT = {
  ...{ ...ATTEMPT, kind: 'result', id: 'b', elapsedMs: 90000, moveCount: 41, isWon: true },
  ...{ endedAt: 1798800000000, moves: '', isCleared: false },
};

export const FORMAT_2 = {
  local: {
    'spiderette-game game "default" 1x2y3z4w5v6u': { format: 2, ...GAME },
    'spiderette-game settings "default" ': { format: 2, sound: true, deals: 'any' },
  },
  database: {
    [`spiderette-game result "default" balance-a ${SPIDIKE_RULES}`]: { format: 2, ...BALANCE },
    'spiderette-game result "default" b': { format: 2, ...RESULT },
  },
};

export const FORMAT_3 = {
  local: {
    'spiderette-game game "default" 1x2y3z4w5v6u.w': {
      format: 3,
      ...GAME,
      writer: 'w',
      version: { w: 3 },
      playedAt: 1798900000000,
    },
    'spiderette-game settings "default" ': { format: 3, sound: true, imported: { deals: 'any' } },
  },
  database: {
    [`spiderette-game result "default" balance-a ${SPIDIKE_RULES}`]: { format: 3, ...BALANCE, resetCount: 0 },
    'spiderette-game result "default" b': { format: 3, ...RESULT, resetCount: 0, version: { v: 41 } },
  },
};

/** Mocks the date for a file's tests. Returns a function that creates a profile, whose tabs are closed after the test. */
export function useProfiles() {
  const profiles = [];
  beforeEach(() => mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-01-02T12:00Z') }));
  afterEach(() => {
    for (const profile of profiles.splice(0)) profile.closeAllTabs();
    mock.timers.reset();
  });
  return ({ local = {}, database = {} } = {}) => {
    const profile = new Profile();
    profile.local = new Map(Object.entries(local).map(([key, record]) => [key, JSON.stringify(record)]));
    profile.database = new Map(Object.entries(database));
    profiles.push(profile);
    return profile;
  };
}
