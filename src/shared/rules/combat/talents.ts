import { z } from 'zod';
import { bestFor, traitDie, type Sheet } from '@shared/rules/character/sheet';
import { idSchema } from '@shared/rules/content/fields';
import { amountAt, type Activation } from '@shared/rules/content/modifier';
import { HOUR } from '@shared/rules/content/units';
import { refuse } from '@shared/text/refusal';
import { askRoll, TALENT, TALENT_EFFECT, withdraw } from './ask';
import { retarget } from './attack';
import type { EffectModifier, Ending } from './condition';
import type { Fighter, AcceptedRoll, RulesContext } from './context';
import { addEffect, effectOf, forMinutes, untilTurnOf } from './effects';
import { report } from './events';
import { askFear } from './fear';
import { activationOf, isOut } from './fighter';
import { askNaturalHealing, isDown } from './healing';
import { knockProne } from './health';
import { askLifeCheck } from './incapacitation';
import { spendKarma } from './pools';
import type { DamageSource, Payment, Prompt } from './prompt';
import { rollKind } from './roll-kind';
import { combatRefusals, purposeNames } from './words/combat';

type Talent = Sheet['activations'][number];

const MINUTES = { minute: 1, hour: HOUR, day: 24 * HOUR };

export function rankOf({ sheet }: Fighter): number {
  return Math.max(1, sheet.rank);
}

/** The same list each time, so that the sheet under it is derived once. */
const worked = new WeakMap<Activation, Map<number, EffectModifier[]>>();

function modifiersAt(activation: Activation, rank: number, times: number): EffectModifier[] {
  let known = worked.get(activation);
  if (!known) worked.set(activation, (known = new Map<number, EffectModifier[]>()));
  const key = rank * 100 + times;
  if (!known.has(key))
    known.set(
      key,
      activation.modifiers.map((one) => ({ ...one, value: amountAt(one.value, rank) * times })),
    );
  return known.get(key)!;
}

function endingOf(rules: RulesContext, user: Fighter, { activation }: Talent): Ending {
  if (activation.procedure === 'astral_sight') return forMinutes(rules, traitDie(user.sheet, 'notice').faces);
  if (activation.procedure === 'multishot') return untilTurnOf(user);
  const { unit, amount } = activation.duration;
  if (unit === 'roll') return { on: 'roll' };
  if (unit === 'until_ended') return { on: user.group ? 'fight_end' : 'never' };
  const length = Math.max(1, amountAt(amount, rankOf(user)));
  return unit === 'round' ? untilTurnOf(user, length) : forMinutes(rules, length * MINUTES[unit]);
}

function mountOf(rules: RulesContext, rider: Fighter): Fighter | undefined {
  if (rider.condition.mount) return rules.find(rider.condition.mount);
  return rules.fighters.find(({ bond }) => bond?.master === rider.id && bond.as === 'mount');
}

function bearerOf(
  rules: RulesContext,
  user: Fighter,
  { on }: Activation,
  targets: readonly Fighter[],
): Fighter {
  if (on === 'self') return user;
  const bearer = (on === 'mount' ? mountOf(rules, user) : undefined) ?? targets[0];
  return bearer ?? refuse('no_target', on === 'mount' ? combatRefusals.noMount : combatRefusals.noTarget);
}

function threatens(victim: Fighter, source: DamageSource['kind']): (prompt: Prompt) => boolean {
  return (prompt) =>
    prompt.kind === 'damage' && prompt.victim === victim.id && prompt.source?.kind === source;
}

/** Runs a talent that is a procedure rather than a bonus. False when it leaves an effect too. */
function runProcedure(
  rules: RulesContext,
  user: Fighter,
  { id, name, activation }: Talent,
  targets: readonly Fighter[],
): boolean {
  switch (activation.procedure) {
    case 'fireblood':
      askNaturalHealing(rules, user, 0, name);
      return true;
    case 'fearsome_charge': {
      const data = targets.map((target) => target.id);
      askRoll(
        rules,
        user,
        FEARSOME_CHARGE_ROLL,
        { trait: 'intimidation', title: name, action: true, enough: 1 },
        data,
      );
      return true;
    }
    case 'trap_initiative':
      askRoll(rules, user, TRAP_INITIATIVE_ROLL, {
        trait: 'agility',
        title: name,
        when: ['traps'],
        enough: 1,
      });
      return true;
    case 'emotion_song':
      askRoll(rules, user, EMOTION_SONG_ROLL, { trait: 'spirit', title: name, enough: 1 }, id);
      return true;
    case 'wind_catcher':
      if (!rules.queue.prompts.some(threatens(user, 'fall'))) return false;
      withdraw(rules, threatens(user, 'fall'));
      report(rules, 'glides', user);
      return true;
    case 'dead_fall':
      knockProne(rules, user);
      return false;
    default:
      return false;
  }
}

