import { joined, signed, text, type Text } from '@shared/text/text';
import { isSwitch, wordDuration, wordModifier, wordTraits } from '../describe';
import { FEAT_ELEMENTS, type OutcomeOf } from '../feat';
import { isAbilityStat, type Duration, type Modifier } from '../modifier';
import { circumstanceNames, durationUnits, effectWords, statNames, traitNames } from '../words';
import { agreed, listed, phrase, spaced, within, type Marker, type Wording } from './phrase';
import { abilityPhrases, bonusPhrases, elementPhrases, featNouns } from './words';

export function lasting(duration: Duration, mark: Marker): Wording {
  const { unit, amount } = duration;
  if (unit === 'until_ended') return mark('duration.unit', effectWords.untilEnded);
  const length =
    typeof amount === 'number'
      ? spaced(
          mark('duration.amount', `${amount}`),
          mark('duration.unit', agreed(amount, durationUnits[unit])),
        )
      : mark('duration.unit', wordDuration(duration));
  return phrase('pendant {0}', 'for {0}', length);
}

/** A bonus reads "+2 to Parry", after a verb that several may share. */
function isBonus(modifier: Modifier): modifier is Modifier & { value: number } {
  const { stat, value } = modifier;
  const held = isSwitch(stat) || stat === 'fly_pace' || isAbilityStat(stat);
  return typeof value === 'number' && !held;
}

function limitsOf({ when = [] }: Modifier): Text | false {
  return when.length > 0 && phrase('({0})', '({0})', joined(when.map((one) => circumstanceNames[one])));
}

function wordBonus(modifier: Modifier & { value: number }, mark: Marker): Text {
  const { stat, value, traits = [], when = [] } = modifier;
  const figure = mark('value', signed(value));
  const named = traits.length > 0 && wordTraits(traits);
  if (stat === 'roll' && !named && when.length > 0) {
    const attacks = when.includes('attack');
    const limits = when.filter((one) => one !== 'attack');
    const rolls = attacks ? text('aux jets d’attaque', 'to attack rolls') : text('aux jets', 'to rolls');
    return spaced(figure, mark('', spaced(rolls, limitsOf({ ...modifier, when: limits }))));
  }
  const subject =
    stat === 'trait_die' && named
      ? phrase('{0} en {1}', '{0} in {1}', agreed(value, featNouns.step), named)
      : named
        ? phrase(
            'en {0}',
            'to {0}',
            stat === 'roll' ? named : phrase('{0} ({1})', '{0} ({1})', statNames[stat], named),
          )
        : (bonusPhrases[stat] ?? phrase('en {0}', 'to {0}', statNames[stat]));
  return spaced(figure, mark('', spaced(subject, limitsOf(modifier))));
}

function wordAbility(modifier: Modifier, mark: Marker): Wording {
  const { stat, value } = modifier;
  if (stat === 'fly_pace' && typeof value === 'number')
    return spaced(
      mark('', text('vole à l’Allure', 'flies at Pace')),
      mark('value', `${value}`),
      limitsOf(modifier),
    );
  const element = FEAT_ELEMENTS.find((one) => modifier.when?.join() === one);
  if (stat === 'immune' && element)
    return mark('', phrase('ne subit aucun dégât {0}', 'takes no {0} damage', elementPhrases[element]));
  const verb = abilityPhrases[stat];
  return mark(
    '',
    verb ? spaced(verb, limitsOf(modifier)) : phrase('reçoit « {0} »', 'gains “{0}”', wordModifier(modifier)),
  );
}

/** Null when it changes nothing yet. */
export function wordEffect(effect: OutcomeOf<'effect'>, timed: boolean, mark: Marker): Text | null {
  const { modifiers, ownAttacks, duration, escape } = effect;
  if (modifiers.length === 0) return null;
  const at = (index: number): Marker => within(mark, `modifiers.${index}`);
  const bonuses = modifiers.flatMap((one, index) => (isBonus(one) ? [wordBonus(one, at(index))] : []));
  const abilities = modifiers.flatMap((one, index) => (isBonus(one) ? [] : [wordAbility(one, at(index))]));
  const own = ownAttacks && mark('ownAttacks', text('avec cet objet', 'with this item'));
  const ways = joined(
    escape.map((trait) => traitNames[trait]),
    effectWords.or,
  );
  return spaced(
    listed([...abilities, bonuses.length > 0 && spaced(text('reçoit', 'gets'), listed(bonuses), own)]),
    timed && lasting(duration, mark),
    timed &&
      escape.length > 0 &&
      phrase(
        '(une action et un jet pour s’en défaire : {0})',
        '(an action and a roll to break free: {0})',
        mark('escape', ways),
      ),
  );
}
