import { z } from 'zod';
import { applyChange, changeOf } from '@shared/document/change';
import { command } from '@shared/document/command';
import { addCopies, characterOf, copyOf, enlist, joinFight } from '@shared/document/play/fighters';
import { leaving } from '@shared/document/play/leaving';
import { interject, play } from '@shared/document/play/play';
import { withIds } from '@shared/document/references';
import type { Campaign } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { noteAbsence } from '@shared/rules/combat/absence';
import { leaveFight } from '@shared/rules/combat/aftermath';
import { discard } from '@shared/rules/combat/cards';
import type { Effect } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { report } from '@shared/rules/combat/events';
import { fighterOf, hasArrived } from '@shared/rules/combat/fighter';
import { partSchema, type Group } from '@shared/rules/combat/schema';
import { dealCards, endTurn, groupName } from '@shared/rules/combat/turns';
import { combatRefusals } from '@shared/rules/combat/words/combat';
import { idSchema, lineSchema } from '@shared/rules/content/fields';
import { putBeside } from '@shared/rules/map/moves';
import { mountOf } from '@shared/rules/situations/runners';
import { refuse } from '@shared/text/refusal';
import { mountGroups } from '../riders';
import { combatSteps } from '../words';
import {
  fighterLabel,
  entriesFor,
  fightersIn,
  fightersSchema,
  fightIn,
  groupIn,
  inFight,
  mountFor,
  recruitSchema,
} from './inputs';

const ofFighter = inFight.extend({ fighter: idSchema });

function groupAround({ group }: Fighter): Group {
  return group ?? refuse('no_fighter', combatRefusals.noFighter);
}

/** Takes a fighter out of its group, and the group out of the fight with its last member. */
function unseat(rules: RulesContext, fighter: Fighter): void {
  const fight = fightIn(rules);
  const group = groupAround(fighter);
  group.members.splice(
    group.members.findIndex(({ id }) => id === fighter.id),
    1,
  );
  rules.fighters = rules.fighters.filter((one) => one !== fighter);
  rules.leaders = rules.leaders.filter((one) => one !== fighter);
  for (const { condition } of rules.fighters) if (condition.mount === fighter.id) condition.mount = null;
  if (group.members.length > 0) return;
  discard(fight, group);
  fight.groups.splice(
    fight.groups.findIndex(({ id }) => id === group.id),
    1,
  );
  if (fight.turn === group.id) endTurn(rules, fight);
}

/** What a fighter has cast, holds or bears goes on under its new id. */
function passEffectsOn(rules: RulesContext, from: string, to: string): void {
  const [before, after] = [JSON.stringify(from), JSON.stringify(to)];
  for (const { condition } of rules.fighters) {
    const written = JSON.stringify(condition.effects);
    if (written.includes(before))
      condition.effects = JSON.parse(written.replaceAll(before, after)) as Effect[];
  }
}

/** The first copy of somebody who has a name is the second of that name. */
function numberAfter({ group }: Fighter, { member }: Fighter): void {
  if (!group!.profile) member!.number = Math.max(2, member!.number);
}

/** Gives a double the like of the mount that its model rides, or has brought. */
function doubleMount(campaign: Campaign, rules: RulesContext, model: Fighter, double: Fighter): void {
  const mount = rules.fighters.find(({ id }) => id === model.condition.mount) ?? mountOf(rules, model);
  if (!mount) return;
  const { side, hidden, arrives, profile: rider } = double.group!;
  const beast = mountFor(campaign, undrafted(rider)!, copyOf(characterOf(campaign, mount)), double.id);
  const profile = { ...beast, role: 'template' as const };
  numberAfter(mount, joinFight(campaign, rules, { profile, side, hidden, arrives, beside: double })[0]!);
  if (model.condition.mount === null) double.condition.mount = null;
}

