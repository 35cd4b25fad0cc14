import { z } from 'zod';
import { askRoll, type Asking } from '@shared/rules/combat/ask';
import { bestOf, successesOn } from '@shared/rules/combat/attempts';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { dealDamage } from '@shared/rules/combat/damage';
import { rollKind } from '@shared/rules/combat/roll-kind';
import type { Trait } from '@shared/rules/content/traits';
import { TARGET } from '@shared/rules/dice/trait';
import { fold } from '@shared/text/text';
import { situationEvents } from './events';
import { bidOf, winningMargin, opposedRoll } from './opposed';
import {
  ablest,
  addDeed,
  castId,
  deedsOf,
  hasDeed,
  lastStanding,
  openRound,
  promiseOf,
  rivalOf,
  roundOf,
  SITUATION_ROLL,
  stakeSchema,
  standing,
  totalOf,
  type Procedure,
} from './progress';
import { CAMPS, type Battle, type Camp, type Deed, type SituationEnd, type Progress } from './schema';
import { partNames, rollNames, stepWords } from './words';

const MOST_TOKENS = 10;
const STEADFAST = 2;
const UNSCHOOLED = -2;
const ROUTED_AT = 1;
const WEAPONS: Trait[] = ['melee_weapons', 'ranged_weapons', 'spellcasting'];
/** By successes: the d6 of damage that a champion takes, and what their commander gains. */
const FEATS = [
  { dice: 4, bonus: 0 },
  { dice: 3, bonus: 1 },
  { dice: 2, bonus: 2 },
  { dice: 0, bonus: 2 },
];

export function tokensAtStart({ armies }: Battle, side: Camp): number {
  const most = Math.max(armies.heroes.troops, armies.foes.troops);
  return Math.max(1, Math.round((MOST_TOKENS * armies[side].troops) / most));
}

export interface Front {
  tokens: Record<Camp, number>;
  /** The round in which a side's morale gave way. */
  broke: Partial<Record<Camp, number>>;
  /** The last round that both commanders have rolled, and the side that lost tokens in it. */
  fought: number;
  bled: Camp | null;
  outcome: SituationEnd | null;
}

/** The battle as it stands. */
export function frontOf(progress: Progress<Battle>): Front {
  const { plan } = progress;
  const tokens = { heroes: tokensAtStart(plan, 'heroes'), foes: tokensAtStart(plan, 'foes') };
  const front: Front = { tokens, broke: {}, fought: 0, bled: null, outcome: null };
  for (let round = 1; !front.outcome; round++) {
    const [ours, theirs] = CAMPS.flatMap((side) =>
      deedsOf(progress, 'command', { round, side }).map((deed) =>
        bidOf(deed, totalOf(progress, 'feat', { round, side })),
      ),
    );
    if (!ours || !theirs) break;
    const margin = winningMargin(ours, theirs);
    const side = (front.bled = margin === 0 ? null : margin > 0 ? 'foes' : 'heroes');
    front.fought = round;
    if (side) {
      tokens[side] = Math.max(0, tokens[side] - Math.abs(margin));
      const [morale] = deedsOf(progress, 'morale', { round, side });
      const total = morale ? morale.value - (tokensAtStart(plan, side) - tokens[side]) : Infinity;
      if (tokens[side] === 0 || total <= ROUTED_AT) front.outcome = { how: 'rout', winner: rivalOf(side) };
      else if (total < TARGET || morale?.critical) front.broke[side] ??= round;
    }
    const leaving = CAMPS.find((one) => front.broke[one] === round - 1);
    if (leaving) front.outcome ??= { how: 'retreat', winner: rivalOf(leaving) };
  }
  return front;
}

function commanding({ sheet }: Fighter): Asking {
  const schooled = sheet.knowledges.some((name) => /batail|battle/.test(fold(name)));
  const parts = [{ label: partNames.unschooled, value: schooled ? 0 : UNSCHOOLED }];
  return { trait: 'smarts', when: ['knowledge'], parts };
}

export function commanderOf(rules: RulesContext, { leads }: Battle, side: Camp): Fighter | undefined {
  return ablest(rules, standing(rules, side), leads[side], commanding);
}

/** The Wild Cards who could join the fray: all but the commanders. */
export function championsOf(rules: RulesContext, plan: Battle): Fighter[] {
  return CAMPS.flatMap((side) => {
    const commander = commanderOf(rules, plan, side);
    return standing(rules, side).filter((one) => one.sheet.wildCard && one !== commander);
  });
}

export const BATTLE_FEAT_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'battle_feat',
  name: rollNames.feat,
  data: stakeSchema,
  decline: (rules, _roller, { data }) => addDeed(rules, data, 'feat'),
  resolve(rules, { prompt, roller, successes }) {
    const { dice, bonus } = FEATS[Math.min(successes, FEATS.length - 1)]!;
    addDeed(rules, prompt.data, 'feat', bonus);
    if (dice > 0) dealDamage(rules, roller, { title: rollNames.fray, dice: Array<number>(dice).fill(6) });
  },
});

export const COMMAND_ROLL = opposedRoll('battle_command', 'command', rollNames.command);

export const MORALE_ROLL = rollKind({
  ...SITUATION_ROLL,
  purpose: 'battle_morale',
  name: rollNames.morale,
  /** The tokens lost are counted anew if an earlier roll is corrected. */
  data: stakeSchema.extend({ lost: z.int() }),
  verdict(prompt) {
    if (successesOn(prompt) > 0) return stepWords.holds;
    return bestOf(prompt.attempts[prompt.kept]!).total <= ROUTED_AT ? stepWords.routs : stepWords.givesWay;
  },
  decline: (rules, _roller, { data }) => addDeed(rules, data, 'morale', TARGET + MOST_TOKENS),
  resolve: (rules, { prompt: { data }, roll }) =>
    addDeed(rules, data, 'morale', roll.total + data.lost, { critical: roll.critical }),
});

