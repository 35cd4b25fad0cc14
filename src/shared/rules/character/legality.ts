import { isOnList, type Rulebook } from '@shared/rules/content/rulebook';
import { ATTRIBUTES, rankOfCircle } from '@shared/rules/content/traits';
import { traitNames } from '@shared/rules/content/words';
import { stepOf } from '@shared/rules/dice/die';
import type { Text } from '@shared/text/text';
import { CREATION, replay, stepsLeft, type Chapter } from './account';
import type { Requirement } from './conditions';
import {
  circleOf,
  holds,
  isMagician,
  openingHoldings,
  racialHindrances,
  rankAt,
  type Holdings,
} from './holdings';
import { advanceLabel, needLabel } from './labels';
import type { Advance, Ledger } from './ledger-schema';
import type { Profile } from './schema';
import type { Missing, Sheet } from './sheet';
import { possessionName } from './sources';
import { remarkWords } from './words';

/** The steps of creation, in the rulebook's order, and what comes after them. */
export type CreationStep = 'race' | 'traits' | 'discipline' | 'edges' | 'gear' | 'history' | 'advancement';

/** A `fault` breaks a rule; a `todo` is something left to choose. Neither stops anything. */
export interface Remark {
  code: string;
  level: 'fault' | 'todo';
  step: CreationStep;
  text: Text;
}

type Reviewed = Pick<Profile, 'build' | 'wildCard' | 'spells' | 'possessions' | 'silver'>;

const fault = (code: string, step: CreationStep, text: Text): Remark => ({
  code,
  level: 'fault',
  step,
  text,
});
const todo = (code: string, step: CreationStep, text: Text): Remark => ({ code, level: 'todo', step, text });

const STEP_OF: Record<Advance['what'], CreationStep> = {
  attribute: 'traits',
  skill: 'traits',
  knowledge: 'traits',
  discipline: 'discipline',
  talent: 'edges',
  edge: 'edges',
};

/** Where an entry that has left the rules is replaced, unless it was bought. */
const STEP_OF_ENTRY: Partial<Record<Missing['section'], CreationStep>> = {
  races: 'race',
  disciplines: 'discipline',
  spells: 'discipline',
  hindrances: 'edges',
  gear: 'gear',
};

export function needsTraining({ build }: Pick<Profile, 'build'>): boolean {
  return build.kind === 'ledger' && rankAt(build, circleOf(build)) < rankOfCircle(circleOf(build));
}

function* creationRemarks(ledger: Ledger, rulebook: Rulebook): Generator<Remark> {
  const race = rulebook.races.get(ledger.race);
  if (race?.kinds.length && !holds(race.kinds, ledger.raceKind ?? ''))
    yield todo('race_kind', 'race', remarkWords.raceKind(race.kinds.map(({ name }) => name)));
  const { attributes } = openingHoldings(ledger, rulebook);
  for (const attribute of ATTRIBUTES) {
    const cap = race?.caps[attribute] ?? (ledger.opening ? Infinity : 12);
    if (stepOf(attributes[attribute]) > cap / 2 - 1)
      yield fault('cap', 'traits', remarkWords.aboveCap(traitNames[attribute], cap));
  }
  if (ledger.opening) return;
  const steps = stepsLeft(ledger, rulebook);
  if (steps < 0) yield fault('steps', 'traits', remarkWords.tooManySteps(-steps));
  if (steps > 0) yield todo('steps', 'traits', remarkWords.stepsLeft(steps));
  const knowledges = CREATION.knowledges - ledger.knowledges.filter(Boolean).length;
  if (knowledges < 0) yield fault('knowledges', 'traits', remarkWords.tooManyKnowledges);
  if (knowledges > 0) yield todo('knowledges', 'traits', remarkWords.knowledgesLeft(knowledges));
  if (ledger.discipline === null && !ledger.swap)
    yield todo('discipline', 'discipline', remarkWords.noDiscipline);
}

function* hindranceRemarks(ledger: Ledger, rulebook: Rulebook): Generator<Remark> {
  const seen = racialHindrances(rulebook.races.get(ledger.race), ledger.raceKind);
  for (const hindrance of ledger.hindrances) {
    const entry = rulebook.hindrances.get(hindrance.id);
    if (!entry) continue;
    if (holds(seen, hindrance.id))
      yield fault('hindrance_twice', 'edges', remarkWords.hindranceTwice(entry.name));
    else if (!entry.severities[hindrance.severity])
      yield fault('severity', 'edges', remarkWords.severity(entry.name));
    seen.push(hindrance);
  }
}

