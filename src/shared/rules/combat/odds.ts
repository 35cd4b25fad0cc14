import { acingChance, sumChance } from '@shared/rules/dice/odds';
import { RAISE, type TraitTest } from '@shared/rules/dice/trait';
import type { Fighter } from './context';
import { UNHARMED, woundsFrom, type IncomingBlow } from './damage';

/** The chances that damage at least Shakes, and at least wounds, before any Soak. */
export interface HarmOdds {
  shake: number;
  wound: number;
}

export interface AttackOdds extends HarmOdds {
  hit: number;
  raise: number;
}

export interface DamageRoll extends IncomingBlow {
  dice: readonly number[];
  bonus: number;
  factor: number;
  toughness: number;
}

export function damageOdds(victim: Fighter, damage: DamageRoll, shaken: boolean): HarmOdds {
  const reach = (margin: number): number =>
    sumChance(damage.dice, Math.ceil((damage.toughness + margin) / damage.factor) - damage.bonus);
  const does = (margin: number): number => woundsFrom(victim, damage, margin, shaken);
  if (does(0) === UNHARMED) return { shake: 0, wound: 0 };
  return { shake: reach(0), wound: does(0) > 0 ? reach(0) : does(RAISE) > 0 ? reach(RAISE) : 0 };
}

/** A way to hit: the total that it takes, and the damage that follows. */
export interface HitBand {
  from: number;
  damage: DamageRoll;
}

/** The chance of landing in each band, a miss first, for a die that reaches a number with this chance. */
function spread(reaches: (least: number) => number, bands: readonly HitBand[], modifier: number): number[] {
  const reach = [reaches(1), ...bands.map(({ from }) => reaches(from - modifier)), 0];
  return reach.slice(1).map((next, index) => reach[index]! - next);
}

/** Told the band in which each of one target's dice lands, and the chance of that. */
type Weigh = (landed: readonly number[], share: number) => void;

function eachLanding(spreads: readonly number[][], weigh: Weigh, landed: number[] = [], share = 1): void {
  if (share === 0) return;
  if (landed.length === spreads.length) return weigh(landed, share);
  spreads[landed.length]!.forEach((chance, band) =>
    eachLanding(spreads, weigh, [...landed, band], share * chance),
  );
}

/** When all the dice go to one target, it does not matter which of those in the lowest band the Wild Die replaces. */
function allDice(
  { die, wildDie }: TraitTest,
  count: number,
  bands: readonly HitBand[],
  modifier: number,
  weigh: Weigh,
): void {
  const trait = spread((least) => acingChance(die.faces, least), bands, modifier);
  const wild = wildDie === null ? [1] : spread((least) => acingChance(wildDie, least), bands, modifier);
  eachLanding(Array<number[]>(count).fill(trait), (landed, share) => {
    const lowest = landed.indexOf(Math.min(...landed));
    wild.forEach((chance, band) =>
      weigh(landed.with(lowest, Math.max(band, landed[lowest]!)), share * chance),
    );
  });
}

/** The Wild Die replaces the first of the lowest dice, so each is taken in turn to be that one, at each value. */
function someDice(
  { die, wildDie }: TraitTest,
  count: number,
  own: readonly number[],
  bands: readonly HitBand[],
  modifier: number,
  weigh: Weigh,
): void {
  const reaches = (least: number): number => acingChance(die.faces, least);
  const raising = Math.max(1, bands.at(-1)!.from - modifier);
  for (let value = 1; value < raising; value++) {
    const exactly = reaches(value) - reaches(value + 1);
    const helped = (least: number): number =>
      exactly * (least <= value ? 1 : wildDie === null ? 0 : acingChance(wildDie, least));
    for (let lowest = 0; lowest < count; lowest++) {
      const dice = Array.from({ length: count }, (_, index) =>
        index === lowest
          ? helped
          : (least: number): number => reaches(Math.max(least, value + Number(index < lowest))),
      );
      const others = dice.reduce((share, one, index) => (own.includes(index) ? share : share * one(1)), 1);
      eachLanding(
        own.map((index) => spread(dice[index]!, bands, modifier)),
        weigh,
        [],
        others,
      );
    }
  }
  weigh(
    own.map(() => bands.length),
    reaches(raising) ** count,
  );
}

/**
 * Exact odds of an attack on one target, hit after hit. `own` says which dice go to it, when not all do.
 * Bands are in rising order, and the last is the raise.
 */
export function attackOdds(
  victim: Fighter,
  test: TraitTest,
  count: number,
  bands: readonly HitBand[],
  own?: readonly number[],
): AttackOdds {
  const modifier = test.modifier + test.die.bonus;
  const harm = bands.map(
    ({ damage }) => [damageOdds(victim, damage, false), damageOdds(victim, damage, true)] as const,
  );
  const odds = { hit: 0, raise: 0, shake: 0, wound: 0 };

  const weigh: Weigh = (landed, share) => {
    let untouched = 1;
    let shaken = 0;
    for (const band of landed) {
      if (band === 0) continue;
      const [fresh, again] = harm[band - 1]!;
      const first = victim.condition.shaken ? again : fresh;
      shaken = shaken * (1 - again.wound) + untouched * (first.shake - first.wound);
      untouched *= 1 - first.shake;
    }
    if (landed.some((band) => band > 0)) odds.hit += share;
    if (landed.includes(bands.length)) odds.raise += share;
    odds.shake += share * (1 - untouched);
    odds.wound += share * (1 - untouched - shaken);
  };
  if (own && own.length < count) someDice(test, count, own, bands, modifier, weigh);
  else allDice(test, count, bands, modifier, weigh);

  if (test.wildDie !== null) {
    const onOnes = bands.findLastIndex(({ from }) => 1 + modifier >= from) + 1;
    weigh(Array<number>(own?.length ?? count).fill(onOnes), -1 / (test.die.faces ** count * test.wildDie));
  }
  return odds;
}
