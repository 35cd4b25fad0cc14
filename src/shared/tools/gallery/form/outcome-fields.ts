import { outcomeSchema, type Feat, type Outcome, type OutcomeOf } from '@shared/rules/content/feat';
import { wordDice } from '@shared/rules/content/feat-wording/outcomes';
import { hasTargets } from '@shared/rules/content/feat-wording/sentence';
import { elementPhrases, hazardPhrases } from '@shared/rules/content/feat-wording/words';
import { effectWords, sheetTerms } from '@shared/rules/content/words';
import { FACES } from '@shared/rules/dice/die';
import { joined } from '@shared/text/text';
import { durationFields, effectFields } from './effect-fields';
import { diePairs, Fields, pairsOf, present, type FormField, type FormPart, type FormSetting } from './field';
import { canRaise, mayFallOnUser, settled } from './settle';
import { formWords as words, outcomeNames, whoNames } from './words';

const DICE = /^((?:\d{0,2}d\d{1,2}\+)*\d{0,2}d\d{1,2})([+-]\d+)?$/;

/** "2d6+1", or a bare figure. */
function readDice(written: string): { dice: number[]; bonus: number } | null {
  const typed = written.toLowerCase().replace(/\s/g, '').replace('−', '-').replace(/^\+/, '');
  if (/^\d+$/.test(typed)) return { dice: [], bonus: Number(typed) };
  const [, groups, bonus] = DICE.exec(typed) ?? [];
  const dice = groups?.split('+').flatMap((group) => {
    const [count, faces] = group.split('d');
    return Array<number>(Number(count || 1)).fill(Number(faces));
  });
  return dice ? { dice, bonus: Number(bonus ?? 0) } : null;
}

function diceField(
  fields: Pick<Fields<Outcome>, 'of'>,
  outcome: OutcomeOf<'damage' | 'extra'>,
  put: (outcome: Outcome) => Feat,
): FormField {
  const set = (written: string): Feat | null => {
    const read = readDice(written);
    const changed = read && outcomeSchema.safeParse({ ...outcome, ...read }).data;
    return changed ? put(changed) : null;
  };
  return fields.of('dice', words.dice, {
    kind: 'typed',
    value: wordDice(outcome),
    expected: words.diceExpected,
    set,
  });
}

const NATURES = ['undead', 'construct', 'elemental', 'ethereal', 'fearless', 'hardy', 'aquatic', 'swarm'];

function conjureFields(
  fields: Fields<OutcomeOf<'conjure'>>,
  path: string,
  { name, duration }: OutcomeOf<'conjure'>,
  { rulebook }: FormSetting,
): FormField[] {
  const natures = NATURES.flatMap((id) => rulebook.abilities.get(id) ?? []);
  return [
    fields.of('name', words.creature, {
      kind: 'typed',
      value: name,
      set: (typed) => fields.edit({ name: typed }),
    }),
    fields.number('count', words.count, 1, 10),
    fields.choice('die', words.die, diePairs()),
    fields.choice(
      'claws',
      words.claws,
      FACES.map((faces) => [faces, `d${faces}`]),
    ),
    fields.choice('abilities', words.nature, [
      [[], words.ordinary],
      ...natures.map((one): [{ id: string }[], typeof one.name] => [[{ id: one.id }], one.name]),
    ]),
    ...durationFields(path, duration, (changed) => fields.edit({ duration: changed })),
  ];
}

function spellFields(
  fields: Fields<OutcomeOf<'spell'>>,
  { spell }: OutcomeOf<'spell'>,
  { rulebook }: FormSetting,
): FormField[] {
  const options = rulebook.spells.get(spell)?.options ?? [];
  return present([
    fields.choices('spell', outcomeNames.spell, () =>
      [...rulebook.spells.values()].map(({ id, name, summary, circle, discipline }) => ({
        label: name,
        hint: joined([joined([sheetTerms.circle, `${circle}`], ' '), summary], ' · '),
        group: rulebook.disciplines.get(discipline)?.name,
        chosen: id === spell,
        pick: () => fields.edit({ spell: id, option: 0 }),
      })),
    ),
    options.length > 1 &&
      fields.choice(
        'option',
        words.way,
        options.map(({ name }, index) => [index, name ?? `${index + 1}`]),
      ),
  ]);
}

