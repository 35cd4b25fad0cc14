import type { Scene, Session } from '@shared/document/journal-schema';
import { heroesOf } from '@shared/document/play/muster';
import { sheetOf } from '@shared/document/play/sheets';
import { checksIn } from '@shared/document/prose/checks';
import { withNames } from '@shared/document/prose/links';
import { idsIn, refOf } from '@shared/document/references';
import type { Campaign } from '@shared/document/schema';
import { findThing } from '@shared/document/things';
import { isDead } from '@shared/features/characters/death';
import { missingNames } from '@shared/features/journal/dead-links';
import { skillSchema, type Skill } from '@shared/rules/content/traits';
import { stepOf } from '@shared/rules/dice/die';
import { fold } from '@shared/text/text';

/** Something that would stop the evening. `scene` is null for the plan. */
export interface Hitch {
  what: 'dead' | 'deleted' | 'unwritten';
  name: string;
  id: string | null;
  scene: Scene | null;
}

/** A scene that names a hero, or calls for a skill at which none in the party is better. */
export interface HeroMoment {
  scene: Scene | null;
  skill: Skill | null;
}

export interface LookOver {
  /** The encounters still to be fought. */
  fights: string[];
  hitches: Hitch[];
  heroes: { id: string; moment: HeroMoment | null }[];
}

interface Part {
  scene: Scene | null;
  text: string;
  ids: string[];
}

function partsOf({ notes, scenes }: Session): Part[] {
  return [
    ...scenes
      .filter(({ played }) => !played)
      .map((scene) => ({ scene, text: scene.notes, ids: [...idsIn(scene)] })),
    { scene: null, text: notes, ids: [...idsIn({ notes })] },
  ];
}

/** A copy in a roster stands without the character that it was made from. */
function enlistedBy({ encounters }: Campaign, id: string): string[] {
  const { roster = [], loot } = encounters[id] ?? {};
  return [
    ...roster.flatMap(({ character, profile }) => (character && !profile ? [character] : [])),
    ...(loot?.treasures ?? []),
  ];
}

function hitchesOf(campaign: Campaign, { scene, text, ids }: Part): Hitch[] {
  const needed = new Set(ids.flatMap((id) => [id, ...enlistedBy(campaign, id)]));
  const lost = [...needed].flatMap((id): Hitch[] => {
    const ref = refOf(id);
    const character = campaign.characters[id];
    if (character && isDead(character)) return [{ what: 'dead', name: character.name, id, scene }];
    return ref && !findThing(campaign, ref)
      ? [{ what: 'deleted', name: campaign.bin[id]?.thing.name ?? '', id, scene }]
      : [];
  });
  return [
    ...lost,
    ...[...new Set(missingNames(text))].map((name): Hitch => ({ what: 'unwritten', name, id: null, scene })),
  ];
}

const wordsOf = (text: string): string[] =>
  fold(text)
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

function momentOf(campaign: Campaign, hero: string, party: string[], parts: Part[]): HeroMoment | null {
  const [called] = wordsOf(campaign.characters[hero]!.name).filter(
    (word) => word.length > 2 && !/^(the|les)$/.test(word),
  );
  const named = parts.find(
    ({ ids, text }) => ids.includes(hero) || (called && wordsOf(withNames(text)).includes(called)),
  );
  if (named) return { scene: named.scene, skill: null };
  const stepIn = (id: string, skill: Skill): number => {
    const die = sheetOf(campaign, id).skills[skill];
    return die ? stepOf(die) : -1;
  };
  for (const { scene, text } of parts)
    for (const { check } of checksIn(text.replace(/[*_]/g, ''))) {
      const skill = skillSchema.safeParse(check.trait).data;
      if (skill && stepIn(hero, skill) >= Math.max(0, ...party.map((id) => stepIn(id, skill))))
        return { scene, skill };
    }
  return null;
}

/** What a GM should know of a game session before playing it. Scenes already played are left out. */
export function lookOver(campaign: Campaign, session: Session): LookOver {
  const parts = partsOf(session);
  const party = heroesOf(campaign);
  const isFight = (id: string): boolean => {
    const encounter = campaign.encounters[id];
    return encounter !== undefined && !encounter.situation;
  };
  return {
    fights: [...new Set(parts.flatMap(({ ids }) => ids))].filter(isFight),
    hitches: parts.flatMap((part) => hitchesOf(campaign, part)),
    heroes: party.map((id) => ({ id, moment: momentOf(campaign, id, party, parts) })),
  };
}
