import { oddsOfSituation } from '@shared/features/situations/odds';
import { situationEndOf, stepDue } from '@shared/rules/situations/procedures';
import { wordSituationEnd } from '@shared/rules/situations/words';
import { fightOf } from './fight';

/** A situation under way, played as a fight is: see `fightOf`. */
export function situationOf(situation, blocks, { start = true, ...options } = {}) {
  const played = fightOf(blocks, { ...options, start: false });
  played.table.run('situation.edit', { encounter: played.encounter, situation });
  if (start) played.run('fight.start');
  return Object.assign(played, {
    step: (...shown) => played.run('situation.next', {}, ...shown),
    progress: () => played.state.situation,
    due: () => stepDue(played.rules())?.label.en,
    outcome: () => situationEndOf(played.rules()) && wordSituationEnd(situationEndOf(played.rules())).en,
    plan: (change) =>
      played.table.run('situation.edit', {
        encounter: played.encounter,
        situation: { ...played.campaign.encounters[played.encounter].situation, ...change },
      }),
    /** The latest roll of a kind that was applied, and its modifiers by name. */
    result(purpose, name = undefined) {
      const { prompt } = played.state.results.findLast(
        (one) => one.prompt.purpose === purpose && (!name || one.prompt.roller === played.find(name).id),
      );
      return {
        ...prompt,
        parts: Object.fromEntries(prompt.parts.map(({ label, value }) => [label.en, value])),
      };
    },
  });
}

export function oddsOf({ campaign, encounter }, runs = 200) {
  const working = oddsOfSituation(campaign, encounter, runs);
  for (;;) {
    const { done, value } = working.next();
    if (done) return value;
  }
}
