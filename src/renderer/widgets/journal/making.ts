import { rulebookOf } from '@shared/document/rulebook';
import { occupationLabel } from '@shared/rules/character/labels';
import { spiritOf } from '@shared/rules/content/spirits';
import { designFrom } from '@shared/rules/content/treasure';
import { rankName, sheetTerms } from '@shared/rules/content/words';
import { seededDice } from '@shared/rules/dice/dice';
import { writeDie } from '@shared/rules/dice/die';
import type { CommandInput } from '@shared/runtime/registry';
import { joined, type Text } from '@shared/text/text';
import { ruleWords } from '@shared/tools/reference/words';
import type { Intent } from '@shared/views/search/intents';
import type { NpcIntent, NpcWish } from '@shared/views/search/npc-intent';
import { intentWords } from '@shared/views/search/words';
import { app, freshSeed, run } from '@renderer/state';
import { language, toast } from '@renderer/ui';
import { makingWords as words } from './words';

type Of<Kind extends Intent['kind']> = Extract<Intent, { kind: Kind }>;

/** Something that a generator is about to make. `run` adds it to the campaign, and gives its id. */
export interface Making {
  label: Text;
  hint: Text;
  run: () => Promise<string | undefined>;
}

/** What was understood, so that a misread word shows before anything is made. */
function understood(parts: (Text | string | undefined | false | 0)[]): Text {
  const given = parts.flatMap((part) => part || []);
  return given.length > 0 ? joined([...given, words.restDrawn], ' · ') : words.allDrawn;
}

function npcParts(wish: NpcWish): Text {
  const {
    race = '',
    discipline = '',
    occupation = null,
    passion = null,
    circle,
    wildCard,
    gender,
    name,
  } = wish;
  const { races, disciplines } = rulebookOf(app.campaign);
  return understood([
    races.get(race)?.name,
    disciplines.get(discipline)?.name,
    ...occupationLabel({ occupation, passion, gender: gender ?? null }),
    circle && ruleWords.circle(circle),
    wildCard !== undefined && (wildCard ? sheetTerms.wildCard : sheetTerms.extra),
    gender && (gender === 'female' ? intentWords.woman : intentWords.man),
    name && words.named(name),
  ]);
}

export async function drawNpcs({
  count,
  wish,
  hero,
}: NpcIntent): Promise<CommandInput<'people.add'>['people']> {
  const [{ drawBand }, { equipped }, { linkedWorldOf }] = await Promise.all([
    import('@shared/tools/generate/npc/band'),
    import('@shared/tools/generate/npc/belongings'),
    import('@shared/features/world/linked'),
  ]);
  const rulebook = rulebookOf(app.campaign);
  const recipe = { ...wish, ...(hero && { wildCard: true }) };
  const band = drawBand(
    { ...recipe, seed: freshSeed() },
    recipe,
    count,
    rulebook,
    linkedWorldOf(app.campaign),
  );
  const people = equipped(band, rulebook, language());
  // A hero's treasures are found in play.
  return hero
    ? people.map(({ character, mount }) => ({ character: { ...character, role: 'hero' }, mount }))
    : people;
}

export function makingNpcs(intent: NpcIntent): Making {
  const { count, wish, hero } = intent;
  return {
    label: (hero ? words.heroes : words.npcs)(count),
    hint: npcParts(wish),
    async run() {
      const people = await drawNpcs(intent);
      const ids = await run('people.add', { people });
      if (ids && count > 1) toast(words.added(people.map(({ character }) => character.name).join(', ')));
      return ids?.[0];
    },
  };
}

export function makingSpirit({ wish }: Of<'spirit'>): Making {
  return {
    label: words.spirit,
    hint: understood([wish.kind && spiritOf(wish.kind).name, wish.power && writeDie(wish.power)]),
    async run() {
      const [{ drawSpirit, spiritCharacter }, { withGifts }, { Seen }, { worldOf }] = await Promise.all([
        import('@shared/tools/generate/spirit'),
        import('@shared/tools/generate/spirit/gifts'),
        import('@shared/tools/generate/kit/seen'),
        import('@shared/features/world/holdings'),
      ]);
      const draft = drawSpirit(freshSeed(), wish, { seen: new Seen(worldOf(app.campaign)) });
      const spirit = spiritCharacter(withGifts(draft, rulebookOf(app.campaign)));
      return (await run('character.add', { characters: [spirit] }))?.[0];
    },
  };
}

export async function drawTreasure(rank?: number): Promise<CommandInput<'treasure.create'>['design']> {
  const [{ generateTreasure, treasureRun }, { worldOf }] = await Promise.all([
    import('@shared/tools/generate/treasure/generate'),
    import('@shared/features/world/holdings'),
  ]);
  const seen = treasureRun(worldOf(app.campaign));
  const { template } = generateTreasure(seededDice(freshSeed()), { rank }, rulebookOf(app.campaign), seen);
  return designFrom(template, language());
}

export function makingTreasure({ rank }: Of<'treasure'>): Making {
  return {
    label: words.treasure,
    hint: understood([rank && rankName(rank)]),
    run: async () => run('treasure.create', { design: await drawTreasure(rank) }),
  };
}
