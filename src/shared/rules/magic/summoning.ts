import type { Part, Sheet } from '@shared/rules/character/sheet';
import { askRoll } from '@shared/rules/combat/ask';
import type { Fighter, AcceptedRoll, RulesContext } from '@shared/rules/combat/context';
import { shake } from '@shared/rules/combat/harm';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { Trial } from '@shared/rules/combat/terms';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Settings } from '@shared/rules/content/settings';
import type { Region } from '@shared/rules/content/spell-state';
import { spiritOf, SPIRITS, type SpiritKind } from '@shared/rules/content/spirits';
import { dieAtStep, halfOf, stepOf, writeDie, type Die } from '@shared/rules/dice/die';
import { acingChance, chanceToReach } from '@shared/rules/dice/odds';
import { RAISE, TARGET, type TraitTest } from '@shared/rules/dice/trait';
import { announce } from './events';
import { summoningSchema, type Summoning } from './schema';
import { magicParts, ritualNames, rollTitles, statusWords, summoningPartNames as labels } from './words';
import type { World } from './world';

const RITUALS = { round: -2, minute: 0, hour: 2 };
export const PLACES = { hostile: -2, neutral: 0, favourable: 2 };
export const KNOWN_NAME = 2;
const POWER_ASKED = -2;
export const RITUAL_MINUTES = { round: 0, minute: 1, hour: 60 };

/** A Power is a die, and the table says how it becomes a number. */
export function powerPenalty(power: Die, reading: Settings['summoningPenalty']): number {
  const step = stepOf(power);
  const { faces, bonus } = dieAtStep(step);
  return { steps: step, half: halfOf(power), faces: faces + bonus }[reading];
}

export function isTainted(region: Region): boolean {
  return region === 'tainted' || region === 'corrupt';
}

export function summoningParts(summoning: Summoning, settings: Settings, region: Region): Part[] {
  const { power, knowsName, place, ritual, powers, modifier } = summoning;
  return [
    { label: labels.power(writeDie(power)), value: -powerPenalty(power, settings.summoningPenalty) },
    { label: labels.name, value: knowsName ? KNOWN_NAME : 0 },
    isTainted(region)
      ? { label: labels.region(region), value: PLACES.hostile }
      : { label: labels[place], value: PLACES[place] },
    { label: ritualNames[ritual], value: RITUALS[ritual] },
    { label: labels.powers, value: powers.length * POWER_ASKED },
    { label: magicParts.gm, value: modifier },
  ];
}

/** The kinds that a character's Invocation talents call. */
export function summonableKinds(sheet: Sheet, { disciplines }: Pick<Rulebook, 'disciplines'>): SpiritKind[] {
  const families = sheet.talents
    .filter(({ id }) => id === 'summoning')
    .flatMap(({ choice }) => choice ?? sheet.disciplines.map((id) => disciplines.get(id)?.summons));
  return SPIRITS.filter(({ family }) => families.includes(family)).map(({ id }) => id);
}

export function summoningTrial(rules: RulesContext, world: World, summoning: Summoning): Trial {
  return { trait: 'summoning', action: true, parts: summoningParts(summoning, rules.settings, world.region) };
}

export interface SummoningOdds {
  controlled: number;
  /** Controlled, and owing two services or more. */
  raise: number;
  uncontrolled: number;
  shaken: number;
}

/** A 1 on the skill die decides alone, so success is worked out over its other faces. */
export function summoningOdds(test: TraitTest): SummoningOdds {
  const uncontrolled = 1 / test.die.faces;
  const without1 = (target: number): number => {
    const least = Math.max(2, target - test.modifier - test.die.bonus);
    const own = acingChance(test.die.faces, least);
    return own + (1 - uncontrolled - own) * (test.wildDie === null ? 0 : acingChance(test.wildDie, least));
  };
  return {
    controlled: without1(TARGET),
    raise: without1(TARGET + RAISE),
    uncontrolled,
    shaken: 1 - chanceToReach(test, TARGET),
  };
}

export function askSummoning(
  rules: RulesContext,
  world: World,
  summoner: Fighter,
  summoning: Summoning,
): void {
  const prompt = askRoll(
    rules,
    summoner,
    SUMMONING_ROLL,
    { ...summoningTrial(rules, world, summoning), title: rollTitles.summon(spiritOf(summoning.kind).name) },
    summoning,
  );
  prompt.onOne = statusWords.uncontrolled;
}

export const SUMMONING_ROLL = rollKind({
  purpose: 'magic.summon',
  name: null,
  data: summoningSchema,
  compulsory: false,
  resolve: (rules, outcome, world: World) => concludeSummoning(rules, world, outcome, outcome.prompt.data),
});

export function concludeSummoning(
  rules: RulesContext,
  world: World,
  { roller, roll, successes }: Pick<AcceptedRoll, 'roller' | 'roll' | 'successes'>,
  summoning: Summoning,
): void {
  const controlled = !roll.traitOne;
  const spirit =
    successes > 0 || !controlled ? world.call?.(rules, roller, summoning, controlled) : undefined;
  if (spirit) {
    spirit.condition.services = { summoner: roller.id, owed: controlled ? successes : 0, controlled };
    announce(rules, controlled ? 'summoned' : 'uncontrolled', roller, spirit.name, successes);
  } else announce(rules, 'not_summoned', roller, spiritOf(summoning.kind).name);
  if (successes === 0) shake(rules, roller);
}

/** The spirit goes back whence it came. */
export function dismissSpirit(rules: RulesContext, spirit: Fighter): void {
  spirit.condition.services = null;
  if (spirit.group && spirit.condition.status === 'fit') spirit.condition.status = 'fled';
  announce(rules, 'dismissed', spirit);
}

export function setServices(rules: RulesContext, spirit: Fighter, owed: number): void {
  const { services } = spirit.condition;
  if (!services) return;
  services.owed = owed;
  announce(rules, 'services', spirit, '', owed);
}