function leadOf({ tokens }: Front, side: Camp): number {
  return tokens[side] - tokens[rivalOf(side)];
}

function askFeats(rules: RulesContext, progress: Progress<Battle>): boolean {
  const front = frontOf(progress);
  const joining = championsOf(rules, progress.plan).filter(
    (one) => !progress.plan.apart.includes(castId(one)),
  );
  for (const champion of joining) {
    const side = champion.group!.side as Camp;
    const promises = WEAPONS.map((trait) => promiseOf(rules, champion, { trait }));
    const trait = WEAPONS[promises.indexOf(Math.max(...promises))]!;
    const parts = [
      { label: partNames.rank, value: Math.max(0, champion.sheet.rank - 1) },
      { label: partNames.tokens, value: leadOf(front, side) },
    ];
    const stake = { round: roundOf(rules), side, group: champion.group!.id };
    askRoll(rules, champion, BATTLE_FEAT_ROLL, { trait, parts, enough: FEATS.length - 1 }, stake);
  }
  return joining.length > 0;
}

function askCommands(rules: RulesContext, progress: Progress<Battle>): void {
  const { plan } = progress;
  const front = frontOf(progress);
  const round = front.fought + 1;
  for (const side of CAMPS.toReversed()) {
    const commander = commanderOf(rules, plan, side);
    if (!commander || hasDeed(progress, 'command', { round, side })) continue;
    const asking = commanding(commander);
    const lent = totalOf(progress, 'feat', { round, side });
    const parts = [
      ...asking.parts!,
      { label: partNames.tokens, value: Math.max(0, leadOf(front, side)) },
      { label: partNames.artillery, value: plan.armies[side].artillery },
      { label: partNames.enemyGround, value: -plan.armies[rivalOf(side)].ground },
      { label: partNames.tactics, value: plan.armies[side].tactics },
      { label: partNames.feats, value: lent },
    ];
    askRoll(rules, commander, COMMAND_ROLL, { ...asking, parts }, { round, side, lent });
  }
}

function askMorale(rules: RulesContext, { plan }: Progress<Battle>, front: Front, side: Camp): void {
  const lost = tokensAtStart(plan, side) - front.tokens[side];
  const parts = [
    { label: partNames.losses, value: -lost },
    ...(['fearless', 'fortified', 'cornered'] as const).map((reason) => ({
      label: partNames[reason],
      value: plan.armies[side][reason] ? STEADFAST : 0,
    })),
  ];
  const stake = { round: roundOf(rules), side, lost };
  askRoll(rules, commanderOf(rules, plan, side)!, MORALE_ROLL, { trait: 'spirit', parts, enough: 1 }, stake);
}

function writeFront({ fought, tokens, outcome }: Front): string {
  return [fought, tokens.heroes, tokens.foes, outcome?.how, outcome?.winner].join(' ');
}

/** Survivors are counted with no roll to take back, so a count lapses when a correction changes the battle. */
function survivorsOf(progress: Progress<Battle>): Deed[] {
  const front = writeFront(frontOf(progress));
  return deedsOf(progress, 'recovered').filter((deed) => deed.front === front);
}

export function tokensLeft(progress: Progress<Battle>, side: Camp): number {
  const rallied = survivorsOf(progress).find((deed) => deed.side === side)?.value ?? 0;
  const left = frontOf(progress).tokens[side] + rallied;
  return Math.min(left, tokensAtStart(progress.plan, side));
}

function countSurvivors(
  rules: RulesContext,
  progress: Progress<Battle>,
  { how, winner }: SituationEnd,
): void {
  const front = writeFront(frontOf(progress));
  for (const side of CAMPS) {
    const least = side === winner ? 4 : how === 'rout' ? 6 : 5;
    const lost = tokensAtStart(progress.plan, side) - tokensLeft(progress, side);
    const recovered = Array.from({ length: lost }, () => rules.dice.roll(6)).filter((face) => face >= least);
    addDeed(rules, { round: roundOf(rules), side }, 'recovered', recovered.length, { front });
    rules.record?.(situationEvents.survivors.of({ side, lost, recovered: recovered.length }));
  }
}

export const BATTLE: Procedure<Battle> = {
  rounds: () => null,
  settled: (progress) => frontOf(progress).outcome,
  forfeit: (rules) => lastStanding((side) => standing(rules, side).length > 0, 'rout'),
  step(rules, progress) {
    const round = roundOf(rules);
    const front = frontOf(progress);
    const { bled } = front;
    if (front.fought < round)
      return { label: stepWords.commanders, take: () => askCommands(rules, progress) };
    if (bled && front.broke[bled] === undefined && !hasDeed(progress, 'morale', { round, side: bled }))
      return { label: rollNames.morale, take: () => askMorale(rules, progress, front, bled) };
    return {
      label: stepWords.round(round + 1),
      take() {
        // A round of battle is long enough to get over any blow that only Shook.
        for (const { condition } of rules.fighters) condition.shaken = false;
        openRound(rules, () => askFeats(rules, progress) || askCommands(rules, progress));
      },
    };
  },
  aftermath: (rules, progress, outcome) =>
    survivorsOf(progress).length > 0
      ? null
      : { label: stepWords.survivors, take: () => countSurvivors(rules, progress, outcome) },
};
