import type { Note } from '@shared/document/journal-schema';
import { sheetOf } from '@shared/document/play/sheets';
import { withNames } from '@shared/document/prose/links';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign, Character } from '@shared/document/schema';
import { sessionsInOrder } from '@shared/features/sessions/sessions';
import { worldOf } from '@shared/features/world/holdings';
import { draftId } from '@shared/features/world/keeping';
import { designFrom } from '@shared/rules/content/treasure';
import { drawSeed } from '@shared/rules/dice/dice';
import { pick, shuffled } from '@shared/rules/dice/draw';
import { treasureSchema, type Treasure } from '@shared/rules/treasure/schema';
import { refuse } from '@shared/text/refusal';
import { LANGUAGES } from '@shared/text/text';
import { MOMENTS } from '@shared/tools/generate/evening/moments';
import { atmosphereOf, type Atmosphere, type Shape } from '@shared/tools/generate/evening/shape';
import { STORY_SHAPES } from '@shared/tools/generate/evening/shapes';
import {
  PARTS,
  tellTale,
  type EveningPart,
  type Seeds,
  type Tale,
} from '@shared/tools/generate/evening/story';
import { ROLES, type Role } from '@shared/tools/generate/evening/words';
import { Draw, stream } from '@shared/tools/generate/kit/draw';
import type { Row, Table } from '@shared/tools/generate/kit/table';
import { generateTreasure, treasureRun } from '@shared/tools/generate/treasure/generate';
import { castFor, partyRank, phraseOf, terrorFor, townFor, townPhrase, type Terror } from './cast';
import { stakesFor, type HeroStake } from './stakes';
import { AlreadyTold } from './told';
import { castable, isHorror, livingHeroes, type EveningWish } from './wishes';
import { draftWords } from './words';

/** So many game sessions pass before a shape comes again, if another can. */
const RECENT = 9;
const SILVER_A_RANK = [60, 150, 350, 800, 2000];
const REROLL_TRIES = 12;
const MOMENT_MEMORY = 200;
const ANYBODY = 'other';
/** A moment that suits anybody is worth as little as one of the hero's own in a scene that has so many already. */
const PLAINNESS = 2;
const { rows: MOMENT_ROWS } = MOMENTS.sourceOf('moment') as Table;
const DISCIPLINES = new Set(MOMENT_ROWS.flatMap(({ needs }) => needs.flat()));
/** A moment would be out of place in the other settings. */
const MOMENT_SLOTS: Partial<Record<Atmosphere, string>> = {
  crowd: 'moment',
  search: 'moment.seek',
  journey: 'moment.seek',
  delve: 'moment.seek',
  chase: 'moment.act',
  fight: 'moment.act',
};

/** An evening before its fights are balanced. */
export interface Outline {
  wish: EveningWish;
  seeds: Seeds;
  shape: Shape;
  tale: Tale;
  town: Note;
  cast: Record<Role, Character>;
  terror: Terror | null;
  stakes: HeroStake[];
  /** For each scene. */
  moments: string[][];
  silver: number;
  treasure: Treasure | null;
}

export function seedsFrom(seed: number): Seeds {
  return Object.fromEntries(PARTS.map((part) => [part, drawSeed(stream(seed, part))])) as Seeds;
}

function shapeFor(campaign: Campaign, { genre, villain }: EveningWish, seed: number): Shape {
  const horror = castable(campaign).some((one) => one.id === villain && isHorror(one));
  const ofGenre = STORY_SHAPES.filter((one) =>
    horror ? one.hasHorror : !genre || one.outline.genre === genre,
  );
  const open = ofGenre.filter(({ outline }) => horror || !villain || !outline.strangers?.includes('villain'));
  const suited = open.length > 0 ? open : ofGenre;
  const recent = sessionsInOrder(campaign).slice(-RECENT);
  const lastUse = ({ outline: { name } }: Shape): number =>
    recent.findLastIndex(({ tags }) => LANGUAGES.some((language) => tags.includes(name[language])));
  const oldest = Math.min(...suited.map(lastUse));
  return pick(
    stream(seed, 'story'),
    suited.filter((one) => lastUse(one) === oldest),
  );
}

