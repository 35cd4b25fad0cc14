import { isHelpless } from '@shared/rules/combat/attack-means';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isActive, isOut, mostWounds, paceOf, woundPenalty } from '@shared/rules/combat/fighter';
import type { Side } from '@shared/rules/combat/schema';
import { seededDice, type Dice } from '@shared/rules/dice/dice';
import type { Kind, Scales } from './scales';

/** How many can reach one fighter in melee. */
export const MOST_AROUND = 5;
/** A shooter or a caster is reached once each of the front line has this many foes. */
const SCREEN = 3;
/** A foe that is out of reach this turn, and one that blows cannot wound, are left for later. */
const FAR = 4;
const UNHURT = 20;
const USUAL_RUN = 3.5;
const LEAST_HARM = 0.02;

/** A fighter as tactics see it. */
export class Piece {
  readonly fighter: Fighter;
  /** As it started, and as it is, which a lent weapon changes. */
  readonly home: Kind;
  kind: Kind;
  /** Its own side includes it. */
  readonly allies: Piece[];
  readonly foes: Piece[];
  /** Whom it fights in melee, and how many fight it. */
  facing: Piece | null = null;
  around = 0;
  /** Squares covered towards the other side. */
  advance = 0;
  /** Actions left before it can shoot again. */
  reloading = 0;
  /** The last round in which it used First Strike. */
  struckFirst = 0;
  /** The latest creature of each of its spells. */
  readonly conjured = new Map<string, Piece>();
  mount: Piece | null = null;
  rider: Piece | null = null;

  constructor(fighter: Fighter, kind: Kind, allies: Piece[], foes: Piece[]) {
    this.fighter = fighter;
    this.home = this.kind = kind;
    this.allies = allies;
    this.foes = foes;
  }

  face(foe: Piece | null): void {
    if (this.facing) this.facing.around--;
    this.facing = foe;
    if (foe) foe.around++;
  }

  /** The one whose legs carry it. */
  get carrier(): Piece {
    return this.fighter.condition.mount === null ? this : (this.mount ?? this);
  }

  /** Only an effect makes a standing fighter so. */
  get isHelpless(): boolean {
    return this.fighter.condition.effects.length > 0 && isHelpless(this.fighter);
  }

  /** On foot or on the wing. */
  get pace(): number {
    const { fighter, kind } = this.carrier;
    const { sheet, condition } = fighter;
    if (kind.flight === 0 || sheet.modifiers.immobile) return paceOf(fighter);
    return Math.max(paceOf(fighter), kind.flight - woundPenalty(sheet, condition.wounds));
  }

  /** How far it can go this turn. Nobody leaves a melee. */
  get stride(): number {
    return this.around > 0 ? 0 : this.pace;
  }
}

/** One side's standing fighters: how many, the harm that they deal in a round, and the wounds that would fell them. */
export interface Strength {
  count: number;
  harm: number;
  life: number;
}

/** Who fights whom, and how far each has come along the line between the sides: all that stands in for a map. */
export class Battlefield {
  readonly pieces: Piece[] = [];
  readonly rules: RulesContext;
  readonly scales: Scales;
  /** Apart from the fight's dice, so that those alone replay it. */
  tieDice: Dice = seededDice(0);
  private readonly sides: Record<Side, Piece[]> = { heroes: [], foes: [], others: [] };
  private readonly seated: number;
  private readonly distance: number;

  constructor(rules: RulesContext, scales: Scales, distance: number) {
    this.rules = rules;
    this.scales = scales;
    this.distance = distance;
    for (const fighter of rules.fighters) this.add(fighter, scales.kindOf(fighter));
    this.seated = this.pieces.length;
    for (const piece of this.pieces) {
      const { bond, id } = piece.fighter;
      const rider = piece.allies.find(
        ({ fighter }) =>
          fighter.condition.mount === id || (bond?.as === 'mount' && bond.master === fighter.id),
      );
      if (rider && !rider.mount) [rider.mount, piece.rider] = [piece, rider];
    }
  }

  add(fighter: Fighter, kind: Kind): Piece {
    const { side } = fighter.group!;
    const piece = new Piece(
      fighter,
      kind,
      this.sides[side],
      this.sides[side === 'heroes' ? 'foes' : 'heroes'],
    );
    this.pieces.push(piece);
    piece.allies.push(piece);
    return piece;
  }

  reset(tieDice: Dice): void {
    const { pieces, distance } = this;
    const { round } = this.rules.fight!;
    this.tieDice = tieDice;
    while (pieces.length > this.seated) pieces.pop()!.allies.pop();
    const joined =
      round > 1 || (round > 0 && pieces.some(({ fighter }) => fighter.condition.engaged !== null));
    for (const piece of pieces) {
      piece.kind = piece.home;
      piece.facing = null;
      if (piece.conjured.size > 0) piece.conjured.clear();
      piece.around = piece.struckFirst = piece.reloading = 0;
      // Ambushers have chosen where to lie in wait.
      const lurks = piece.fighter.group!.surprise === 'ambusher' && !piece.kind.keepsBack;
      piece.advance = joined ? distance : lurks ? Math.max(0, distance - piece.stride) : 0;
    }
    if (!joined) return;
    for (const piece of pieces) {
      const foe = piece.foes.find(({ fighter }) => fighter.id === piece.fighter.condition.engaged);
      if (foe && foe.around < MOST_AROUND) piece.face(foe);
    }
  }

