import type { CommandContext } from '@shared/document/command';
import type { Campaign, Character } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { dateRaises } from '@shared/rules/character/account';
import {
  circleOf,
  circleOfBuild,
  disciplinesOf,
  rankAt,
  xpForCircle,
} from '@shared/rules/character/holdings';
import { MAX_CIRCLE, type Ledger } from '@shared/rules/character/ledger-schema';
import { needsTraining } from '@shared/rules/character/legality';
import type { Sheet } from '@shared/rules/character/sheet';
import { DAY } from '@shared/rules/content/units';
import type { Text } from '@shared/text/text';
import { isDead } from './death';
import { characterEvents } from './events';
import { advancementWords } from './words';

export const TRAINING_HOURS = 40;
export const TRAINING_DAY_HOURS = 8;
/** What a night with a ghost master counts for: a house value. */
export const GHOST_NIGHT_HOURS = 8;
const TRAINING_SPAN = 30 * DAY;

/** Adds experience, or takes it back. A stat block has none, and is left alone. */
export function awardXp(campaign: Campaign, id: string, xp: number, { record }: CommandContext): void {
  const character = need(campaign, 'character', id);
  const { build, name } = character;
  if (build.kind !== 'ledger' || xp === 0) return;
  const before = circleOf(build);
  build.xp = Math.min(
    xpForCircle(MAX_CIRCLE),
    Math.max(xpForCircle(build.opening?.circle ?? 1), build.xp + xp),
  );
  const circle = circleOf(build);
  if (circle > before)
    record(characterEvents.circle.of({ name, circle, training: needsTraining(character) }));
}

/** Counts hours towards the next Rank, which is reached at forty within a month. */
export function train(
  campaign: Campaign,
  name: string,
  ledger: Ledger,
  hours: number,
  teacher: string | null,
  { record }: CommandContext,
): void {
  const training = (ledger.training ??= { since: campaign.clock.minutes, hours: 0 });
  training.hours += hours;
  if (training.hours < TRAINING_HOURS) return;
  ledger.training = null;
  dateRaises(ledger);
  ledger.trainedRank = Math.min(5, ledger.trainedRank + 1);
  record(
    characterEvents.trained.of({
      name,
      rank: rankAt(ledger, circleOf(ledger)),
      teacher,
    }),
  );
}

/** A teacher is alive, of a higher Circle, and shares a discipline with the pupil. */
export function teachersFor(
  characters: Campaign['characters'],
  pupil: Pick<Sheet, 'circle' | 'disciplines'>,
): Character[] {
  return Object.values(characters).filter(
    (one) =>
      !isDead(one) &&
      circleOfBuild(one.build) > pupil.circle &&
      disciplinesOf(one.build).some((discipline) => pupil.disciplines.includes(discipline)),
  );
}

export function mayCallGhostMaster({ rank }: Pick<Sheet, 'rank'>): boolean {
  return rank > 1;
}

export function trainingDeadline({ build }: Character): number | null {
  return build.kind === 'ledger' && build.training ? build.training.since + TRAINING_SPAN : null;
}

export function passTrainingTime(
  campaign: Campaign,
  _from: number,
  to: number,
  { record }: CommandContext,
): void {
  for (const character of Object.values(undrafted(campaign.characters))) {
    if ((trainingDeadline(character) ?? to) >= to) continue;
    (campaign.characters[character.id]!.build as Ledger).training = null;
    record(characterEvents.lapsed.of({ name: character.name }));
  }
}

export function upcoming(campaign: Campaign): { at: number; text: Text }[] {
  return Object.values(campaign.characters).flatMap((character) => {
    const at = trainingDeadline(character);
    return at === null ? [] : [{ at, text: advancementWords.deadline(character.name) }];
  });
}