function* purchaseRemarks(ledger: Ledger, chapters: Chapter[], rulebook: Rulebook): Generator<Remark> {
  const stepFor = (advance: Advance, circle: number): CreationStep =>
    circle === chapters[0]!.circle ? STEP_OF[advance.what] : 'advancement';
  const lacks = (advance: Advance, circle: number, need: Requirement): Remark =>
    fault(
      need.code,
      stepFor(advance, circle),
      remarkWords.unmet(advanceLabel(advance, rulebook), needLabel(need, rulebook), circle),
    );
  let overspent = false;
  for (const { circle, lines, unmet, points } of chapters) {
    for (const { advance, conditions } of unmet)
      for (const need of conditions) yield lacks(advance, circle, need);
    for (const { purchase, unmet: needs } of lines) {
      for (const need of needs) yield lacks(purchase.advance, circle, need);
      if (purchase.circle > circle)
        yield fault(
          'early',
          'advancement',
          remarkWords.early(advanceLabel(purchase.advance, rulebook), purchase.circle),
        );
    }
    if (points.any < 0 && !overspent)
      yield fault(
        'overspent',
        circle === 1 ? 'traits' : 'advancement',
        remarkWords.overspent(-points.any, circle),
      );
    overspent = points.any < 0;
  }
  const { skills, notAttributes, any } = chapters.at(-1)!.points;
  const left = skills + notAttributes + Math.max(0, any);
  if (left > 0)
    yield todo(
      'points',
      circleOf(ledger) > 1 || ledger.opening ? 'advancement' : skills > 0 ? 'traits' : 'edges',
      left === skills ? remarkWords.skillPointsLeft(left) : remarkWords.pointsLeft(left),
    );
  if (needsTraining({ build: ledger })) yield todo('training', 'advancement', remarkWords.training);
}

function* magicRemarks(spells: readonly string[], held: Holdings, rulebook: Rulebook): Generator<Remark> {
  if (!isMagician(held)) {
    if (spells.length > 0) yield fault('no_arcane', 'discipline', remarkWords.noArcane);
    return;
  }
  if (!held.skills.spellcasting) yield todo('spellcasting', 'traits', remarkWords.noSpellcasting);
  if (spells.length < CREATION.spells)
    yield todo('spells', 'discipline', remarkWords.spellsLeft(CREATION.spells - spells.length));
  for (const id of spells) {
    const spell = rulebook.spells.get(id);
    if (spell && !isOnList(spell, held.disciplines, rulebook))
      yield fault('foreign_spell', 'discipline', remarkWords.foreignSpell(spell.name));
  }
}

function* gearRemarks(profile: Reviewed, race: string, rulebook: Rulebook): Generator<Remark> {
  if (profile.silver < 0) yield fault('debt', 'gear', remarkWords.debt(-profile.silver));
  if (!rulebook.races.get(race)?.livingArmorOnly) return;
  for (const possession of profile.possessions) {
    const gear = rulebook.gear.get(possession.gear ?? '');
    if (possession.equipped && gear?.armor && !gear.armor.living)
      yield fault('living_armor', 'gear', remarkWords.livingArmor(possessionName(possession, gear)));
  }
}

/** Everything that is against the rules or unfinished in a character. A stat block answers to no budget. */
export function review(profile: Reviewed, sheet: Pick<Sheet, 'missing'>, rulebook: Rulebook): Remark[] {
  const ledger = profile.build;
  const bought = ledger.kind === 'ledger' ? 'advancement' : 'edges';
  const missing = sheet.missing.map(({ section }) =>
    fault('missing', STEP_OF_ENTRY[section] ?? bought, remarkWords.missing(section)),
  );
  if (ledger.kind !== 'ledger') return missing;
  const { account, chapters } = replay(ledger, profile.wildCard, rulebook);
  return [
    ...missing,
    ...creationRemarks(ledger, rulebook),
    ...hindranceRemarks(ledger, rulebook),
    ...purchaseRemarks(ledger, chapters, rulebook),
    ...magicRemarks(profile.spells, account.held, rulebook),
    ...gearRemarks(profile, ledger.race, rulebook),
  ].sort((first, second) => Number(second.level === 'fault') - Number(first.level === 'fault'));
}
