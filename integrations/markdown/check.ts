import { checkEmbed, findFatalProblem, readAttribute, type EmbedProblem } from '../../src/authoring/index.ts';
import { BlockError, type Block } from './block.ts';

function toBlockError({ attribute, index = 0, message }: EmbedProblem, { lines }: Block): BlockError {
  const itemLines = { captions: lines.captions, 'data-highlight': lines.captions, 'data-move': lines.wrong }[attribute];
  return new BlockError((itemLines ? itemLines[index] : lines.named[attribute]) ?? 0, message);
}

/** Throws a `BlockError` for the first semantic error in a block, including those that a live board only warns of. */
export function checkBlock(block: Block): void {
  const { embed, lines } = block;
  const fatalProblem = findFatalProblem(embed);
  if (fatalProblem) throw toBlockError(fatalProblem, block);
  const [captionLine] = lines.captions;
  if (captionLine && !embed.attributes.moves) throw new BlockError(captionLine, 'Captions need a line of moves to go with.');
  const answerLine = lines.named.success ?? lines.wrong[0];
  if (answerLine && !embed.attributes.task) throw new BlockError(answerLine, 'This text needs a task to go with.');
  const { prompt: promptLine } = lines.named;
  if (promptLine && !embed.attributes.task && !readAttribute(embed.attributes, 'still'))
    throw new BlockError(promptLine, 'A prompt needs a task or "still" to go with.');
  const [warning] = checkEmbed(embed);
  if (warning) throw toBlockError(warning, block);
}