  /** The fallen and the helpless no longer crowd anybody. */
  clear(): void {
    for (const piece of this.pieces)
      if (piece.facing && (isOut(piece.fighter) || piece.isHelpless)) piece.face(null);
  }

  /** In squares; 1 for neighbours. */
  gap(piece: Piece, other: Piece): number {
    if (piece.allies === other.allies) return Math.abs(piece.advance - other.advance);
    return Math.max(1, this.distance - piece.advance - other.advance);
  }

  move(piece: Piece, squares: number): void {
    piece.advance += squares;
    piece.carrier.advance = piece.advance;
  }

  strengthOf(side: readonly Piece[]): Strength {
    const strength = { count: 0, harm: LEAST_HARM, life: 0 };
    for (const { fighter, kind } of side) {
      if (!isActive(this.rules, fighter)) continue;
      strength.count++;
      strength.harm += kind.offence;
      strength.life += mostWounds(fighter.sheet) + 1 - fighter.condition.wounds;
    }
    return strength;
  }

  /** The harm that a side does in a round without closing in. */
  private firepower(side: readonly Piece[]): number {
    let harm = 0;
    for (const { fighter, kind } of side)
      if (kind.keepsBack && isActive(this.rules, fighter)) harm += kind.offence;
    return harm;
  }

  /** The side that shoots better lets the other come, until blows begin. */
  letsCome(piece: Piece, foe: Piece): boolean {
    if (foe.kind.keepsBack || foe.pace === 0) return false;
    if (piece.allies.some((ally) => (ally.around > 0 || ally.facing) && !isOut(ally.fighter))) return false;
    return this.firepower(piece.allies) > this.firepower(piece.foes);
  }

  /** The rounds before a shooter has a foe upon it, and no more use for its bow. */
  roundsToShoot(piece: Piece): number {
    if (piece.around > 0) return 0;
    const closes = ({ fighter, kind }: Piece): boolean => !kind.keepsBack && isActive(this.rules, fighter);
    const comers = piece.foes.filter(closes);
    if (comers.length <= SCREEN * piece.allies.filter(closes).length) return Infinity;
    return Math.min(...comers.map((foe) => Math.floor(this.gap(piece, foe) / (foe.pace + USUAL_RUN))));
  }

  /** Standing foes worth a look: one is passed over once `most` like it, and no farther, are listed. */
  shortlist({ foes }: Piece, most: number): Piece[] {
    const list: Piece[] = [];
    for (const foe of foes) {
      if (!isActive(this.rules, foe.fighter)) continue;
      const { shaken, effects } = foe.fighter.condition;
      let alike = 0;
      if (effects.length === 0)
        for (const { kind, advance, fighter } of list)
          if (
            kind === foe.kind &&
            advance >= foe.advance &&
            fighter.condition.shaken === shaken &&
            fighter.condition.effects.length === 0
          )
            alike++;
      if (alike < most) list.push(foe);
    }
    return list;
  }

  canWound(piece: Piece, foe: Piece): boolean {
    return this.scales.pairing(piece.kind, foe.kind).melee.harmIfShaken > 0;
  }

  private meleeScore(piece: Piece, foe: Piece, stride: number): number {
    if (foe.around >= MOST_AROUND && piece.facing !== foe) return Infinity;
    const unhurt = this.canWound(piece, foe) ? 0 : UNHURT;
    // Whoever is attacked turns on an attacker, and on a Shaken one first.
    if (foe.facing === piece) return unhurt - SCREEN - Number(foe.fighter.condition.shaken);
    const far = this.gap(piece, foe) > stride + 1 ? FAR : 0;
    return unhurt + far + foe.around + (foe.kind.keepsBack ? SCREEN : 0);
  }

  /** Its present foe, else the standing one with the lowest score, drawn at random among equals. */
  meleeTarget(piece: Piece): Piece | null {
    const { facing } = piece;
    if (facing && !isOut(facing.fighter) && this.canWound(piece, facing)) return facing;
    const { stride } = piece;
    let chosen: Piece | null = null;
    let lowest = Infinity;
    let equals = 0;
    for (const foe of piece.foes) {
      if (!isActive(this.rules, foe.fighter)) continue;
      const score = this.meleeScore(piece, foe, stride) - (foe === facing ? SCREEN : 0);
      if (score > lowest || score === Infinity) continue;
      equals = score < lowest ? 1 : equals + 1;
      lowest = score;
      if (equals === 1 || this.tieDice.roll(equals) === 1) chosen = foe;
    }
    return chosen;
  }
}

/** 0 for short range, 1 for medium, 2 for long, −1 beyond. */
export function rangeBandOf(ranges: readonly number[], gap: number): number {
  for (let band = 0; band < ranges.length; band++) if (gap <= ranges[band]!) return band;
  return -1;
}