/** Some talents are paid for and then simply happen, like learning a language. */
function leavesEffect({ id, activation }: Talent): boolean {
  const { modifiers, duration, procedure } = activation;
  return (
    modifiers.length > 0 || duration.unit !== 'roll' || procedure !== undefined || id === 'surprise_strike'
  );
}

/** Pays for a talent, or an Edge used at will, and applies it. `points` counts for those that take up to the Rank. */
export function activate(
  rules: RulesContext,
  user: Fighter,
  id: string,
  points: number,
  targets: readonly Fighter[],
): void {
  const talent = activationOf(user, id) ?? refuse('no_talent', combatRefusals.noTalent(user.name));
  const { name, activation } = talent;
  if (activation.procedure === 'life_check') {
    if (!isDown(user)) refuse('not_down', combatRefusals.notDown(user.name));
    return askLifeCheck(rules, user, null);
  }
  if (activation.procedure === 'fireblood' && isOut(user)) refuse('down', combatRefusals.down(user.name));
  const bearer = bearerOf(rules, user, activation, targets);
  const times = activation.karma === 'up_to_rank' ? Math.min(points, rankOf(user)) : 1;
  const cost = activation.karma === 'up_to_rank' ? times : activation.karma;
  if (activation.oncePerFight && user.group) {
    if (user.condition.used.includes(id)) report(rules, 'used_again', user, 0, name);
    else user.condition.used.push(id);
  }
  const paid = cost > 0 ? Array<Payment>(cost).fill(spendKarma(rules, user, cost)) : [];
  const { cursor } = rules;
  if (runProcedure(rules, user, talent, targets)) {
    // The points go with the roll that they bought, and come back if it is cancelled.
    if (rules.cursor > cursor) rules.queue.prompts[cursor]!.paid.push(...paid);
    return;
  }
  if (!leavesEffect(talent)) return report(rules, 'uses', user, 0, name);
  leaveEffect(rules, user, bearer, talent, times);
}

function leaveEffect(
  rules: RulesContext,
  user: Fighter,
  bearer: Fighter,
  talent: Talent,
  times: number,
): void {
  const { id, name, activation } = talent;
  const modifiers = modifiersAt(activation, rankOf(user), times);
  const ends = endingOf(rules, user, talent);
  addEffect(rules, bearer, TALENT_EFFECT, {
    key: TALENT + id,
    name,
    modifiers,
    ends,
    by: user.id,
    data: times,
  });
  retarget(rules, bearer);
}

export const EMOTION_SONG_ROLL = rollKind({
  purpose: 'emotion_song',
  name: null,
  data: idSchema,
  compulsory: false,
  resolve(rules, { roller, prompt, successes }) {
    const talent = activationOf(roller, prompt.data);
    if (talent && successes > 0) leaveEffect(rules, roller, roller, talent, 1);
  },
});

export const FEARSOME_CHARGE_ROLL = rollKind({
  purpose: 'fearsome_charge',
  name: null,
  data: z.array(idSchema),
  compulsory: false,
  resolve: resolveFearsomeCharge,
});

function resolveFearsomeCharge(rules: RulesContext, { prompt, successes }: AcceptedRoll<string[]>): void {
  if (successes === 0) return;
  for (const id of prompt.data) {
    const foe = rules.find(id);
    if (foe) askFear(rules, foe);
  }
}

export const TRAP_INITIATIVE_ROLL = rollKind({
  purpose: 'trap_initiative',
  name: null,
  data: z.null(),
  compulsory: false,
  resolve: resolveTrapInitiative,
});

function resolveTrapInitiative(rules: RulesContext, { roller, successes }: AcceptedRoll): void {
  if (successes === 0) return;
  withdraw(rules, threatens(roller, 'trap'));
  report(rules, 'evaded', roller);
}

/** Follows a blow that Shook or wounded. */
export function enrage(rules: RulesContext, victim: Fighter): void {
  if (
    activationOf(victim, 'berserk') &&
    !effectOf(victim, 'talent:berserk') &&
    bestFor(victim.sheet.modifiers.helpless) === 0
  )
    askRoll(rules, victim, BERSERK_ROLL, { trait: 'smarts', enough: 1 });
}

export const BERSERK_ROLL = rollKind({
  purpose: 'berserk',
  name: purposeNames.berserk,
  data: z.null(),
  compulsory: true,
  resolve: resolveBerserk,
});

function resolveBerserk(rules: RulesContext, { roller, successes }: AcceptedRoll): void {
  if (successes === 0 && activationOf(roller, 'berserk')) activate(rules, roller, 'berserk', 1, []);
}
