import type { Profile } from '@shared/rules/character/schema';
import type { FeatInput } from '@shared/rules/content/feat';
import { fold, joined, verbatim, type Language, type Text } from '@shared/text/text';
import { creatureProfile } from '../bestiary/bestiary';
import { has, type Creature } from '../bestiary/creature';
import { MARKS } from '../bestiary/workings';
import { Draw, type DrawOptions, type Kept } from '../kit/draw';
import { ASSAULTS } from './assaults';
import { FORMS, MINIONS } from './bodies';
import { HORROR_BOOK } from './book';
import { astralFlesh, figuresOfRank, HIGHEST_RANK, horrorFigures, minionFigures } from './figures';
import { HORROR_GIFTS, LEASHES } from './gifts';
import { HUNGERS } from './hungers';
import { horrorLineNames, horrorWords, type HorrorLine } from './words';

export type HorrorLock = HorrorLine | 'name' | 'powers';

export interface HorrorRecipe extends Pick<DrawOptions, 'seed' | 'kept' | 'seen'> {
  /** That of the five heroes whom it is a match for. Drawn if not given. */
  rank?: number;
  /** What it feeds on, in the English words of its row. Drawn if not given. */
  hunger?: string;
  /** Multiplies the number of its minions. */
  retinue?: number;
}

export interface Horror {
  rank: number;
  name: Text;
  /** What it feeds on, as it reads within a sentence. */
  hunger: Text;
  lines: Record<HorrorLine, Text>;
  creature: Creature;
  minion: Creature;
  minionCount: number;
  /** For the `kept` of the next recipe. All but the clue rest on the hunger, and keep it. */
  keep(locks: readonly HorrorLock[]): Kept;
}

const GIFT_SLOTS = ['gift', 'gift2', 'gift3'];
const SLOTS: Partial<Record<HorrorLock, string[]>> = {
  look: ['form'],
  minions: ['minion'],
  powers: GIFT_SLOTS,
};
const UNMET = { themes: [], habitats: [] } satisfies Partial<Creature>;

function powersOf(draw: Draw, rank: number): FeatInput[] {
  const name = draw.text('hunger.power');
  const own = {
    id: fold(name.en).replace(/\W+/g, '_'),
    name,
    text: draw.text('hunger.deed'),
    ...ASSAULTS[draw.row('hunger', HUNGERS).data!](rank),
  };
  const gifts = [...GIFT_SLOTS.slice(0, figuresOfRank(rank).gifts), 'leash'].map((slot) => {
    const { id, workings } = draw.row(slot, slot === 'leash' ? LEASHES : HORROR_GIFTS).data!;
    return { id, name: draw.text(slot), text: draw.text(`${slot}.deed`), ...workings };
  });
  return [
    own,
    ...gifts,
    { id: 'mark', name: horrorLineNames.mark, text: draw.text('mark'), ...MARKS },
    astralFlesh(rank),
  ];
}

function minionOf(draw: Draw, rank: number, retinue: number): Creature {
  const breed = draw.row('minion', MINIONS).data!;
  const minions = Math.max(1, Math.round(figuresOfRank(rank).minions * retinue));
  return {
    ...UNMET,
    ...minionFigures(rank, breed, draw.text('minion.blow')),
    id: 'minion',
    kind: 'construct',
    name: draw.text('minion'),
    summary: draw.text('minion.look'),
    tactics: horrorWords.minionTactics[breed],
    band: [minions, minions],
  };
}

export function drawHorror({ rank: wanted, hunger: food, retinue = 1, ...options }: HorrorRecipe): Horror {
  const draw = new Draw(HORROR_BOOK, options);
  const rank = wanted ?? draw.dice('rank').roll(HIGHEST_RANK);
  // First, since its family decides which rows of the other tables fit.
  if (food) draw.row('hunger', { ...HUNGERS, rows: HUNGERS.rows.filter(({ text }) => text.en === food) });
  const hunger = draw.phrase('hunger');
  const name = draw.text('name');
  const minion = minionOf(draw, rank, retinue);
  const [minionCount] = minion.band;
  const lines = {
    look: draw.text('form'),
    feeds: draw.text('feeds'),
    signs: draw.text('signs'),
    mark: draw.text('mark'),
    weakness: draw.text('weakness'),
    clue: draw.text('clue'),
    tactics: draw.text('tactics'),
    minions: joined([minion.name, ` ×${minionCount}. `, minion.summary], ''),
  };
  const figures = horrorFigures(rank, draw.row('form', FORMS).data!, draw.text('form.blow'));
  const creature: Creature = {
    ...UNMET,
    ...figures,
    id: 'horror',
    kind: 'horror',
    name,
    summary: verbatim(''),
    tactics: lines.tactics,
    band: [1, 1],
    wildCard: true,
    abilities: [...figures.abilities, has('weakness', undefined, lines.weakness)],
    feats: powersOf(draw, rank),
  };
  const keep: Horror['keep'] = (locks) => draw.keep(locks.flatMap((lock) => SLOTS[lock] ?? lock));
  return { rank, name, hunger, lines, creature, minion, minionCount, keep };
}

type Newcomer = Omit<Profile, 'id'>;

/** As ordinary characters. Players may be shown a name and a look, so all else goes where they never read. */
export function horrorProfiles(horror: Horror, language: Language): { horror: Newcomer; minion: Newcomer } {
  const { lines, rank, name } = horror;
  const master = creatureProfile(horror.creature, language);
  const minion = creatureProfile(horror.minion, language);
  const notes = (['signs', 'mark', 'minions'] as const).map(
    (line) => `**${horrorLineNames[line][language]}.** ${lines[line][language]}`,
  );
  return {
    horror: {
      ...master,
      role: 'npc',
      tags: [horrorWords.ofRank(rank)[language]],
      notes: notes.join('\n\n'),
      persona: {
        ...master.persona,
        look: lines.look,
        motive: lines.feeds,
        secret: joined([lines.weakness, lines.clue], ' '),
      },
    },
    minion: {
      ...minion,
      notes: horrorWords.serves(name)[language],
      persona: { ...minion.persona, look: horror.minion.summary },
    },
  };
}

/** The Horror and its minions, as an encounter takes them; the campaign keeps both. */
export function horrorRecruits(
  horror: Horror,
  language: Language,
): { profile: Newcomer; count: number; kept: true }[] {
  const profiles = horrorProfiles(horror, language);
  return [
    { profile: profiles.horror, count: 1, kept: true },
    { profile: profiles.minion, count: horror.minionCount, kept: true },
  ];
}
