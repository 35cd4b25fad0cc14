import { wordDuration, wordModifiers, wordWeapon } from '@shared/rules/content/describe';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type {
  Impact,
  Consequence,
  Resistance,
  Spell,
  SpellOption,
  SpellRange,
} from '@shared/rules/content/spell';
import { circumstanceNames, sheetTerms, traitNames } from '@shared/rules/content/words';
import { joined, signed, verbatim, type Text } from '@shared/text/text';
import { areaNames, procedureNames, spellRangeNames, resistanceNames, spellWords } from './words';

export interface SpellFact {
  label: Text;
  value: Text;
}

type Names = Pick<Rulebook, 'edges' | 'talents'>;
type Maybe = Text | string | false | undefined | 0;

function listed(parts: Maybe[], separator = ', '): Text | undefined {
  const present = parts.filter((part): part is Text | string => Boolean(part));
  return present.length > 0 ? joined(present, separator) : undefined;
}

function facts(...rows: [Text, Text | undefined][]): SpellFact[] {
  return rows.flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

function writeDice(dice: readonly number[]): string {
  return [...new Set(dice)]
    .map((faces) => `${dice.filter((one) => one === faces).length}d${faces}`)
    .join('+');
}

function wordRange(range: SpellRange): Text {
  if (range.kind === 'smarts') return spellWords.smartsRange(range.times);
  if (range.kind === 'metres') return verbatim(`${range.metres} m`);
  return range.kind === 'brackets' ? verbatim(range.squares.join('/')) : spellRangeNames[range.kind];
}

function wordResistance({ trait, kind, modifier = 0, onRaise = 0 }: Resistance): Text | undefined {
  const name = traitNames[trait];
  const roll = { roll: name, opposed: spellWords.opposed(name), fear: resistanceNames.fear }[kind];
  return listed([
    listed([roll, modifier && signed(modifier)], ' '),
    onRaise && spellWords.withRaise(signed(modifier + onRaise)),
  ]);
}

function wordOutcome(outcome: Consequence | undefined, { edges, talents }: Names): Text | undefined {
  if (!outcome) return undefined;
  return listed(
    [
      outcome.shaken && sheetTerms.shaken,
      outcome.prone && spellWords.prone,
      outcome.pushed && spellWords.pushed(writeDice(outcome.pushed)),
      outcome.modifiers?.length && wordModifiers(outcome.modifiers),
      ...(outcome.edges ?? []).map((id) => edges.get(id)?.name),
      ...(outcome.talents ?? []).map((id) => talents.get(id)?.name),
      outcome.weapon && wordWeapon(outcome.weapon),
      outcome.flight && spellWords.flight(outcome.flight),
      outcome.healingRoll && spellWords.healingRoll,
      outcome.note,
    ],
    ' · ',
  );
}

function impactFacts({ resist, damage, ...outcomes }: Impact, names: Names): SpellFact[] {
  const harm =
    damage &&
    listed([
      writeDice(damage.dice),
      damage.raiseDice && spellWords.withRaise(writeDice(damage.raiseDice)),
      ...(damage.when ?? []).map((circumstance) => circumstanceNames[circumstance]),
      damage.ignoresArmor && spellWords.ignoresArmor,
    ]);
  return facts(
    [spellWords.resistance, resist && wordResistance(resist)],
    [spellWords.damage, harm],
    ...(['success', 'raise', 'fumble', 'wounding'] as const).map((level): [Text, Text | undefined] => [
      spellWords[level],
      wordOutcome(outcomes[level], names),
    ]),
  );
}

/** The figures of one way to cast a spell, its cost aside. */
export function optionFacts(option: SpellOption, names: Names): SpellFact[] {
  const { range, area, targets, duration, trigger, ally, missiles = 0 } = option;
  const lasting =
    duration &&
    listed([
      wordDuration(duration),
      option.plusCircle && spellWords.plusCircle,
      option.upkeep && spellWords.upkeep,
    ]);
  const later =
    trigger &&
    listed(
      [
        ...impactFacts(trigger, names).map(({ value }) => value),
        trigger.breakDie && spellWords.breaks(trigger.breakDie),
      ],
      ' · ',
    );
  return [
    ...facts(
      [spellWords.casting, option.modifier ? spellWords.unweavable(option.modifier) : undefined],
      [spellWords.range, range.kind === 'special' || range.kind === 'cone' ? undefined : wordRange(range)],
      [
        spellWords.targets,
        listed([
          area && areaNames[area],
          targets && spellWords.upTo(targets, option.perTarget ?? 0),
          missiles > 1 && spellWords.missiles(missiles),
        ]),
      ],
      [spellWords.duration, lasting ?? spellWords.instant],
    ),
    ...impactFacts(option, names),
    ...facts(
      [
        spellWords.escape,
        listed(
          (option.escape ?? []).map((trait) => traitNames[trait]),
          ' / ',
        ),
      ],
      [trigger?.name ?? spellWords.effect, later],
      [spellWords.ally, ally && (ally.fights ? spellWords.fighter : spellWords.helper)],
      [spellWords.effect, option.procedure && procedureNames[option.procedure]],
    ),
  ];
}

/** The cost of one way to cast a spell, on so many targets. */
export function spellCost(spell: Spell, option: SpellOption, targets = 1): number {
  return spell.cost + (option.extra ?? 0) + (option.perTarget ?? 0) * Math.max(0, targets - 1);
}
