import { holds } from '@shared/rules/character/holdings';
import { bestFor } from '@shared/rules/character/sheet';
import { isHelpless } from '@shared/rules/combat/attack-means';
import type { Fighter } from '@shared/rules/combat/context';
import { DYING, effectOf } from '@shared/rules/combat/effects';
import { unfacedTerror } from '@shared/rules/combat/fear';
import { canAct, isActive, isOut } from '@shared/rules/combat/fighter';
import type { Group } from '@shared/rules/combat/schema';
import { STANCES } from '@shared/rules/combat/stances';
import type { Dice } from '@shared/rules/dice/dice';
import { escapesFrom } from '@shared/rules/magic/procedures';
import { isBorne, isRunning } from '@shared/rules/magic/running';
import { escapesOf } from '@shared/rules/powers/effects';
import { answerAsPlayer } from './answers';
import type { Arena } from './arena';
import { Arms } from './arms';
import { Battlefield, type Piece } from './field';
import type { Moves } from './moves';
import { Scales } from './scales';
import { mayUsePowers, Weighing, type PowerChoice } from './worth';

export const STYLES = ['full', 'plain'] as const;
export type Style = (typeof STYLES)[number];

/** Extras have lost once no Wild Card of theirs stands, and this share of their side has fallen. */
const ROUT = 0.5;

/** Decides what each fighter does on its turn. docs/forecast.md describes it. */
export class Tactics {
  private readonly arena: Arena;
  private readonly moves: Moves;
  private readonly plain: boolean;
  private readonly field: Battlefield;
  private readonly arms: Arms;
  /** The last round whose newcomers have been looked at. */
  private faced = 0;

  constructor(arena: Arena, moves: Moves, style: Style) {
    const { rules } = arena;
    this.arena = arena;
    this.moves = moves;
    this.plain = style === 'plain';
    const scales = new Scales(arena, this.plain);
    this.field = new Battlefield(rules, scales, this.plain ? 0 : rules.environment.distance);
    this.arms = new Arms(moves, this.field);
  }

  /** Riders come to a fight in the saddle. */
  reset(tieDice: Dice): void {
    this.faced = 0;
    this.field.reset(tieDice);
    if (this.plain || this.arena.fight.round > 0) return;
    for (const { fighter, kind, mount } of this.field.pieces)
      if (mount && kind.model.condition.mount && !isOut(fighter) && isActive(this.arena.rules, mount.fighter))
        this.moves.edit(fighter, { mount: mount.fighter.id });
  }

  /** Those conjured before the first turn take their places by their casters. */
  admitCreatures(): void {
    const { pieces } = this.field;
    for (const caster of pieces) {
      if (caster.fighter.condition.effects.length === 0) continue;
      for (const { data } of caster.fighter.condition.effects.filter(isRunning))
        for (const ally of data.allies.flatMap((id) => this.arena.rules.find(id) ?? []))
          caster.conjured.set(
            data.spell,
            pieces.find(({ fighter }) => fighter === ally) ?? this.admit(caster, ally),
          );
    }
  }

  /** Those whom a feat conjured unasked, as its bearer fell or was struck. */
  private admitStrays(): void {
    const { pieces } = this.field;
    const { fighters } = this.arena.rules;
    while (pieces.length < fighters.length) {
      const stray = fighters[pieces.length]!;
      this.admit(
        pieces.find(({ fighter }) => fighter.group!.id === stray.group!.follows)!,
        stray,
      );
    }
  }

  private admit(caster: Piece, ally: Fighter): Piece {
    const { field } = this;
    const conjured = field.add(ally, field.scales.allyOf(caster.home, ally.base));
    conjured.advance = caster.advance;
    return conjured;
  }

  /** Fear is faced as soon as its source is seen. */
  faceTerrors(): void {
    const { round, groups } = this.arena.fight;
    if (this.plain || round === this.faced) return;
    const isNew = this.faced === 0 || groups.some(({ arrives, follows }) => arrives === round || follows);
    this.faced = round;
    if (!isNew) return;
    for (let source; (source = unfacedTerror(this.arena.rules));) {
      this.moves.terrify(source);
      answerAsPlayer(this.moves, false);
    }
  }

  /** Plays the group's turn, and gives the number of fighters who had one. */
  play(group: Group): number {
    let turns = 0;
    this.admitStrays();
    this.field.clear();
    for (const piece of this.field.pieces) {
      const { fighter } = piece;
      if (fighter.group !== group || isOut(fighter)) continue;
      turns++;
      if (isHelpless(fighter)) continue;
      const { felled } = fighter.member!;
      if (!this.plain) this.playFully(piece);
      else if (canAct(fighter) && !this.rearm(fighter)) this.arms.strikePlainly(piece);
      answerAsPlayer(this.moves, this.plain);
      if (isOut(fighter) || fighter.member!.felled > felled) this.field.clear();
    }
    return turns;
  }

