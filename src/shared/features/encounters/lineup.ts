import { conditionAfresh } from '@shared/document/play/aside';
import { characterOf } from '@shared/document/play/fighters';
import { regionOf } from '@shared/document/play/magic-world';
import { takePlaces } from '@shared/document/play/maps';
import { muster } from '@shared/document/play/muster';
import { sheetWith } from '@shared/document/play/sheets';
import { viewRules } from '@shared/document/play/view';
import { rulebookOf } from '@shared/document/rulebook';
import { characterSchema, type Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { freshCondition, type Condition } from '@shared/rules/combat/condition';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import { isActive, isOut } from '@shared/rules/combat/fighter';
import { FARTHEST, type Group, type RosterEntry, type Side } from '@shared/rules/combat/schema';
import { newFight } from '@shared/rules/combat/turns';
import type { Block } from '@shared/rules/character/schema';
import type { Sheet } from '@shared/rules/character/sheet';
import type { Spent } from '@shared/rules/content/feat';
import type { Spell } from '@shared/rules/content/spell';
import { conjuredBlock, conjuredName } from '@shared/rules/powers/effects';
import { carriedBy } from '@shared/rules/treasure/extras';
import { allyBlock } from '@shared/rules/magic/allies';
import type { Conjurable, Entrant, Lineup } from '@shared/tools/forecast/lineup';

/** Heroes rested and with full pools, as they are today, or in the midst of the running fight. */
export const STARTS = ['fresh', 'present', 'fight'] as const;
export type ForecastStart = (typeof STARTS)[number];

export function rulesFor(
  campaign: Campaign,
  encounterId: string,
  start: ForecastStart,
  roster?: readonly RosterEntry[],
): RulesContext {
  const rules = viewRules(campaign, encounterId);
  if (start === 'fight' && rules.fight) return rules;
  Object.assign(rules, { fight: newFight(), fighters: [], leaders: [], table: { ...campaign.table } });
  muster(campaign, rules, roster ?? need(campaign, 'encounter', encounterId).roster);
  takePlaces(campaign, encounterId, rules.fighters);
  return rules;
}

/** Between the nearest tokens of the two sides; null unless both have one on the field. */
export function distanceOfTokens(rules: RulesContext): number | null {
  const standing = (side: Side): Fighter[] =>
    rules.fighters.filter((one) => one.group!.side === side && isActive(rules, one));
  const foes = standing('foes');
  const distances = standing('heroes').flatMap((hero) =>
    foes.flatMap((foe) => rules.space.distance(hero, foe) ?? []),
  );
  return distances.length > 0 ? distances.reduce((least, one) => Math.min(least, one), FARTHEST) : null;
}

/** Bystanders stand aside, and reinforcements with no round of arrival are not called. */
export function takesPart({ side, arrives }: Group): boolean {
  return side !== 'others' && arrives !== null;
}

function entrantOf(campaign: Campaign, fighter: Fighter, start: ForecastStart): Entrant {
  const { id, name, hero, bond } = fighter;
  const injuries = fighter.condition.injuries.filter(({ permanent }) => permanent);
  const present =
    start === 'present' && !fighter.member!.condition
      ? conditionAfresh(campaign, id, fighter.condition)
      : fighter.condition;
  const condition: Condition =
    start === 'fresh'
      ? { ...freshCondition(), injuries }
      : { ...present, ownDice: false, spent: spentBy(campaign, fighter) };
  const character = characterOf(campaign, fighter);
  const base =
    start === 'fresh' || present !== fighter.condition
      ? sheetWith(campaign, character, condition)
      : fighter.base;
  // Somebody who fell earlier is not one of this fight's casualties.
  return {
    id,
    name,
    hero: hero && !isOut({ ...fighter, condition }),
    bond,
    base,
    condition,
    magic: character.magic,
  };
}

/** Those that a fighter knows, and those that its feats cast. */
function spellsOf(campaign: Campaign, { spells, feats }: Sheet): Spell[] {
  const cast = feats.flatMap(({ feat }) =>
    feat.outcomes.flatMap((one) => (one.type === 'spell' ? one.spell : [])),
  );
  return [...spells, ...cast].flatMap((id) => rulebookOf(campaign).spells.get(id) ?? []);
}

function conjuredBy(campaign: Campaign, caster: Sheet): [name: string, build: Block][] {
  return [
    ...spellsOf(campaign, caster).flatMap(({ name, options }) =>
      options.flatMap(({ ally }) =>
        ally ? [false, true].map((raise): [string, Block] => [name.fr, allyBlock(ally, caster, raise)]) : [],
      ),
    ),
    ...caster.feats
      .flatMap(({ feat }) => feat.outcomes.filter((one) => one.type === 'conjure'))
      .map((call): [string, Block] => [conjuredName(call), conjuredBlock(call)]),
  ];
}

/** The workers have no rulebook to compile these with. */
function creaturesOf(campaign: Campaign, entrants: readonly Entrant[]): Conjurable[] {
  const creatures = new Map<string, Conjurable>();
  for (const caster of new Set(entrants.map(({ base }) => base)))
    for (const [name, build] of conjuredBy(campaign, caster)) {
      const block = JSON.stringify(build);
      const profile = characterSchema.parse({
        id: 'conjured',
        name,
        role: 'template',
        wildCard: false,
        build,
      });
      creatures.set(name + block, { name, block, sheet: sheetWith(campaign, profile, profile.condition) });
    }
  return [...creatures.values()];
}

/** The forecast counts the uses of a treasure on its bearer. */
function spentBy(campaign: Campaign, { id, condition }: Fighter): Spent {
  return carriedBy(campaign.treasures, id).reduce(
    (all, { spent }) => ({ ...all, ...spent }),
    condition.spent,
  );
}

/** What the forecast plays. `roster` tries another in place of the encounter's. */
export function lineupOf(
  campaign: Campaign,
  encounterId: string,
  start: ForecastStart,
  roster?: readonly RosterEntry[],
): Lineup {
  const rules = rulesFor(campaign, encounterId, start, roster);
  const fight = rules.fight!;
  const entrants = rules.fighters
    .filter(({ group }) => takesPart(group!))
    .map((one) => entrantOf(campaign, one, start));
  const groups = fight.groups.filter(takesPart).map((group) => ({
    ...group,
    hidden: false,
    profile: group.profile && ({ name: group.profile.name } as Group['profile']),
    members: group.members.map((member) => ({ ...member, condition: null })),
  }));
  return {
    settings: rules.settings,
    environment: { ...rules.environment, distance: distanceOfTokens(rules) ?? rules.environment.distance },
    spells: [...new Set(entrants.flatMap(({ base }) => spellsOf(campaign, base)))],
    creatures: creaturesOf(campaign, entrants),
    region: regionOf(campaign, rules.environment),
    gmBennies: start === 'fresh' ? entrants.filter(({ hero }) => hero).length : rules.table.gmBennies,
    serial: rules.table.serial,
    now: rules.now,
    fight: { ...fight, groups, results: [] },
    entrants,
  };
}

/** The side that has nobody standing, which leaves nothing to forecast. */
export function missingSide({ fight, entrants }: Lineup): 'heroes' | 'foes' | null {
  const standing = new Set(
    entrants.filter(({ condition }) => condition.status === 'fit').map(({ id }) => id),
  );
  const stands = (side: string): boolean =>
    fight.groups.some((group) => group.side === side && group.members.some(({ id }) => standing.has(id)));
  return !stands('heroes') ? 'heroes' : stands('foes') ? null : 'foes';
}
