import { bestFor } from '@shared/rules/character/sheet';
import type { Chips } from '@shared/rules/combat/chips';
import { activationOf, canAct, isActive, isOut } from '@shared/rules/combat/fighter';
import { CHARGE_SQUARES } from '@shared/rules/combat/positions';
import { rankOf } from '@shared/rules/combat/talents';
import { answerAsPlayer, sparePoints } from './answers';
import { rangeBandOf, MOST_AROUND, type Battlefield, type Piece } from './field';
import type { Moves } from './moves';
import { harmOn, type Assault } from './weapons';

/** A turn spent closing in on a foe two moves away, beside one spent striking. */
const CLOSING = 0.3;
/** Whoever keeps back needs a good reason to step into a melee. */
const RELUCTANCE = 0.7;
const LAST_RESORT = 0.02;
const MOST_EXTRA_SHOTS = 2;

/** By the number of allies who gang up. */
const GANGS = Array.from({ length: MOST_AROUND }, (_, gangUp): Chips => ({ gangUp }));
const CHARGES = GANGS.map((gang): Chips => ({ ...gang, charge: true }));
const ALONE = GANGS[0]!;
const FIRST_STRIKE: Chips = { gangUp: 0, freeAttack: true };
const STATIONARY: Chips = { told: ['stationary'] };

/** What a fighter would do with weapons this turn, and the harm to expect. */
export interface ArmedIntent {
  foe: Piece;
  assault: Assault;
  worth: number;
  /** For a sweep, all whom it strikes. */
  swept: Piece[] | null;
  shoots: boolean;
}

/** Chooses and makes weapon attacks, with the movement that they take. */
export class Arms {
  private readonly moves: Moves;
  private readonly field: Battlefield;

  constructor(moves: Moves, field: Battlefield) {
    this.moves = moves;
    this.field = field;
  }

  /** One ordinary attack. */
  strikePlainly(piece: Piece): void {
    const foe = this.field.meleeTarget(piece);
    piece.face(foe);
    if (foe)
      this.deliver(
        piece,
        [foe],
        this.field.scales.pairing(piece.kind, foe.kind).ordinary,
        GANGS[foe.around - 1]!,
      );
  }

  /** Nobody draws a bow with a foe upon them. */
  choose(piece: Piece): ArmedIntent | null {
    if (piece.around > 0) return this.bestBlow(piece);
    const shot = this.bestShot(piece);
    if (shot && shot.worth > this.bestImaginableBlow(piece)) return shot;
    const blow = this.bestBlow(piece);
    return shot && shot.worth > (blow?.worth ?? 0) ? shot : blow;
  }

  private bestImaginableBlow({ kind }: Piece): number {
    return kind.hardest * (kind.keepsBack ? RELUCTANCE : 1);
  }

  carryOut(piece: Piece, intent: ArmedIntent): void {
    if (intent.shoots) this.shoot(piece, intent);
    else this.strike(piece, intent);
  }

  /** Walks as far as a shot or a spell needs, or all the way for whoever means to come to blows. Whether it moved. */
  approach(piece: Piece, foe: Piece, ranges: readonly number[]): boolean {
    const { stride } = piece;
    const gap = this.field.gap(piece, foe);
    const wanted = piece.kind.keepsBack ? (ranges[rangeBandOf(ranges, gap - stride)] ?? 1) : 1;
    const squares = Math.min(stride, gap - wanted);
    if (squares > 0) this.field.move(piece, squares);
    return squares > 0;
  }

  private bestBlow(piece: Piece): ArmedIntent | null {
    const { field } = this;
    const foe = field.meleeTarget(piece);
    if (!foe) return null;
    const { melee, wild, sweep } = field.scales.pairing(piece.kind, foe.kind);
    const assault = wild && piece.around <= 1 ? wild : melee;
    let worth = harmOn(assault, foe.fighter);
    if (sweep && piece.around > 1) {
      const swept = piece.foes.filter((one) => one.facing === piece && !isOut(one.fighter));
      let all = 0;
      for (const one of swept) all += harmOn(field.scales.pairing(piece.kind, one.kind).sweep!, one.fighter);
      if (all > worth) return { foe, assault: sweep, worth: all, swept, shoots: false };
    }
    const { stride } = piece;
    const gap = field.gap(piece, foe);
    if (piece.facing !== foe && gap > stride + 1)
      worth *= (piece.kind.keepsBack ? LAST_RESORT : CLOSING) * Math.min(1, (2 * stride) / gap);
    else if (piece.kind.keepsBack && piece.around === 0) worth *= RELUCTANCE;
    return { foe, assault, worth, swept: null, shoots: false };
  }

