/** The English strings of the list of keys. */
export const enKeys = {
  keyArrows: 'Choose a pile, or part of a run',
  keyEnter: 'Pick up or put down; twice for the best move',
  keyDigits: 'Pick up from or put on a column; again for fewer cards',
  keyZero: 'Collect',
  keyWaste: 'Pick up the card on the waste',
  keyEscape: 'Put back, or exit full screen',
  space: 'Space',
};
