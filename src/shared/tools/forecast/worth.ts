import { effectOf } from '@shared/rules/combat/effects';
import { canAct, isActive, isOut } from '@shared/rules/combat/fighter';
import { karmaOf } from '@shared/rules/combat/pools';
import { termsOf, type Trial } from '@shared/rules/combat/terms';
import type { Trait } from '@shared/rules/content/traits';
import type { TraitTest } from '@shared/rules/dice/trait';
import { castingChance } from '@shared/rules/magic/odds';
import { sparePoints } from './answers';
import { successChance } from './appraisal';
import { rangeBandOf, type Battlefield, type Piece, type Strength } from './field';
import type { Weighed } from './scales';

/** What pays off later, or through others, is counted at this share: foes may not oblige. */
const PRUDENCE = 0.7;
/** In wounds: what a Karma point buys on a roll or a Soak. */
const POINT = 0.3;
/** A wound absorbed still Shakes, and might have been Soaked. */
const ABSORBED = 0.4;
/** A further missile at an Extra may find it already down. */
const OVERKILL = 0.6;
/** Threads may be lost to a blow. */
const DISTURBED = 0.8;
/** The rounds that a hindrance is taken to last when its victim may break free, and that a conjured ally stands. */
const HELD_FOR = 2;
const ALLY_STANDS = 3;
/** The rounds before a blow makes a caster let go of a spell. */
const LONGEST_KEPT = 5;
/** What each wound takes from a fighter's harm. */
const WOUND_COST = 0.15;
const BAND_PENALTY = 2;
const HEALING: Trial = { trait: 'vigor', when: ['natural_healing'] };

export interface PowerChoice {
  power: Weighed;
  targets: Piece[];
  band: number;
  weave: boolean;
}

const chances = new Map<number, number>();

function chanceOf(
  { die, modifier }: TraitTest,
  wildDie: number | null,
  more: number,
  penalty: number,
  weavings: number,
): number {
  const total = Math.max(-30, Math.min(30, modifier + die.bonus + more));
  const key = ((((total + 30) * 32 + die.faces) * 16 + (wildDie ?? 0)) * 2 + weavings) * 1024 + penalty;
  let chance = chances.get(key);
  if (chance === undefined) {
    chance = castingChance(
      { die: { faces: die.faces, bonus: 0 }, wildDie, modifier: total },
      penalty,
      weavings,
    );
    chances.set(key, chance);
  }
  return chance;
}

function spareKarma({ fighter }: Piece): number {
  return Math.min(karmaOf(fighter), sparePoints(fighter));
}

/** Whether there is anything to weigh. */
export function mayUsePowers(piece: Piece): boolean {
  const { powers, hasFreePowers } = piece.kind;
  if (powers.length === 0 || (!hasFreePowers && !canAct(piece.fighter))) return false;
  return spareKarma(piece) > 0 || powers.some(({ karma }) => karma === 0);
}

/**
 * Values one fighter's powers at one moment, all in wounds dealt. A fight is a race: a round of harm spared to
 * one's own side is worth a round of its harm to the other.
 */
export class Weighing {
  private readonly field: Battlefield;
  private readonly piece: Piece;
  private readonly ours: Strength;
  private readonly theirs: Strength;
  /** The wounds dealt that one wound spared is worth; fewer in a fight that is as good as won. */
  private readonly rate: number;
  /** The rounds that the fight should still last. */
  private readonly horizon: number;
  private readonly stride: number;
  private trait: Trait | undefined;
  private test: TraitTest | undefined;
  /** The free powers already chosen this turn. */
  private readonly chosen: string[] = [];
  private shortlist: Piece[] | undefined;

  constructor(field: Battlefield, piece: Piece) {
    this.field = field;
    this.piece = piece;
    this.stride = piece.stride;
    const ours = (this.ours = field.strengthOf(piece.allies));
    const theirs = (this.theirs = field.strengthOf(piece.foes));
    const [toWin, toLose] = [theirs.life / ours.harm, ours.life / theirs.harm];
    this.rate = (ours.harm / theirs.harm) * Math.min(1, (2 * toWin) / toLose);
    this.horizon = Math.min(toWin, toLose);
  }

