import { z } from 'zod';
import { askRoll } from '@shared/rules/combat/ask';
import type { EffectModifier } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { dealDamage } from '@shared/rules/combat/damage';
import { addEffect } from '@shared/rules/combat/effects';
import { abilityOf } from '@shared/rules/combat/fighter';
import { SWARMED } from '@shared/rules/combat/once-a-round';
import { caughtIn } from '@shared/rules/combat/positions';
import { isRoll, rollKind } from '@shared/rules/combat/roll-kind';
import { centreOfToken } from '@shared/rules/combat/space';
import { STANCES } from '@shared/rules/combat/stances';
import { opponentsOf } from './move-plan';
import { moveNames } from './words';

// The monstrous abilities that go by where a token stands.

const ERUPTION = 2;

/** A burrower that comes up next to a foe may take it by surprise. */
export function offerEruption(rules: RulesContext, burrower: Fighter): void {
  const prey = opponentsOf(rules, burrower).find((foe) => rules.space.adjacent(burrower, foe));
  const isOffered = rules.queue.prompts.some(
    (one) => isRoll(one, ERUPTION_ROLL) && one.roller === burrower.id,
  );
  if (prey && !isOffered)
    askRoll(rules, burrower, ERUPTION_ROLL, { trait: 'stealth', other: prey, price: 'free' });
}

export const ERUPTION_ROLL = rollKind({
  purpose: 'eruption',
  name: moveNames.eruption,
  data: z.null(),
  compulsory: false,
  resolve(rules, { prompt, roller, roll, successes }) {
    const prey = rules.find(prompt.other!);
    if (prey && successes > 0)
      askRoll(rules, prey, TREMOR_ROLL, { trait: 'notice', other: roller, resists: { ...roll } });
  },
});

export const TREMOR_ROLL = rollKind({
  purpose: 'tremor',
  name: moveNames.tremor,
  data: z.null(),
  compulsory: true,
  resolve(rules, { prompt, beaten }) {
    const burrower = rules.find(prompt.other!);
    if (!burrower || beaten === 0) return;
    const value = ERUPTION * Math.min(2, beaten);
    const modifiers: EffectModifier[] = [
      { stat: 'roll', value, when: ['attack'] },
      { stat: 'damage', value },
    ];
    addEffect(rules, burrower, STANCES.upper_hand, {
      key: 'eruption',
      name: moveNames.eruption,
      modifiers,
      ends: { on: 'roll' },
    });
  },
});

/** Once a round, as its turn starts or where its move ends, a swarm deals 2d4 to the other sides under a medium burst. */
export function sting(rules: RulesContext, swarm: Fighter): void {
  const place = rules.space.placeOf(swarm);
  if (!place || !abilityOf(swarm, 'swarm') || swarm.condition.used.includes(SWARMED)) return;
  const victims = caughtIn(rules, 'medium', swarm, [], centreOfToken(place)).filter(
    ({ group }) => group!.side !== swarm.group!.side,
  );
  if (victims.length === 0 || swarm.group!.hidden) return;
  swarm.condition.used.push(SWARMED);
  for (const victim of victims)
    dealDamage(rules, victim, { title: moveNames.swarm, by: swarm, dice: [4, 4] });
}
