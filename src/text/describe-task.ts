// The default prompt of a task. It names goals, but never the cards of a move, which are the answer.
import type { Rules } from '../engine/rules.ts';
import type { Objective, Task } from '../lessons/task.ts';
import type { Translate } from './translate.ts';

function describeSequence(t: Translate, objectives: readonly Objective[], rules: Rules): string {
  const groups: { goal: Extract<Objective, string> | 'move'; count: number }[] = [];
  for (const objective of objectives) {
    const goal = typeof objective === 'string' ? objective : 'move';
    const last = groups.at(-1);
    if (last?.goal === goal) last.count++;
    else groups.push({ goal, count: 1 });
  }
  const clauses = groups.map(({ goal, count }) => {
    const task = t(`prompt-${goal === 'collect' ? rules.goal : goal}`);
    if (count === 1) return task;
    return goal === 'move' ? t('prompt-moves') : t('promptRepeat', { task, count });
  });
  return clauses.reduce((first, second) => t('promptThen', { first, second }));
}

export function describeTask(t: Translate, { alternatives, limit }: Task, rules: Rules): string {
  const clauses = new Set(alternatives.map((objectives) => describeSequence(t, objectives, rules)));
  if (clauses.has(t('prompt-moves'))) clauses.delete(t('prompt-move'));
  const task = [...clauses].reduce((first, second) => t('promptOr', { first, second }));
  const prompt = t('prompt', { task: task.charAt(0).toUpperCase() + task.slice(1) });
  return limit ? t('promptLimit', { prompt, count: limit }) : prompt;
}