/** Whether a bonus added here is likelier meant as a penalty. */
export function suggestsPenalty(feat: Feat, onUser: boolean, { curse }: FormSetting): boolean {
  return onUser || !hasTargets(feat) || feat.targets.who === 'allies' ? curse : true;
}

function ownFields(
  feat: Feat,
  index: number,
  setting: FormSetting,
  put: (outcome: Outcome) => Feat,
): FormField[] {
  const outcome = feat.outcomes[index]!;
  const path = `outcomes.${index}`;
  const of = <One extends Outcome>(one: One): Fields<One> => new Fields(path, one, put);
  switch (outcome.type) {
    case 'damage':
      return present([
        diceField(of(outcome), outcome, put),
        of(outcome).choice('element', words.element, [[null, words.noElement], ...pairsOf(elementPhrases)]),
        !outcome.ignoresArmor && of(outcome).number('ap', effectWords.ap, 0, 20),
        of(outcome).of('turns', words.turns, {
          kind: 'number',
          value: outcome.turns ?? 0,
          min: 0,
          max: 10,
          set: (turns) => put({ ...outcome, turns }),
        }),
        of(outcome).switch('ignoresArmor', words.ignoresArmor),
        of(outcome).switch('magical', words.magical),
      ]);
    case 'extra':
      return [diceField(of(outcome), outcome, put)];
    case 'heal':
      return [
        of(outcome).number('wounds', sheetTerms.wounds, 0, 9),
        of(outcome).number('fatigue', sheetTerms.fatigue, 0, 3),
        of(outcome).switch('shaken', words.unshakes),
      ];
    case 'effect': {
      const harmful = suggestsPenalty(feat, outcome.on === 'self', setting);
      return effectFields(path, feat, outcome, { harmful, weapon: setting.holder === 'weapon' }, put);
    }
    case 'fear':
      return [of(outcome).number('modifier', words.modifier, -20, 20)];
    case 'push':
      return [of(outcome).number('squares', words.squares, 1, 20)];
    case 'fatigue':
      return [of(outcome).number('levels', words.count, 1, 3)];
    case 'wound':
      return [of(outcome).number('wounds', words.count, 1, 9)];
    case 'hazard':
      return [
        of(outcome).choice('hazard', words.hazard, pairsOf(hazardPhrases)),
        of(outcome).number('modifier', words.modifier, -20, 20),
      ];
    case 'karma':
      return [of(outcome).number('points', words.figure, -9, 9)];
    case 'conjure':
      return conjureFields(of(outcome), path, outcome, setting);
    case 'spell':
      return spellFields(of(outcome), outcome, setting);
    default:
      return [];
  }
}

export function outcomePart(feat: Feat, index: number, setting: FormSetting): FormPart {
  const { outcomes } = feat;
  const outcome = outcomes[index]!;
  const put = (changed: Outcome): Feat => settled({ ...feat, outcomes: outcomes.with(index, changed) });
  const common = new Fields(`outcomes.${index}`, outcome, put);
  return {
    key: `${index} ${outcome.type}`,
    title: outcomeNames[outcome.type],
    fields: present([
      ...ownFields(feat, index, setting, put),
      mayFallOnUser(feat, outcome) &&
        common.choice('on', words.on, [
          ['targets', words.onTargets],
          ['self', whoNames.self],
        ]),
      canRaise(feat) && outcome.type !== 'deflect' && common.switch('onRaise', words.onRaise),
    ]),
    outcome: { index, remove: () => ({ ...feat, outcomes: outcomes.toSpliced(index, 1) }) },
  };
}
