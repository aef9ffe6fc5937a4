import type { StoreEvent } from '../../game/events.ts';

/** Each sound's frequencies in hertz, played in sequence. */
const SOUNDS = {
  move: [196],
  deal: [175, 196, 220, 247],
  collect: [523, 784],
  refuse: [110, 98],
  win: [392, 523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.07;
const VOLUME = 0.08;
const SUSPEND_DELAY_MS = 1000;

let audioContext: AudioContext | undefined;
let suspendTimer: ReturnType<typeof setTimeout>;

function selectSound(event: StoreEvent): number[] | undefined {
  if (event.type === 'win' || event.type === 'refuse') return SOUNDS[event.type];
  if (event.type !== 'move') return undefined;
  if (event.kind !== 'undo' && event.played.collected.length) return SOUNDS.collect;
  return event.played.move.type === 'deal' ? SOUNDS.deal : SOUNDS.move;
}

async function playFrequencies(frequencies: readonly number[]): Promise<void> {
  const context = (audioContext ??= new AudioContext());
  frequencies.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + (frequency > 300 ? 0.5 : 0.09);
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  });
  // A running context keeps the audio hardware powered.
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => void context.suspend().catch(() => {}), SUSPEND_DELAY_MS);
  await context.resume();
}

/** Plays the sound of a move, a refusal or a win. A browser without Web Audio stays silent. */
export function playSound(event: StoreEvent): void {
  const frequencies = selectSound(event);
  if (frequencies) playFrequencies(frequencies).catch(() => {});
}
