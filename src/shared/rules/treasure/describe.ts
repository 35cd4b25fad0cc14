import { knowledgeLabel, takenLabel } from '@shared/rules/character/labels';
import type { Attack } from '@shared/rules/character/sheet';
import { wordModifiers, wordWeapon } from '@shared/rules/content/describe';
import type { Curse, Feat } from '@shared/rules/content/feat';
import { tellFeat, wordCurse } from '@shared/rules/content/feat-wording/sentence';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { CustomPower, Design, ItemBase, ItemPower, PowerType } from '@shared/rules/content/treasure';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { joined, say, signed, verbatim, type Text } from '@shared/text/text';
import { totalCost } from './budget';
import { itemKindNames, powerNames, itemPowerWords, treasureTerms } from './words';

export function onHitEffects(onHit: Attack['onHit'] | null): Text[] {
  return [
    ...(onHit?.modifiers.length ? [itemPowerWords.onHit(wordModifiers(onHit.modifiers))] : []),
    ...(onHit?.shakenOnRaise ? [itemPowerWords.shakenOnRaise] : []),
  ];
}

/** What the rules apply for a custom power, beyond its text. */
export function customEffects({ modifiers, attack, onHit }: CustomPower): Text[] {
  return [
    ...(modifiers.length > 0 ? [wordModifiers(modifiers)] : []),
    ...(attack ? [itemPowerWords.attack(wordWeapon(attack))] : []),
    ...onHitEffects(onHit),
  ];
}

function named({ name }: Feat, rule: Text): Text {
  return joined(
    [name, rule].filter((part) => say(part, 'en').trim()),
    ' · ',
  );
}

export function describeCurse(curse: Curse, rulebook: Rulebook): Text {
  return named(curse.feat, wordCurse(curse, rulebook));
}

export function describePower(power: ItemPower, rulebook: Rulebook, times = 1): Text {
  switch (power.type) {
    case 'damage':
      return itemPowerWords.step(powerNames.damage, times);
    case 'range':
      return itemPowerWords.range(2 ** times);
    case 'armor':
      return joined([sheetTerms.armor, signed(times)], ' ');
    case 'attribute':
      return itemPowerWords.step(traitNames[power.attribute], times);
    case 'skill':
      return itemPowerWords.step(traitNames[power.skill], times);
    case 'knowledge':
      return itemPowerWords.labelled(powerNames.knowledge, knowledgeLabel(power.text));
    case 'edge':
      return itemPowerWords.labelled(
        power.section === 'talents' ? itemPowerWords.talent : powerNames.edge,
        takenLabel(power.section, power, rulebook),
      );
    case 'feat':
      return named(power.feat, tellFeat(power.feat, rulebook));
    case 'custom': {
      const effects = joined(customEffects(power), itemPowerWords.separator);
      if (!power.text.trim()) return effects.en ? effects : powerNames.custom;
      return effects.en ? joined([power.text.replace(/[.\s]+$/, ''), effects], ' · ') : verbatim(power.text);
    }
  }
}

const ADDING_UP: readonly PowerType[] = ['damage', 'range', 'armor', 'attribute', 'skill'];

/** Powers as a list reads them: two steps of one die make one line, and so does a feat that grows. */
export function describePowers(
  powers: readonly ItemPower[],
  rulebook: Rulebook,
): { text: Text; cost: number }[] {
  const lines = new Map<string | number, ItemPower[]>();
  powers.forEach((power, index) => {
    const added = ADDING_UP.includes(power.type) ? describePower(power, rulebook).en : index;
    const key = power.type === 'feat' ? `feat ${power.feat.id}` : added;
    lines.set(key, [...(lines.get(key) ?? []), power]);
  });
  return [...lines.values()].map((alike) => ({
    text: describePower(alike.at(-1)!, rulebook, alike.length),
    cost: totalCost(alike),
  }));
}

export function describeBase({ kind, gear, noun }: ItemBase, rulebook: Rulebook): Text {
  return rulebook.gear.get(gear ?? '')?.name ?? (noun?.trim() ? verbatim(noun) : itemKindNames[kind]);
}

/** The whole design as plain text, secrets included. */
export function describeDesign(design: Design, rulebook: Rulebook): Text {
  const line = (label: Text, words: Text | string): Text[] =>
    words ? [itemPowerWords.labelled(label, typeof words === 'string' ? verbatim(words) : words)] : [];
  const ranks = design.ranks.flatMap(({ question, answer, lead, deed, powers }, index) => [
    joined([sheetTerms.rank, ` ${index + 1}. ${question}`], ''),
    ...[
      ...line(treasureTerms.answer, answer),
      ...line(treasureTerms.lead, lead),
      ...line(deed?.waivesKarma ? treasureTerms.freeDeed : treasureTerms.deed, deed?.text ?? ''),
      ...describePowers(powers, rulebook).flatMap(({ text, cost }) =>
        line(treasureTerms.power, joined([text, treasureTerms.points(cost)], ' · ')),
      ),
      ...(powers.length === 0 ? [itemPowerWords.saved] : []),
    ].map((words) => joined(['  ', words], '')),
  ]);
  return joined(
    [
      joined([design.name, describeBase(design.base, rulebook)], ' · '),
      ...line(treasureTerms.maker, design.maker),
      ...line(treasureTerms.look, design.look),
      ...line(treasureTerms.legend, design.legend),
      ...ranks,
      ...design.curses.flatMap((curse) =>
        line(
          curse.secret ? treasureTerms.curse : treasureTerms.drawback,
          joined([describeCurse(curse, rulebook), treasureTerms.points(curse.cost)], ' · '),
        ),
      ),
    ],
    '\n',
  );
}
