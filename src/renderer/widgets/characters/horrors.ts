import Skull from '@lucide/svelte/icons/skull';
import { rulebookOf } from '@shared/document/rulebook';
import type { Character } from '@shared/document/schema';
import { worldOf } from '@shared/features/world/holdings';
import type { Horror } from '@shared/tools/generate/horror';
import { isCorruptible } from '@shared/tools/generate/horror/corruptible';
import { corruptionWords } from '@shared/tools/generate/horror/words';
import { Seen } from '@shared/tools/generate/kit/seen';
import { app, freshSeed, run } from '@renderer/state';
import { language, type MenuItem } from '@renderer/ui';
import { addAndOpen } from './actions';

export function campaignSeen(): Seen {
  return new Seen(worldOf(app.campaign));
}

/** Adds a Horror and its minions in one step, and gives the Horror's id. */
export async function keepHorror(drawn: Horror): Promise<string | undefined> {
  const { horrorProfiles } = await import('@shared/tools/generate/horror');
  const { horror, minion } = horrorProfiles(drawn, language());
  return (await run('character.add', { characters: [horror, minion] }))?.[0];
}

export function corruptionItems(character: Character): MenuItem[] {
  const { id, build } = character;
  if (!isCorruptible(character)) return [];
  const load = (): Promise<typeof import('@shared/tools/generate/horror/corruption')> =>
    import('@shared/tools/generate/horror/corruption');
  const copy: MenuItem = {
    label: corruptionWords.copy,
    icon: Skull,
    run: async () =>
      addAndOpen((await load()).corrupted(character, freshSeed(), language(), rulebookOf(app.campaign))),
  };
  // In place, a ledger would lose its history.
  if (build.kind !== 'block') return [copy];
  return [
    {
      label: corruptionWords.corrupt,
      icon: Skull,
      run: async () =>
        run('character.block', { id, change: (await load()).corruption(build, freshSeed(), language()) }),
    },
    copy,
  ];
}
