/** An error in a block. Its first content line is line 1, and 0 is the opening fence. */
export class BlockError extends Error {
  override name = 'BlockError';
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}