  private playFully(piece: Piece): void {
    const { fighter, kind, rider } = piece;
    const { moves, arms } = this;
    if (this.hasLost(piece)) return moves.edit(fighter, { status: 'fled' });
    if (fighter.condition.prone) moves.edit(fighter, { prone: false });
    if (piece.carrier !== piece && isOut(piece.carrier.fighter)) moves.edit(fighter, { mount: null });
    const weighing = mayUsePowers(piece) ? new Weighing(this.field, piece) : undefined;
    if (weighing && kind.hasFreePowers)
      for (let choice; (choice = weighing.best(false, 0));) this.use(piece, choice);
    if (!canAct(fighter) || this.struggle(fighter) || this.tend(piece)) return;
    const ridden = rider?.carrier === piece && !isOut(rider.fighter);
    if (ridden && (!rider.facing || !holds(rider.fighter.sheet.talents, 'mount_attack'))) return;
    const intent = arms.choose(piece);
    const choice = weighing?.best(true, intent?.worth ?? 0);
    if (choice) this.use(piece, choice);
    else if (!intent?.worth && this.breakFree(fighter)) return;
    else if (intent && !this.rearm(fighter)) arms.carryOut(piece, intent);
  }

  private hasLost(piece: Piece): boolean {
    const { fighter, allies, foes } = piece;
    const { field } = this;
    const { sheet, hero, bond, group } = fighter;
    if (!field.rules.environment.extrasFlee || sheet.wildCard || hero || bond || group!.follows) return false;
    if (piece.pace === 0 || bestFor(sheet.modifiers.fearless) > 0) return false;
    const standing = allies.filter((ally) => !isOut(ally.fighter));
    if (standing.length > allies.length * ROUT || standing.some((ally) => ally.fighter.sheet.wildCard))
      return false;
    const [ours, theirs] = [field.strengthOf(allies), field.strengthOf(foes)];
    return ours.life * ours.harm < theirs.life * theirs.harm;
  }

  /** First aid, from a healer whom nobody presses. */
  private tend({ fighter, around, allies }: Piece): boolean {
    if (around > 0 || !fighter.sheet.skills.healing) return false;
    const patient = allies.find((ally) => ally.fighter.condition.status === 'bleeding');
    if (patient) this.moves.tend(fighter, patient.fighter);
    return patient !== undefined || allies.some((ally) => this.saves(fighter, ally.fighter));
  }

  /** What kills in minutes can wait for the end of the fight. */
  private saves(healer: Fighter, patient: Fighter): boolean {
    const dying = patient !== healer && effectOf(patient, DYING);
    return dying ? dying.ends.on !== 'clock' && this.moves.tendDying(healer, patient) : false;
  }

  /** Picking a weapon up takes the turn. */
  private rearm(fighter: Fighter): boolean {
    const disarmed = effectOf(fighter, STANCES.disarmed.key);
    if (disarmed) this.moves.remove(fighter, disarmed);
    return disarmed !== undefined;
  }

  private struggle(fighter: Fighter): boolean {
    const by = effectOf(fighter, STANCES.grappled.key)?.by;
    const holder = by ? this.arena.rules.find(by) : undefined;
    if (holder) this.moves.struggle(fighter, holder);
    return holder !== undefined;
  }

  /** For somebody whom a spell or a feat keeps from doing any harm. */
  private breakFree(fighter: Fighter): boolean {
    for (const effect of fighter.condition.effects.filter(isBorne)) {
      const [trait] = escapesFrom(this.arena.world, effect);
      if (!trait) continue;
      this.moves.escape(fighter, effect, trait);
      return true;
    }
    const hold = fighter.condition.effects.find((effect) => escapesOf(effect).length > 0);
    if (hold) this.moves.breakHold(fighter, hold, escapesOf(hold)[0]!);
    return hold !== undefined;
  }

  private use(piece: Piece, { power, targets, band, weave }: PowerChoice): void {
    const { field, arena } = this;
    const { fighter } = piece;
    const first = targets[0]!;
    if (power.on === 'foe') this.arms.approach(piece, first, power.ranges);
    const fighters = targets.map((target) => target.fighter);
    this.admitStrays();
    power.use(this.moves, fighter, fighters, band, weave);
    answerAsPlayer(this.moves, false);
    if (power.does.ally)
      for (const ally of arena.rules.fighters.slice(field.pieces.length))
        piece.conjured.set(power.id, this.admit(piece, ally));
    // Keeping a spell hampers only the next ones.
    if (power.does.upkeep && !piece.kind.casts)
      for (const running of fighter.condition.effects.filter(isRunning))
        if (running.data.upkeep && running.data.keep === 'no') this.moves.keep(fighter, running);
    if (!power.does.success?.weapon) return;
    arena.refreshSheets();
    const { attacks } = first.fighter.sheet;
    if (attacks.length > first.home.model.sheet.attacks.length)
      first.kind = field.scales.armedWith(first.home, attacks[0]!.weapon);
  }
}
