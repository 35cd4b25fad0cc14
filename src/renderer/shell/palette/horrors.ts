import Skull from '@lucide/svelte/icons/skull';
import { fold } from '@shared/text/text';
import { horrorWords as words } from '@shared/tools/generate/horror/words';
import { app, freshSeed, go } from '@renderer/state';
import { campaignSeen, keepHorror } from '@renderer/widgets/characters/horrors';
import type { Choice } from './choice';
import { show } from './show';

const WISH = /^(?:(?:an?|une|new|nouvelle) )?(?:horror|horreur)s?(?: (?:de |of )?(?:ran[gk] ?|r)?([1-5]))?$/;

/** "horror 3" makes one at once; "horror" alone may be a search, and only offers the generator. */
export function horrorChoices(query: string): { ranked: boolean; choices: Choice[] } {
  const wish = app.campaign.game === 'savage_of_legend' && WISH.exec(fold(query).trim().replace(/\s+/g, ' '));
  if (!wish) return { ranked: false, choices: [] };
  const generator: Choice = {
    id: 'horror-generator',
    title: words.generator,
    icon: Skull,
    run: () => go({ screen: 'characters', view: 'horror' }),
  };
  if (!wish[1]) return { ranked: false, choices: [generator] };
  const rank = Number(wish[1]);
  async function run(other: boolean): Promise<void> {
    const { drawHorror } = await import('@shared/tools/generate/horror');
    const id = await keepHorror(drawHorror({ seed: freshSeed(), rank, seen: campaignSeen() }));
    if (id) show({ kind: 'character', id }, other);
  }
  return {
    ranked: true,
    choices: [
      { id: 'horror', title: words.ofRank(rank), detail: words.withMinions, icon: Skull, run },
      generator,
    ],
  };
}
