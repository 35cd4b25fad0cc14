import { outcomeSchema, type Feat, type Outcome } from '@shared/rules/content/feat';
import { answersBlow, followsSpell, hasTargets } from '@shared/rules/content/feat-wording/sentence';
import { aimed, BOONS, OWN_BOONS, type Boon } from './boons';
import { pairsOf, type FormChoice, type FormSetting } from './field';
import { suggestsPenalty } from './outcome-fields';
import { settled, suitsTrigger, triggerFor } from './settle';
import { formWords as words, outcomeNames } from './words';

const MOST_OUTCOMES = 10;
const KIND: readonly Outcome['type'][] = ['heal', 'karma', 'effect', 'extra', 'deflect', 'conjure'];

/** The feat takes the trigger that the outcome needs, and a target if it would else harm its own user. */
function adding(feat: Feat, outcome: Outcome, { curse }: FormSetting): Feat {
  const trigger = triggerFor(outcome) ?? (suitsTrigger(outcome, feat.trigger) ? feat.trigger : 'action');
  const added = { ...feat, trigger, outcomes: [...feat.outcomes, outcome] };
  const aims = followsSpell(added) || !(curse || KIND.includes(outcome.type));
  if (hasTargets(feat) || !aims) return settled(added);
  return settled({
    ...added,
    targets: { ...feat.targets, who: 'one', range: answersBlow(added) ? null : 6 },
    outcomes: [...feat.outcomes.map((one): Outcome => ({ ...one, on: 'self' })), outcome],
  });
}

/** All that can be made to follow from a feat. */
export function additionsTo(feat: Feat, setting: FormSetting): FormChoice[] {
  if (feat.outcomes.length >= MOST_OUTCOMES) return [];
  const outcomes = pairsOf(outcomeNames)
    .filter(([type]) => type !== 'effect')
    .flatMap(([type, label]) => [
      { label, outcome: { type, spell: 'fireball' } },
      ...(type === 'damage' ? [{ label: words.overTime, outcome: { type, turns: 3 } }] : []),
    ])
    .map(({ label, outcome }): FormChoice => {
      const added = adding(feat, outcomeSchema.parse(outcome), setting);
      const unsuited = added.outcomes.find((one) => !suitsTrigger(one, added.trigger));
      const hint = unsuited && words.unsuited(outcomeNames[unsuited.type]);
      return { label, group: words.happens, hint, disabled: Boolean(unsuited), pick: () => added };
    });
  const effects = (on: Outcome['on'], boons: Boon[]): FormChoice[] =>
    boons.map((boon) => ({
      label: boon.label,
      group: on === 'self' ? words.forUser : words.forTargets,
      pick() {
        const modifiers = [aimed(boon, suggestsPenalty(feat, on === 'self', setting))];
        return adding(
          feat,
          outcomeSchema.parse({ type: 'effect', on, modifiers, ownAttacks: boon.ownAttacks }),
          setting,
        );
      },
    }));
  const own = feat.trigger === 'aura' ? [] : [...(setting.holder === 'weapon' ? OWN_BOONS : []), ...BOONS];
  return [...outcomes, ...effects('self', own), ...effects('targets', hasTargets(feat) ? BOONS : [])];
}
