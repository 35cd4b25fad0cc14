import type { Block } from '@shared/rules/character/schema';
import type { Sheet } from '@shared/rules/character/sheet';
import { UNDEALT } from '@shared/rules/combat/cards';
import { freshCondition } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { report } from '@shared/rules/combat/events';
import { isLeader, nextSerial } from '@shared/rules/combat/fighter';
import type { Fight, Group } from '@shared/rules/combat/schema';
import { NO_MAP } from '@shared/rules/combat/space';
import { dealCards } from '@shared/rules/combat/turns';
import { seededDice, type Dice } from '@shared/rules/dice/dice';
import { hooksIn, kindOf } from '@shared/rules/kinds/rolls';
import { magicSchema, type Magic } from '@shared/rules/magic/schema';
import { isAura } from '@shared/rules/powers/auras';
import type { Bearer, World } from '@shared/rules/magic/world';
import { AuraWatch, isWatched } from './aura-watch';
import type { Conjurable, Lineup } from './lineup';
import { Seat } from './seat';

const NO_MAGIC = magicSchema.parse({});

/** One set of fighters, put back as they started before each fight. */
export class Arena {
  readonly rules: RulesContext;
  readonly fight: Fight;
  readonly world: World;
  private readonly lineup: Omit<Lineup, 'entrants' | 'creatures'>;
  private readonly creatures: Conjurable[];
  private readonly auras = new AuraWatch();
  private readonly fresh = freshCondition();
  /** Whether any spell here puts a weapon in a hand. */
  private readonly lending: boolean;
  private readonly magics: Map<string, Magic>;
  private readonly bearers = new Map<string, Bearer>();
  private readonly byId: Map<string, Fighter>;
  private readonly seats: Seat[];
  private readonly wildCards: Seat[];

  constructor({ entrants, creatures, ...lineup }: Lineup) {
    this.creatures = creatures;
    this.lending = lineup.spells.some(({ options }) => options.some(({ success }) => success?.weapon));
    this.magics = new Map(entrants.map(({ id, magic }) => [id, magic]));
    this.lineup = lineup;
    this.world = {
      spells: new Map(lineup.spells.map((spell) => [spell.id, spell])),
      region: lineup.region,
      bearerOf: ({ id }) => this.bearerOf(id),
      conjure: (_, caster, name, build) => this.conjure(caster, name, build),
    };
    this.fight = structuredClone(lineup.fight);
    this.seats = entrants.map((entrant) => new Seat(entrant, this.fight.groups));
    this.wildCards = this.seats.filter(({ fighter }) => fighter.base.wildCard);
    const fighters = this.seats.map(({ fighter }) => fighter);
    const byId = (this.byId = new Map(fighters.map((fighter) => [fighter.id, fighter])));
    this.rules = {
      dice: seededDice(0),
      settings: lineup.settings,
      environment: lineup.environment,
      space: NO_MAP,
      table: { gmBennies: 0, serial: 0, realCards: false },
      now: lineup.now,
      fight: this.fight,
      queue: this.fight,
      fighters,
      leaders: fighters.filter(isLeader),
      find: (id) => byId.get(id),
      kindOf,
      hooks: hooksIn(
        () => this.world,
        entrants.some(({ base }) => base.feats.length > 0),
      ),
      record: undefined,
      cursor: 0,
      cause: null,
      careful: false,
    };
    const auras = entrants.flatMap(({ base }) => base.feats.filter(isAura));
    if (auras.every(isWatched))
      this.rules.hooks.settled =
        auras.length > 0 ? (rules) => this.auras.settle(rules, this.world) : undefined;
  }

  /** A fight may leave marks, so each has its own list of them. */
  private bearerOf(id: string): Bearer {
    let bearer = this.bearers.get(id);
    if (!bearer) {
      const magic = this.magics.get(id) ?? NO_MAGIC;
      this.bearers.set(id, (bearer = { magic: { ...magic, marks: [...magic.marks] }, possessions: [] }));
    }
    return bearer;
  }

  refreshSheets(): void {
    for (const seat of this.lending ? this.seats : this.wildCards) seat.refreshSheet(this.lending);
  }

  /** An injured caster's creature is taken to be the same as ever. The GM may have given it another name. */
  sheetOfCreature(name: string, build: Block): Sheet {
    const block = JSON.stringify(build);
    const isKnown = this.creatures.some((one) => one.name === name);
    const named = this.creatures.filter((one) => !isKnown || one.name === name);
    return (named.find((one) => one.block === block) ?? named[0]!).sheet;
  }

  /** As a creature joins the tracker's fight, on its caster's card. */
  private conjure({ group: master }: Fighter, name: string, build: Block): Fighter {
    const { rules, fight } = this;
    const groupId = `group-${nextSerial(rules)}`;
    const id = `fighter-${nextSerial(rules)}`;
    const member = { id, number: 0, condition: null, dealt: 0, taken: 0, felled: 0, spent: 0 };
    const profile = { name } as Group['profile'];
    const group: Group = {
      ...master!,
      id: groupId,
      profile,
      members: [member],
      follows: master!.id,
      ...UNDEALT,
      surprise: 'none',
    };
    const base = this.sheetOfCreature(name, build);
    const condition = structuredClone(this.fresh);
    const fighter = { id, name, base, sheet: base, condition, hero: false, bond: null, group, member };
    fight.groups.push(group);
    rules.fighters.push(fighter);
    this.byId.set(id, fighter);
    report(rules, 'arrives', fighter);
    dealCards(rules, fight);
    return fighter;
  }

  reset(dice: Dice): void {
    const { rules, fight, lineup } = this;
    const start = lineup.fight;
    while (rules.fighters.length > this.seats.length) {
      this.byId.delete(rules.fighters.pop()!.id);
      fight.groups.pop();
    }
    rules.dice = dice;
    rules.table.gmBennies = lineup.gmBennies;
    rules.table.serial = lineup.serial;
    fight.round = start.round;
    fight.turn = start.turn;
    fight.jokerDealt = start.jokerDealt;
    fight.dealing = start.dealing;
    fight.interrupted = start.interrupted.slice();
    fight.deck = start.deck.slice();
    fight.discards = start.discards.slice();
    fight.prompts = start.prompts.map((prompt) => structuredClone(prompt));
    fight.results = [];
    rules.cursor = fight.prompts.length;
    fight.groups.forEach((group, index) => {
      const { card, joker, place, hold, started, acted, surprise } = start.groups[index]!;
      group.card = card;
      group.joker = joker;
      group.place = place;
      group.hold = hold;
      group.started = started;
      group.acted = acted;
      group.surprise = surprise;
    });
    for (const seat of this.seats) seat.reset();
    this.bearers.clear();
    this.auras.forget();
  }
}
