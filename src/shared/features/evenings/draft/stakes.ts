import { sheetOf } from '@shared/document/play/sheets';
import { SECRET_MARK } from '@shared/document/prose/secrets';
import { rulebookOf } from '@shared/document/rulebook';
import { characterSchema, type Campaign, type Character } from '@shared/document/schema';
import { teachersFor } from '@shared/features/characters/advancement';
import { isDead } from '@shared/features/characters/death';
import { openLeads } from '@shared/features/treasures/treasures';
import { draftId } from '@shared/features/world/keeping';
import { needsTraining } from '@shared/rules/character/legality';
import { drawSeed } from '@shared/rules/dice/dice';
import { pick, shuffled } from '@shared/rules/dice/draw';
import { verbatim } from '@shared/text/text';
import type { Shape } from '@shared/tools/generate/evening/shape';
import { STAKES } from '@shared/tools/generate/evening/stakes';
import type { Names } from '@shared/tools/generate/evening/story';
import type { Role } from '@shared/tools/generate/evening/words';
import { Draw, stream } from '@shared/tools/generate/kit/draw';
import type { Phrase } from '@shared/tools/generate/kit/grammar';
import type { Row, Table } from '@shared/tools/generate/kit/table';
import { generateNpc, HIGHEST_DRAWN_CIRCLE } from '@shared/tools/generate/npc';
import { friendlyFolkOf, heroesTiedTo, linkTo, namesTaken, phraseOf } from './cast';
import { AlreadyTold } from './told';
import { livingHeroes, openPlots, type EveningWish } from './wishes';

const NEW_TEACHER = draftId('character', 9);
/** So many game sessions pass before a stake is worded the same way again, if another can be. */
const FRESH_AFTER = 9;
const { rows: WRITTEN } = STAKES.sourceOf('stake') as Table;

/** Something of the campaign that an evening can grow from. */
interface Root {
  tag: string;
  /** What the GM would name to ask for it. */
  id?: string;
  hero?: Character;
  subject?: Phrase;
  /** The campaign's own words, which the payoff ends on. */
  quoted?: string;
  /** Somebody whom the heroes meet for it. */
  meets?: Character;
}

export interface HeroStake {
  why: string;
  payoff: string;
  meets: Character | undefined;
}

/** The GM's words, fit to stand on one line and within a secret. */
export function quotable(words: string): string {
  return words.replaceAll(SECRET_MARK, '').replace(/%$/, '% ').replace(/\s+/g, ' ');
}

function teacherRoots(campaign: Campaign, cast: readonly Character[], seed: number): Root[] {
  return livingHeroes(campaign)
    .filter(needsTraining)
    .flatMap((hero) => {
      const sheet = sheetOf(campaign, hero.id);
      const rulebook = rulebookOf(campaign);
      const discipline = sheet.disciplines.find((id) => rulebook.disciplines.has(id));
      const circle = Math.min(HIGHEST_DRAWN_CIRCLE, sheet.circle + 4);
      const free = friendlyFolkOf(campaign).filter((one) => !cast.includes(one));
      const known = teachersFor(campaign.characters, sheet).find((one) => free.includes(one));
      if (!known && !discipline) return [];
      const meets =
        known ??
        characterSchema.parse({
          ...generateNpc({ seed, discipline, circle, wildCard: true }, rulebook, namesTaken(campaign)),
          id: NEW_TEACHER,
        });
      return { tag: 'teacher', hero, subject: phraseOf(meets), meets };
    });
}

/** One list for each kind of root. */
function rootsOf(campaign: Campaign, wish: EveningWish, cast: readonly Character[], seed: number): Root[][] {
  const heroes = livingHeroes(campaign);
  const slain = new Set(Object.values(campaign.characters).flatMap((one) => (isDead(one) ? one.name : [])));
  return [
    openLeads(campaign).map(({ treasure, next, step }) => ({
      tag: next === 'deed' ? 'deed' : 'answer',
      id: treasure.id,
      subject: verbatim(linkTo(treasure)),
      quoted: next === 'deed' ? step.deed!.text : `${step.question} ${step.answer}`,
    })),
    openPlots(campaign).map((plot) => ({ tag: 'plot', id: plot.id, subject: verbatim(linkTo(plot)) })),
    heroes
      .filter(({ magic }) => magic.marks.some(({ horror }) => !slain.has(horror)))
      .map((hero) => ({ tag: 'mark', hero })),
    heroes.flatMap((hero) => sheetOf(campaign, hero.id).hindrances.map(({ id }) => ({ tag: id, hero }))),
    teacherRoots(campaign, cast, seed),
    friendlyFolkOf(campaign).flatMap((one) => {
      const quoted = one.persona.secret[wish.language];
      return quoted && !cast.includes(one)
        ? { tag: 'secret', subject: phraseOf(one), quoted, meets: one }
        : [];
    }),
  ];
}

/** The lead that the GM asked for comes first, then a hero's tie to the villain, then what has not been told lately. No two are of one kind. */
export function stakesFor(
  campaign: Campaign,
  wish: EveningWish,
  seed: number,
  { cast, names, shape }: { cast: Record<Role, Character>; names: Names; shape: Shape },
): HeroStake[] {
  const dice = stream(seed, 'stakes');
  const tied = heroesTiedTo(campaign, cast.villain);
  const tags = [...(shape.outline.cutOff ? ['cutOff'] : []), ...(tied.length > 0 ? ['tied'] : [])];
  const told = new AlreadyTold(campaign);
  const rowsFor = ({ tag }: Root): Row[] =>
    WRITTEN.filter(({ needs, bars }) => needs[0]!.includes(tag) && !bars.some((one) => tags.includes(one)));
  const isFresh = (root: Root): boolean => rowsFor(root).some(({ text }) => told.ageOf(text) > FRESH_AFTER);
  const urgency = (root: Root): number =>
    root.id === wish.lead ? 3 : root.tag === 'tie' ? 2 : Number(isFresh(root));
  const ties = tied.map((hero): Root => ({ tag: 'tie', hero }));
  return shuffled(dice, [ties, ...rootsOf(campaign, wish, Object.values(cast), seed)])
    .map((kind) => kind.filter((root) => rowsFor(root).length > 0))
    .filter(({ length }) => length > 0)
    .map((kind) => {
      const most = Math.max(...kind.map(urgency));
      return pick(
        dice,
        kind.filter((root) => urgency(root) === most),
      );
    })
    .toSorted((one, other) => urgency(other) - urgency(one))
    .filter((root, index) => index < (wish.length === 'short' ? 1 : 2) || root.tag === 'tie')
    .map((root) => {
      const { tag, hero, subject, quoted, meets } = root;
      const given = { ...names, subject, self: hero && phraseOf(hero) };
      const draw = new Draw(STAKES, { seed: drawSeed(dice), tags: [tag, ...tags], given });
      draw.row('stake', told.stalest(rowsFor(root)));
      const payoff = [draw.text('stake.payoff')[wish.language], quotable(quoted ?? '')].join(' ').trim();
      return { why: draw.text('stake')[wish.language], payoff, meets };
    });
}
