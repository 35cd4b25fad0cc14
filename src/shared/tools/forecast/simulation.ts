import type { RulesContext } from '@shared/rules/combat/context';
import { isOut } from '@shared/rules/combat/fighter';
import { advanceRolls } from '@shared/rules/combat/queue';
import type { Side } from '@shared/rules/combat/schema';
import { firstOf, groupOf, startRound, winnerOf } from '@shared/rules/combat/turns';
import { seededDice, type Dice } from '@shared/rules/dice/dice';
import { countTheDead } from './aftermath';
import { answerAsPlayer } from './answers';
import { Arena } from './arena';
import type { Lineup } from './lineup';
import { Moves, type Trace } from './moves';
import { Tactics, type Style } from './tactics';
import { emptyTotals, tally, type Totals } from './totals';

/** A fight that lasts longer is called a stalemate. */
const MOST_ROUNDS = 50;
const NO_POINTS = { karmaSpent: 999, benniesSpent: 999 };

function withoutPoints(lineup: Lineup): Lineup {
  const entrants = lineup.entrants.map((one) => ({ ...one, condition: { ...one.condition, ...NO_POINTS } }));
  return { ...lineup, gmBennies: 0, entrants };
}

export interface Played {
  winner: Side | null;
  rounds: number;
  turns: number;
}

export interface FightStory extends Played {
  events: { type: string }[];
}

/** Plays one lineup again and again, on the tracker's rules. */
export class Simulation {
  readonly rules: RulesContext;

  private readonly arena: Arena;
  private readonly moves: Moves;
  private readonly tactics: Tactics;
  private readonly plain: boolean;
  private readonly seed: number;
  private readonly entrants: number;

  constructor(lineup: Lineup, style: Style, seed: number) {
    this.plain = style === 'plain';
    this.seed = seed;
    this.entrants = lineup.entrants.length;
    this.arena = new Arena(this.plain ? withoutPoints(lineup) : lineup);
    this.rules = this.arena.rules;
    this.moves = new Moves(this.rules, this.arena.world);
    this.tactics = new Tactics(this.arena, this.moves, style);
  }

  /** One fight to its last blow, which `rules` is left showing. */
  fight(dice: Dice, tieDice: Dice, trace?: Trace): Played {
    const { rules, moves, tactics } = this;
    const { fight } = this.arena;
    this.arena.reset(dice);
    moves.trace = trace;
    if (moves.tended.size > 0) moves.tended.clear();
    tactics.reset(tieDice);
    const first = Math.max(1, fight.round);
    if (fight.round === 0) {
      startRound(rules, fight);
      if (!this.plain) for (const fighter of [...rules.fighters]) rules.hooks.joined?.(rules, fighter);
    }
    tactics.admitCreatures();
    advanceRolls(rules);
    let turns = 0;
    for (;;) {
      answerAsPlayer(moves, this.plain);
      if (fight.round - first >= MOST_ROUNDS) return { winner: null, rounds: MOST_ROUNDS, turns };
      let winner = winnerOf(rules);
      if (!winner) {
        tactics.faceTerrors();
        this.springHolders();
        const acting = groupOf(fight, fight.turn);
        if (acting) turns += tactics.play(acting);
        winner = winnerOf(rules);
      }
      if (winner || rules.fighters.every(isOut)) return { winner, rounds: fight.round - first + 1, turns };
      this.arena.refreshSheets();
      moves.next();
    }
  }

  /** Nobody stays on Hold: ambushers strike before anybody else. */
  private springHolders(): void {
    const { fight } = this.arena;
    for (const group of fight.groups) {
      if (!group.hold || fight.dealing || !firstOf(this.rules, group)) continue;
      this.moves.leaveHold(group);
      answerAsPlayer(this.moves, this.plain);
    }
  }

  /** Each fight has its own dice, so that any one can be played again alone, and batches of any size agree. */
  private numbered(index: number): Played {
    const played = this.fight(seededDice(this.seed, 2 * index), seededDice(this.seed, 2 * index + 1));
    this.arena.refreshSheets();
    countTheDead(this.moves, played.winner === 'heroes', this.plain);
    return played;
  }

  run(count: number, from = 0): Totals {
    const totals = emptyTotals(this.entrants);
    this.moves.used.clear();
    for (let index = from; index < from + count; index++)
      tally(totals, this.rules, index, this.numbered(index));
    totals.used = [...this.moves.used].flatMap(([id, all]) => [...all].map((one) => `${id} ${one}`)).sort();
    return totals;
  }

  /** The fight of that number, with its log. */
  story(index: number): FightStory {
    const events: { type: string }[] = [];
    this.rules.record = (event) => void events.push(structuredClone(event));
    const played = this.numbered(index);
    this.rules.record = undefined;
    return { ...played, events };
  }
}