  /** The power that is worth most, if that is more than `least`; either among actions or among what takes none. */
  best(action: boolean, least: number): PowerChoice | null {
    const { kind } = this.piece;
    const spare = spareKarma(this.piece);
    let best: PowerChoice | null = null;
    let most = least;
    for (const power of kind.powers) {
      if (power.action !== action || (power.karma > 0 && power.karma > spare)) continue;
      if (power.onceATurn && this.chosen.includes(power.id)) continue;
      const price = (power.karma && this.priceOf(power, spare)) + this.tollOf(power);
      const { targets, worths } = this.targetsOf(power);
      if (targets.length === 0) continue;
      const first = targets[0]!;
      if (power.also) worths[0]! += this.worthOn(power.also, this.piece);
      if (worths[0]! * Math.max(worths.length, power.does.missiles ?? 1) - price <= most) continue;
      const band = this.bandTo(power, first);
      const now = this.expected(power, first, worths, band, 0);
      const weaves = power.roll === 'spellcasting' && this.penaltyLeft(power) > 0;
      const woven = weaves ? this.expected(power, first, worths, band, 1) / 2 : 0;
      const later = woven * (this.piece.around > 0 ? DISTURBED : 1);
      const worth = Math.max(now, later) - price;
      if (worth <= most) continue;
      most = worth;
      best = { power, targets, band, weave: later > now };
    }
    if (best?.power.onceATurn) this.chosen.push(best.power.id);
    return best;
  }

  /** Points are cheap while there are more than the fight leaves time to spend. Defence is weighed against a Soak. */
  private priceOf({ karma, on }: Weighed, spare: number): number {
    return karma * POINT * Math.min(1, (this.horizon * karma) / spare) * (on === 'foe' ? 1 : this.rate);
  }

  /** Fatigue weighs on what its bearer deals, and on what it Soaks, for the rest of the fight. */
  private tollOf({ fatigue }: Weighed): number {
    return fatigue
      ? fatigue * WOUND_COST * this.horizon * (this.piece.kind.offence + this.rate * POINT) * 2
      : 0;
  }

  private penaltyLeft({ id, penalty }: Weighed): number {
    const { threads } = this.piece.fighter.condition.spells;
    return Math.max(0, penalty - (threads?.spell === id ? threads.woven : 0));
  }

  private expected(power: Weighed, first: Piece, worths: number[], band: number, weavings: number): number {
    const { field, piece } = this;
    const { roll, does } = power;
    let sum = 0;
    for (const worth of worths) sum += worth;
    if (!roll) return sum;
    if (roll !== this.trait)
      this.test = termsOf(field.rules, piece.fighter, { trait: (this.trait = roll) }, false).test;
    const test = power.die ? { ...this.test!, die: power.die } : this.test!;
    const more = field.scales.yieldOf(piece.kind, power, first.kind).aim - band * BAND_PENALTY;
    const penalty = this.penaltyLeft(power);
    const chance = chanceOf(test, test.wildDie, more, penalty, weavings);
    if (!does.missiles || does.missiles === 1) return sum * chance;
    // The Wild Die stands beside one missile only.
    const again =
      (does.missiles - worths.length) * worths[0]! * (first.fighter.sheet.wildCard ? 1 : OVERKILL);
    const alone = chanceOf(test, null, more, penalty, weavings);
    return worths[0]! * chance + (sum - worths[0]! + again) * alone;
  }

  private bandTo({ ranges, on }: Weighed, target: Piece): number {
    if (on === 'self' || on === 'mount') return 0;
    return rangeBandOf(ranges, this.field.gap(this.piece, target) - this.stride);
  }

  private candidates({ on }: Weighed): readonly Piece[] {
    const { piece } = this;
    if (on === 'foe') return (this.shortlist ??= this.field.shortlist(piece, piece.kind.mostTargets));
    if (on === 'friend') return piece.allies;
    return on === 'self' ? [piece] : piece.mount ? [piece.mount] : [];
  }