/** The heroes are dealt over the scenes. A moment comes again, tonight or later, only when the others have been used. */
function momentsFor(
  campaign: Campaign,
  { language }: EveningWish,
  seed: number,
  { scenes }: Tale,
): string[][] {
  const dice = stream(seed, 'moments');
  const moments = scenes.map((): string[] => []);
  const places = shuffled(dice, [...scenes.keys()]).filter(
    (index) => atmosphereOf(scenes[index]!.beat) in MOMENT_SLOTS,
  );
  const told = new AlreadyTold(campaign);
  for (const hero of livingHeroes(campaign)) {
    const own = sheetOf(campaign, hero.id).disciplines.filter((id) => DISCIPLINES.has(id));
    const pairs = [...own, ANYBODY].flatMap((tag) => places.map((place) => ({ tag, place })));
    const offers = pairs.map(({ tag, place }) => {
      const rows = MOMENT_ROWS.filter(({ needs }) => needs.flat().includes(tag));
      const slot = MOMENT_SLOTS[atmosphereOf(scenes[place]!.beat)]!;
      const field = slot.split('.')[1];
      const stalest = told.stalest(rows, field);
      const [{ text, fields }] = stalest.rows as [Row];
      const age = told.ageOf(field ? fields[field]! : text);
      // A crowded scene is a lesser evil than a moment that the table remembers.
      const load = moments[place]!.length + MOMENT_MEMORY / age + Number(tag === ANYBODY) * PLAINNESS;
      return { tag, place, slot, stalest, load };
    });
    const { tag, place, slot, stalest } = offers.reduce((best, one) => (one.load < best.load ? one : best));
    const draw = new Draw(MOMENTS, { seed: drawSeed(dice), tags: [tag], given: { self: phraseOf(hero) } });
    draw.row('moment', stalest);
    const moment = draw.text(slot)[language];
    told.add(moment);
    moments[place]!.push(moment);
  }
  return moments;
}

function rewardFor(
  campaign: Campaign,
  wish: EveningWish,
  seed: number,
): Pick<Outline, 'silver' | 'treasure'> {
  const rank = partyRank(campaign);
  const dice = stream(seed, 'reward');
  const silver = Math.round((SILVER_A_RANK[rank - 1]! * (7 + dice.roll(6))) / 100) * 10;
  if (wish.length === 'short') return { silver, treasure: null };
  const { template } = generateTreasure(dice, { rank }, rulebookOf(campaign), treasureRun(worldOf(campaign)));
  const design = designFrom(template, wish.language);
  const ranks = design.ranks.map((one, index) => ({ ...one, key: index + 1 }));
  return { silver, treasure: treasureSchema.parse({ ...design, id: draftId('treasure', 0), ranks }) };
}

/** The same campaign, wish and seeds give the same outline. */
export function outlineEvening(campaign: Campaign, wish: EveningWish, seeds: Seeds): Outline {
  if (campaign.game !== 'savage_of_legend') refuse('wrong_game', draftWords.wrongGame);
  const shape = shapeFor(campaign, wish, seeds.story);
  const town = townFor(campaign, wish, seeds.place);
  const cast = castFor(campaign, wish, seeds, shape, town);
  const names = {
    town: townPhrase(town),
    villain: phraseOf(cast.villain),
    patron: phraseOf(cast.patron),
    witness: phraseOf(cast.witness),
  };
  const told = new AlreadyTold(campaign);
  const tale = tellTale(shape, wish.length, seeds, names, (template) => told.ageOf(template));
  return {
    wish,
    seeds,
    shape,
    tale,
    town,
    cast,
    terror: shape.hasHorror ? terrorFor(campaign, wish, shape, seeds.truth) : null,
    stakes: stakesFor(campaign, wish, seeds.stakes, { cast, names, shape }),
    moments: momentsFor(campaign, wish, seeds.stakes, tale),
    ...rewardFor(campaign, wish, seeds.reward),
  };
}

/** What a part's words are made from, which its lock holds too. */
function restsOn(part: EveningPart): EveningPart[] {
  const told: EveningPart[] = ['story', 'truth', 'place', ...ROLES];
  if (part.startsWith('scene')) return [...told, 'stakes'];
  // The story settles people's trades and races, the place who lives there, and each is cast among those left.
  const role = ROLES.findIndex((one) => one === part);
  if (role >= 0) return ['story', 'place', ...ROLES.slice(0, role)];
  if (part === 'stakes') return told.filter((one) => one !== 'truth');
  return part === 'truth' || part === 'hook' ? told : [];
}

export function heldBy(locks: readonly EveningPart[]): Set<EveningPart> {
  return new Set(locks.flatMap((part) => [part, ...restsOn(part)]));
}

function gistOf(outline: Outline, part: EveningPart): unknown {
  const { shape, tale, town, cast, stakes, silver, treasure } = outline;
  const gists: Partial<Record<EveningPart, unknown>> = {
    story: shape.outline.name,
    truth: tale.truth,
    hook: tale.hook,
    place: town.name,
    stakes,
    reward: [silver, treasure?.name],
    ...Object.fromEntries(ROLES.map((role) => [role, cast[role].name])),
    ...Object.fromEntries(tale.scenes.map((scene) => [scene.part, scene.snag])),
  };
  return withNames(JSON.stringify(gists[part] ?? null));
}

/** A new seed for one part, such that it comes out otherwise if it can. */
export function rerolledSeeds(campaign: Campaign, from: Outline, part: EveningPart, seed: number): Seeds {
  let { seeds } = from;
  for (let tries = 0; tries < REROLL_TRIES; tries++) {
    seeds = { ...from.seeds, [part]: seedsFrom(seed + tries)[part] };
    if (gistOf(outlineEvening(campaign, from.wish, seeds), part) !== gistOf(from, part)) break;
  }
  return seeds;
}
