import type { Character } from '@shared/document/schema';
import { listedName } from '@shared/features/characters/death';
import { emblemOf } from '@shared/rules/character/emblem';
import { identityLabel } from '@shared/rules/character/labels';
import { OCCUPATION_NAMES, OCCUPATIONS } from '@shared/rules/character/occupations';
import {
  DISCIPLINE_EMBLEMS,
  HORROR_EMBLEMS,
  PLAIN_EMBLEMS,
  type Emblem,
} from '@shared/rules/content/emblems';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { CommandInput } from '@shared/runtime/registry';
import { joined, type Text } from '@shared/text/text';
import { BESTIARY, creatureProfile } from '@shared/tools/generate/bestiary/bestiary';
import { drawHorror, horrorRecruits } from '@shared/tools/generate/horror';
import { isCorruptible } from '@shared/tools/generate/horror/corruptible';
import { corrupted } from '@shared/tools/generate/horror/corruption';
import { HORROR_RANKS, horrorWords } from '@shared/tools/generate/horror/words';
import { drawNpc, type Recipe } from '@shared/tools/generate/npc';
import { drawMount } from '@shared/tools/generate/npc/belongings';
import { creatureKindNames } from '@shared/tools/generate/words';
import { worldOf } from '@shared/features/world/holdings';
import { linkedWorldOf } from '@shared/features/world/linked';
import { Seen } from '@shared/tools/generate/kit/seen';
import { NO_WORLD } from '@shared/tools/generate/kit/world';
import { app, freshSeed } from '@renderer/state';
import { likenessOf } from '@renderer/widgets/journal/things';
import { alphabetical, language, t, type Option } from '@renderer/ui';
import { recruitWords as words } from './words';

export type Recruit = CommandInput<'fight.join'>['recruits'][number];

export interface Wishes {
  /** How many, when they are Extras. */
  extras: number;
  race: string | undefined;
  circle: number;
  wildCard: boolean;
  /** All but heroes come as corrupted copies. */
  corrupt: boolean;
}

type Source = Option<(wishes: Wishes) => Recruit | Recruit[]>;

/** Foes made on the spot repeat nothing of the campaign, and name nobody in it. */
function textsSeen(): Seen {
  return new Seen({ ...NO_WORLD, texts: linkedWorldOf(app.campaign).texts });
}

function byLabel(sources: Source[]): Source[] {
  return alphabetical(sources, ({ label }) => label);
}

function generator(
  label: Text,
  group: Text,
  emblem: Emblem | undefined,
  rulebook: Rulebook,
  recipe: (circle: number) => Partial<Recipe>,
): Source {
  const value = ({ extras, race, circle, wildCard, corrupt }: Wishes): Recruit => {
    const seed = freshSeed();
    const name = wildCard ? undefined : t(label);
    const drawn = drawNpc({ ...recipe(circle), seed, race, wildCard, name }, rulebook, textsSeen());
    return {
      profile: corrupt ? corrupted(drawn.npc, seed, language(), rulebook) : drawn.npc,
      mount: drawMount(drawn, rulebook, language()),
      count: wildCard ? 1 : extras,
    };
  };
  return { label, group, value, face: { emblem: emblem ?? PLAIN_EMBLEMS.somebody } };
}

/** Everybody who can be put in a fight: the campaign's own, those made on the spot, and the bestiary. */
export function recruitSources(characters: readonly Character[], rulebook: Rulebook): Source[] {
  const own = characters.map((character): Source => ({
    label: listedName(character),
    hint: identityLabel(character, rulebook),
    face: likenessOf(character),
    group: words.campaign,
    value: ({ extras, corrupt }) => ({
      ...(corrupt && isCorruptible(character)
        ? { profile: corrupted(character, freshSeed(), language(), rulebook) }
        : { character: character.id }),
      count: character.role === 'template' && !character.wildCard ? extras : 1,
    }),
  }));
  const folk = OCCUPATIONS.map((occupation) =>
    generator(OCCUPATION_NAMES[occupation].name, words.folk, undefined, rulebook, () => ({
      occupation,
      discipline: null,
    })),
  );
  const adepts = [...rulebook.disciplines.values()].map(({ id, name }) =>
    generator(name, words.adepts, DISCIPLINE_EMBLEMS[id], rulebook, (circle) => ({ discipline: id, circle })),
  );
  const creatures = BESTIARY.map((creature): Source => ({
    label: creature.name,
    hint: joined([creatureKindNames[creature.kind], creature.summary], ' · '),
    group: words.bestiary,
    face: { emblem: emblemOf(creatureProfile(creature, language())) },
    value: ({ extras, corrupt }) => {
      const profile = creatureProfile(creature, language());
      return {
        profile: corrupt ? corrupted(profile, freshSeed(), language(), rulebook) : profile,
        count: creature.wildCard ? 1 : extras,
      };
    },
  }));
  const horrors = HORROR_RANKS.map((rank): Source => ({
    label: horrorWords.ofRank(rank),
    hint: horrorWords.withMinions,
    group: horrorWords.group,
    face: { emblem: HORROR_EMBLEMS[rank]! },
    value: () =>
      horrorRecruits(
        drawHorror({ seed: freshSeed(), rank, seen: new Seen(worldOf(app.campaign)) }),
        language(),
      ),
  }));
  return [own, adepts, creatures, folk, horrors].flatMap(byLabel);
}