  private bestShot(piece: Piece, besides?: readonly Piece[]): ArmedIntent | null {
    const { field } = this;
    const { attacks } = piece.kind.model.sheet;
    if (!piece.kind.shoots) return null;
    const { stride } = piece;
    let best: ArmedIntent | null = null;
    for (const foe of besides ? piece.foes : field.shortlist(piece, 1)) {
      if (!isActive(field.rules, foe.fighter)) continue;
      for (const bands of field.scales.pairing(piece.kind, foe.kind).shots) {
        const { range, reload } = attacks[bands[0]!.strokes[0]!.weapon]!.weapon;
        const assault = bands[rangeBandOf(range!, field.gap(piece, foe) - stride)];
        if (!assault) continue;
        const turns = (reload ? 1 + piece.reloading : 1) * (besides?.includes(foe) ? 2 : 1);
        const worth = harmOn(assault, foe.fighter) / turns;
        if (!best || worth > best.worth) best = { foe, assault, worth, swept: null, shoots: true };
      }
    }
    return best;
  }

  private deliver(piece: Piece, foes: readonly Piece[], { strokes }: Assault, more: Chips): void {
    const { fighter } = piece;
    const targets = foes.map((foe) => foe.fighter);
    for (let index = 0; index < strokes.length; index++) {
      if (index > 0) answerAsPlayer(this.moves, false);
      if (index > 0 && (isOut(targets[0]!) || !canAct(fighter))) return;
      const { weapon, chips, variants } = strokes[index]!;
      if (!variants.has(more)) variants.set(more, { ...chips, ...more });
      this.moves.attack(fighter, targets, fighter.sheet.attacks[weapon]!, variants.get(more)!);
    }
  }

  private surprise({ fighter }: Piece, foe: Piece): void {
    if (!foe.fighter.sheet.wildCard || !activationOf(fighter, 'surprise_strike')) return;
    if (sparePoints(fighter) > 0 && !fighter.condition.used.includes('surprise_strike'))
      this.moves.talent(fighter, 'surprise_strike');
  }

  private shoot(piece: Piece, { foe, assault }: ArmedIntent): void {
    const { fighter } = piece;
    const { range, reload } = fighter.sheet.attacks[assault.strokes[0]!.weapon]!.weapon;
    piece.face(null);
    const moved = this.approach(piece, foe, range!);
    if (reload && piece.reloading > 0) return void piece.reloading--;
    if (reload) piece.reloading = reload;
    this.surprise(piece, foe);
    const foes = [foe];
    const volleys = !reload && activationOf(fighter, 'multishot');
    const extra = volleys ? Math.min(MOST_EXTRA_SHOTS, rankOf(fighter), sparePoints(fighter) - 1) : 0;
    if (extra > 0) this.moves.talent(fighter, 'multishot', extra);
    for (let shot = 0; shot < extra; shot++) foes.push(this.bestShot(piece, foes)!.foe);
    this.deliver(piece, foes, assault, moved || extra > 0 ? ALONE : STATIONARY);
  }

  /** Walks or runs at a foe. Gives the squares covered, or −1 if that was not enough. */
  private close(piece: Piece, foe: Piece): number {
    const { field } = this;
    const { stride } = piece;
    const needed = field.gap(piece, foe) - 1;
    let squares = stride;
    if (needed > stride && stride > 0) {
      squares += field.tieDice.roll(piece.carrier.fighter.sheet.runDie);
      this.moves.run(piece.fighter, squares);
    }
    field.move(piece, Math.min(needed, squares));
    return squares >= needed ? needed : -1;
  }

  private waits(piece: Piece, foe: Piece): boolean {
    const { field } = this;
    return !piece.kind.keepsBack && field.gap(piece, foe) > piece.stride + 1 && field.letsCome(piece, foe);
  }

  /** Walks up to the foremost of its side. */
  private keepLevel(piece: Piece): void {
    const front = Math.max(...piece.allies.map(({ fighter, advance }) => (isOut(fighter) ? 0 : advance)));
    this.field.move(piece, Math.min(piece.stride, front - piece.advance));
  }

  /** First Strike, on a foe who closes in. */
  private meet(comer: Piece, piece: Piece): void {
    const level = bestFor(piece.fighter.sheet.modifiers.first_strike);
    const { round } = this.field.rules.fight!;
    if (level === 0 || (level === 1 && piece.struckFirst === round)) return;
    if (piece.facing === comer || !canAct(piece.fighter)) return;
    piece.struckFirst = round;
    const { single } = this.field.scales.pairing(piece.kind, comer.kind);
    this.deliver(piece, [comer], single, FIRST_STRIKE);
    answerAsPlayer(this.moves, false);
  }

  private strike(piece: Piece, { foe, assault, swept }: ArmedIntent): void {
    if (swept) return this.deliver(piece, swept, assault, ALONE);
    let charge = false;
    if (piece.facing !== foe) {
      piece.face(null);
      if (this.waits(piece, foe)) return this.keepLevel(piece);
      const covered = this.close(piece, foe);
      if (covered < 0) return;
      piece.face(foe);
      this.meet(piece, foe);
      if (!canAct(piece.fighter)) return;
      charge = piece.carrier !== piece && covered >= CHARGE_SQUARES;
    }
    this.surprise(piece, foe);
    this.deliver(piece, [foe], assault, (charge ? CHARGES : GANGS)[foe.around - 1]!);
  }
}
