export const latest = (fight) =>
  fight.rules().queue.results.findLast(({ prompt }) => prompt.cause === null).prompt.id;

export const correct = (fight, result, total) => fight.run('roll.correct', { result, typed: [{ total }] });

/** Types this total in for the roll that `ask` calls for, and gives its id. */
export function rolled(fight, name, ask, total, mark = undefined) {
  fight.edit(name, { ownDice: true });
  ask();
  const { id } = fight.prompt;
  fight.answer({ type: 'typed', typed: [{ total, mark }] });
  fight.edit(name, { ownDice: false });
  if (fight.prompt?.id === id) fight.answer('accept');
  return id;
}
