import leven from 'leven';

const toLetters = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');
const sortLetters = (text: string) => [...text].sort().join();

/** The known name that a typed one most likely stands for. A short name allows one edit, and a long one two. */
export function findClosestName<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  const word = toLetters(typed);
  const countEdits = (name: Name) => {
    const count = leven(word, toLetters(name));
    // A transposition counts as one edit.
    return count === 2 && sortLetters(word) === sortLetters(toLetters(name)) ? 1 : count;
  };
  const [nearest] = known.map((name) => ({ name, count: countEdits(name) })).sort((a, b) => a.count - b.count);
  return nearest && nearest.count <= (nearest.name.length > 6 ? 2 : 1) ? nearest.name : undefined;
}