  /** Those on whom it is worth most, the best first. */
  private targetsOf(power: Weighed): { targets: Piece[]; worths: number[] } {
    const { field, piece } = this;
    const targets: Piece[] = [];
    const worths: number[] = [];
    for (const target of this.candidates(power)) {
      if (power.on !== 'foe' && !isActive(field.rules, target.fighter)) continue;
      const worth = power.does.ally ? this.allyWorth(power) : this.worthOn(power, target);
      if (worth <= (worths.length < power.targets ? 0 : worths[power.targets - 1]!)) continue;
      if (this.bandTo(power, target) < 0 || !power.allows(piece.fighter, target.fighter)) continue;
      let place = Math.min(worths.length, power.targets - 1);
      for (; place > 0 && worths[place - 1]! < worth; place--) {
        worths[place] = worths[place - 1]!;
        targets[place] = targets[place - 1]!;
      }
      worths[place] = worth;
      targets[place] = target;
    }
    return { targets, worths };
  }

  /** One creature of each spell at a time. It strikes, and draws blows. */
  private allyWorth(power: Weighed): number {
    const { field, piece, theirs } = this;
    const present = piece.conjured.get(power.id);
    if (present && !isOut(present.fighter)) return 0;
    const { offence } = field.scales.creatureOf(piece.home, power);
    const rounds = Math.min(ALLY_STANDS, power.rounds, this.horizon - 1);
    return PRUDENCE * rounds * (offence + (offence > 0 ? (this.rate * theirs.harm) / theirs.count / 2 : 0));
  }

  private worthOn(power: Weighed, target: Piece): number {
    const given = this.field.scales.yieldOf(this.piece.kind, power, target.kind);
    const harm = target.fighter.condition.shaken ? given.harmIfShaken : given.harm;
    const { stun, healed, absorbed, gain, guard, pins } = given;
    if (stun + healed + absorbed + pins === 0 && gain === 0 && guard === 0) return harm;
    const { piece, rate, ours, theirs } = this;
    const { fighter, kind, around } = target;
    const { shaken, wounds } = fighter.condition;
    const left = Math.max(0, this.horizon - (power.action ? 1 : 0));
    const fresh = !effectOf(fighter, power.key);
    if (power.on !== 'foe') {
      const kept = power.does.upkeep && !piece.kind.casts;
      const rounds = fresh ? Math.min(kept ? LONGEST_KEPT : given.rounds, left) : 0;
      const attacks =
        around > 0 || (!power.action && given.rounds < LONGEST_KEPT)
          ? around
          : theirs.count / ours.count / (kind.keepsBack ? 2 : 1);
      const spared =
        guard * attacks * rounds +
        (fresh ? ABSORBED * Math.min(absorbed, left * attacks * (theirs.harm / theirs.count)) : 0);
      const cured = wounds > 0 && healed > 0 ? healed * successChance(this.field.rules, fighter, HEALING) : 0;
      const mended = cured * (rate + WOUND_COST * kind.offence * left);
      const shoots = gain > 0 && kind.keepsBack && !kind.casts;
      const gains = shoots ? Math.min(rounds, this.field.roundsToShoot(target)) : rounds;
      return PRUDENCE * (gain * gains + spared * rate + mended);
    }
    // A foe falls, on average, halfway through its side's defeat.
    const stands = (left * (theirs.count + 1)) / (2 * theirs.count);
    const rounds = fresh ? Math.min(power.does.escape ? HELD_FOR : Infinity, given.rounds, stands) : 0;
    const others = around - Number(piece.facing === target && given.rounds <= 1);
    const stuck = !kind.keepsBack && !target.facing && around === 0 && piece.kind.keepsBack ? pins : 0;
    const spared = (shaken ? 0 : stun * kind.offence) + Math.max(-gain, stuck * kind.offence) * rounds;
    return harm + PRUDENCE * (spared * rate - guard * others * rounds);
  }
}