export const groupCommands = {
  /** Brings characters, templates or generated foes into the running fight, and gives their ids as fighters. */
  'fight.join': command({
    input: inFight.extend({
      recruits: z.array(recruitSchema).min(1).max(100),
      follows: idSchema.nullable().default(null),
    }),
    label: () => combatSteps.enlist,
    run: (campaign, { encounter, recruits, follows }, context): string[] =>
      interject(campaign, encounter, context, (rules) =>
        recruits
          .flatMap((recruit) => entriesFor(campaign, recruit, context))
          .flatMap((entry) => joinFight(campaign, rules, { ...entry, follows }))
          .map(({ id }) => id),
      ),
  }),
  /** Hides or shows a group, changes its side or whose card it acts on, or calls it in with `arrives: 1`. */
  'fight.group': command({
    input: inFight.extend({
      group: idSchema,
      change: changeOf(partSchema.extend({ follows: idSchema.nullable() })),
    }),
    label: () => combatSteps.entry,
    run(campaign, { encounter, group: id, change }, context) {
      interject(campaign, encounter, context, (rules) => {
        const fight = fightIn(rules);
        const group = groupIn(rules, id);
        const expected = !hasArrived(rules, group);
        applyChange(group, change);
        for (const mount of mountGroups(rules, group)) applyChange(mount, { ...change, follows: undefined });
        if (!hasArrived(rules, group)) discard(fight, group);
        else if (expected) report(rules, 'arrives', { name: groupName(rules, group) });
        if (!fight.dealing) dealCards(rules, fight);
      });
    },
  }),
  /** An Extra's double joins its group; anybody else's gets a card of its own. Either is unhurt, and as well mounted. */
  'fight.duplicate': command({
    input: ofFighter,
    label: fighterLabel(combatSteps.duplicate),
    run: (campaign, { encounter, fighter: id }, context): string =>
      interject(campaign, encounter, context, (rules) => {
        const fighter = fighterOf(rules, id);
        const group = groupAround(fighter);
        const { side, hidden, arrives } = group;
        const profile = { ...copyOf(characterOf(campaign, fighter)), role: 'template' as const };
        const [double] =
          group.profile && !fighter.sheet.wildCard
            ? addCopies(campaign, rules, group, 1, true)
            : joinFight(campaign, rules, { profile, side, hidden, arrives, beside: fighter });
        putBeside(rules, double!, [fighter]);
        numberAfter(fighter, double!);
        doubleMount(campaign, rules, fighter, double!);
        if (!fightIn(rules).dealing) dealCards(rules, fightIn(rules));
        return double!.id;
      }),
  }),
  /** Makes a copy a named NPC of the campaign, as hurt as it is now. It keeps its place for this round. */
  'fight.promote': command({
    input: ofFighter.extend({ name: lineSchema, wildCard: z.boolean().default(true) }),
    label: ({ name }) => combatSteps.promote(name),
    run(campaign, { encounter, fighter: copyId, name, wildCard }, context): string {
      const id = context.newId('character');
      play(campaign, encounter, context, (rules) => {
        const copy = fighterOf(rules, copyId);
        const former = groupAround(copy);
        if (!former.profile) refuse('already_named', combatRefusals.alreadyNamed(copy.name));
        const condition = withIds({ ...undrafted(copy.condition) }, new Map());
        const named = { id, name: name || copy.name, role: 'npc', wildCard, condition } as const;
        campaign.characters[id] = { ...withIds(characterOf(campaign, copy), new Map()), ...named };
        const { side, hidden, arrives, place, joker, started, acted, hold } = former;
        const [promoted] = enlist(campaign, rules, { character: id, side, hidden, arrives });
        Object.assign(promoted!.group!, { place, joker, started, acted, hold });
        Object.assign(promoted!.member!, { ...undrafted(copy.member!), id, number: 0, condition: null });
        for (const { condition } of rules.fighters)
          for (const { ends } of condition.effects) if ('of' in ends && ends.of === copyId) ends.of = id;
        const fight = fightIn(rules);
        if (former.members.length === 1) {
          [promoted!.group!.card, former.card] = [former.card, null];
          if (fight.turn === former.id) fight.turn = promoted!.group!.id;
        }
        for (const { bond, group } of rules.fighters) {
          if (bond?.master !== copyId || !group?.profile) continue;
          group.profile = { ...undrafted(group.profile), bond: { ...bond, master: id } };
          group.follows = promoted!.group!.id;
        }
        unseat(rules, copy);
        passEffectsOn(rules, copy.id, id);
        report(rules, 'promoted', promoted!, 0, copy.name);
      });
      return need(campaign, 'character', id).id;
    },
  }),
  'fight.remove': command({
    input: inFight.extend({ fighters: fightersSchema }),
    label: () => combatSteps.dismiss,
    run(campaign, { encounter, fighters }, context) {
      leaving(campaign, encounter, () =>
        interject(campaign, encounter, context, (rules) => {
          for (const fighter of fightersIn(rules, fighters)) {
            report(rules, 'leaves', fighter);
            noteAbsence(fightIn(rules), fighter);
            leaveFight(rules, fighter);
            unseat(rules, fighter);
          }
        }),
      );
    },
  }),
};
