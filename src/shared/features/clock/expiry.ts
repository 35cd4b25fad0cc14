import type { CommandContext } from '@shared/document/command';
import { placesInFights } from '@shared/document/play/aside';
import { openRules } from '@shared/document/play/play';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import type { Condition, Effect } from '@shared/rules/combat/condition';
import type { RulesContext } from '@shared/rules/combat/context';
import { expireWhere, isInRounds } from '@shared/rules/combat/effects';
import { cutWhere, endLapsed, hasLimit } from '@shared/rules/combat/lapse';
import { isBorne, runningOf } from '@shared/rules/magic/running';

const AT_EASE = {
  shaken: false,
  prone: false,
  cover: 'none',
  engaged: null,
  actions: 1,
  running: false,
  chips: null,
} as const;

function isAtEase(condition: Condition): boolean {
  if (condition.used.length > 0 || condition.status === 'fled') return false;
  return Object.entries(AT_EASE).every(([field, value]) => condition[field as keyof Condition] === value);
}

/** A spell that nobody keeps any more. The lasting harm that some spells do needs no keeping. */
function isOrphan(campaign: Campaign, rules: RulesContext, effect: Effect): boolean {
  if (!isBorne(effect)) return false;
  const { caster, origin, spell, option } = effect.data;
  const cast = rulebookOf(campaign).spells.get(spell)?.options[option];
  const outcomes = [cast, cast?.trigger].flatMap((impact) => [
    impact?.success,
    impact?.raise,
    impact?.fumble,
  ]);
  if ([cast?.wounding, ...outcomes].some((outcome) => outcome?.lasts === 'until_ended')) return false;
  return !runningOf(rules.find(caster), origin);
}

/** Ends, on whoever is in no fight, all that does not outlast the moment or has run out. The dead are no exception. */
export function endPassingStates(campaign: Campaign, context: CommandContext): void {
  const concerned = Object.values(undrafted(campaign.characters)).filter(
    ({ condition }) => condition.effects.length > 0 || !isAtEase(condition),
  );
  if (concerned.length === 0) return;
  const rules = openRules(campaign, null, context);
  const bearers = concerned.map(({ id }) => rules.find(id)!);
  const idle = bearers.filter(({ id }) => placesInFights(campaign, id).length === 0);
  endLapsed(rules, bearers);
  for (const bearer of idle) {
    const { condition } = bearer;
    Object.assign(condition, AT_EASE);
    if (condition.used.length > 0) condition.used = [];
    if (condition.status === 'fled') condition.status = 'fit';
    expireWhere(rules, bearer, (ends) => (ends.on === 'clock' ? ends.at <= rules.now : isInRounds(ends)));
  }
  for (const bearer of idle)
    cutWhere(
      rules,
      bearer,
      (effect) =>
        effect.ends.on === 'never' && (hasLimit(rules, effect, 'fight') || isOrphan(campaign, rules, effect)),
    );
}
