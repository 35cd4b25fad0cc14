import { characterOf } from '@shared/document/play/fighters';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign } from '@shared/document/schema';
import type { Sheet } from '@shared/rules/character/sheet';
import type { Fighter, RulesContext } from '@shared/rules/combat/context';
import type { Spell } from '@shared/rules/content/spell';
import { isAutomatic } from '@shared/rules/character/feats';
import { isRash } from '@shared/tools/forecast/feats';
import { readySpells } from '@shared/rules/magic/spellbook';
import { verbatim, type Text } from '@shared/text/text';
import { REASONS, type LeftOut, type IdleReason } from '@shared/tools/forecast/forecast';
import { bearsOnFights, changesAFight, needsJudgement, needsMap } from '@shared/tools/forecast/powers';
import { canPair } from '@shared/tools/forecast/weapons';
import { rulesFor, takesPart, type ForecastStart } from './lineup';

/** Edges, talents and abilities that count in a fight through choices or positions that tactics do not make. */
const NEVER_CHOSEN: Record<string, IdleReason> = {
  extraction: 'map',
  improved_extraction: 'map',
  flight: 'map',
  burrowing: 'map',
  wall_walker: 'map',
  tactician: 'sharing',
  common_bond: 'sharing',
  natural_leader: 'sharing',
  summoning: 'summoning',
  liquid_courage: 'judgement',
  improvisational_fighter: 'judgement',
};

/** The Edges that tactics weigh, and the name under which their use is noted. */
const WEIGHED: Record<string, string> = {
  frenzy: 'frenzy',
  improved_frenzy: 'frenzy',
  sweep: 'sweep',
  improved_sweep: 'sweep',
  two_fisted: 'two_fisted',
  no_mercy: 'no_mercy',
};

/** The rules use these unasked, whenever their case arises. */
const AUTOMATIC = ['berserk', 'life_check'];
const FOR_A_FIGHT = ['surprise_strike', 'true_shot', 'multishot', 'fireblood', 'fearsome_charge'];

function hasMount({ fighters }: RulesContext, { id, condition }: Fighter): boolean {
  return condition.mount !== null || fighters.some(({ bond }) => bond?.master === id && bond.as === 'mount');
}

function whyNotHeld(
  rules: RulesContext,
  fighter: Fighter,
  id: string,
  isUsed: (id: string) => boolean,
): IdleReason | undefined {
  if ((id === 'two_fisted' || id === 'florentine') && !canPair(fighter.base)) return 'oneWeapon';
  if (WEIGHED[id]) return isUsed(WEIGHED[id]) ? undefined : 'neverBest';
  if (id === 'mount_attack') return hasMount(rules, fighter) ? undefined : 'noMount';
  if (id === 'weakness')
    return rules.environment.weaknessKnown && fighter.group!.side === 'foes' ? undefined : 'unknown';
  return NEVER_CHOSEN[id];
}

function whyNotActivated({ id, activation }: Sheet['activations'][number], rides: boolean): IdleReason {
  const { on, procedure, modifiers } = activation;
  if (!rides && (on === 'mount' || procedure === 'fearsome_charge')) return 'noMount';
  if (procedure === 'dead_fall') return 'judgement';
  return FOR_A_FIGHT.includes(procedure ?? id) || modifiers.some(bearsOnFights) ? 'neverBest' : 'noFigure';
}

function whyNotCast(spell: Spell, ready: boolean): IdleReason {
  const { options } = spell;
  if (options.some(({ procedure }) => procedure === 'raise_skeleton')) return 'summoning';
  if (options.some(({ procedure }) => procedure)) return 'judgement';
  if (options.some(({ success }) => success?.flight) || options.every(needsMap)) return 'map';
  if (!options.some(changesAFight)) return spell.role === 'utility' ? 'noFigure' : 'judgement';
  if (needsJudgement(spell)) return 'judgement';
  return ready ? 'neverBest' : 'noMatrix';
}

function unusedBy(
  campaign: Campaign,
  rules: RulesContext,
  fighter: Fighter,
  isUsed: (id: string) => boolean,
): LeftOut['unused'][number]['reasons'] {
  const rulebook = rulebookOf(campaign);
  const { base } = fighter;
  const { build, magic } = characterOf(campaign, fighter);
  const ready = base.skills.spellcasting ? readySpells(base, magic) : [];
  const found: [Text | undefined, IdleReason | undefined][] = [];
  for (const talent of base.activations)
    if (!isUsed(talent.id) && !AUTOMATIC.includes(talent.id))
      found.push([talent.name, whyNotActivated(talent, hasMount(rules, fighter))]);
  for (const section of ['edges', 'talents', 'abilities'] as const)
    for (const id of new Set(base[section].map((one) => one.id)))
      found.push([rulebook[section].get(id)?.name, whyNotHeld(rules, fighter, id, isUsed)]);
  for (const spell of base.spells.flatMap((id) => rulebook.spells.get(id) ?? []))
    if (!isUsed(spell.id)) found.push([spell.name, whyNotCast(spell, ready.includes(spell.id))]);
  for (const held of base.feats) {
    const { key, name, feat } = held;
    if (feat.outcomes.length === 0) found.push([name, 'prose']);
    else if (!isAutomatic(held) && !isUsed(key)) found.push([name, isRash(feat) ? 'judgement' : 'neverBest']);
  }
  if (build.kind === 'block') for (const { name } of build.specials) found.push([verbatim(name), 'prose']);
  return REASONS.map((why) => ({
    why,
    abilities: found.flatMap(([name, reason]) => (name && reason === why ? [name] : [])),
  })).filter(({ abilities }) => abilities.length > 0);
}

/** `used` is the forecast's own: what each fighter used in at least one fight. */
export function leftOutOfForecast(
  campaign: Campaign,
  encounterId: string,
  start: ForecastStart,
  used: readonly string[],
): LeftOut {
  const rules = rulesFor(campaign, encounterId, start);
  const named = new Map<string, Fighter[]>();
  for (const fighter of rules.fighters) {
    const name = fighter.group!.profile?.name ?? fighter.name;
    named.set(name, [...(named.get(name) ?? []), fighter]);
  }
  const left: LeftOut = { unused: [], absent: [] };
  for (const [name, alike] of named) {
    const fighter = alike.find(({ group }) => takesPart(group!));
    const isUsed = (ability: string): boolean => alike.some(({ id }) => used.includes(`${id} ${ability}`));
    const reasons = fighter ? unusedBy(campaign, rules, fighter, isUsed) : [];
    if (!fighter) left.absent.push(name);
    else if (reasons.length > 0) left.unused.push({ name, reasons });
  }
  return left;
}
