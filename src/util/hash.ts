import alea from 'seedrandom/lib/alea.js';

/** A short, stable, non-cryptographic digest of `text`. */
export const hashText = (text: string): string => Math.floor(alea(text)() * 2 ** 32).toString(36);
