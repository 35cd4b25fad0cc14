import { knowledgeLabel } from '@shared/rules/character/labels';
import { featName } from '@shared/rules/character/feats';
import type { Profile, Taken } from '@shared/rules/character/schema';
import type { Attack, Sheet } from '@shared/rules/character/sheet';
import { identityWords } from '@shared/rules/character/words';
import { tellFeat } from '@shared/rules/content/feat-wording/sentence';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { ATTRIBUTES, SKILLS } from '@shared/rules/content/traits';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { writeDie } from '@shared/rules/dice/die';
import { compareNames, text, type Language } from '@shared/text/text';
import { readAttack } from './attack';
import { choiceName } from './choices';
import { writeWeapon } from './weapon';
import { statblockWords } from './words';

export interface Subject {
  profile: Profile;
  sheet: Sheet;
  rulebook: Rulebook;
  language: Language;
}

export type SheetTerm = keyof typeof sheetTerms;

function bracketed(name: string, ...details: (string | undefined)[]): string {
  const said = details.filter(Boolean);
  return said.length > 0 ? `${name} (${said.join(', ')})` : name;
}

function names(
  { rulebook, language }: Subject,
  section: 'races' | 'disciplines' | 'spells',
  ids: readonly string[],
): string[] {
  return ids.flatMap((id) => rulebook[section].get(id)?.name[language] ?? []);
}

function skills({ profile: { build }, sheet, language }: Subject): string[] {
  const own = SKILLS.flatMap((skill) =>
    sheet.skills[skill] ? `${traitNames[skill][language]} ${writeDie(sheet.skills[skill])}` : [],
  );
  const others = build.kind === 'block' ? build.otherSkills : [];
  return [...own, ...others.map(({ name, die }) => (die ? `${name} ${writeDie(die)}` : name))].sort(
    compareNames,
  );
}

function advantages(
  { rulebook, language }: Subject,
  section: 'edges' | 'talents',
  held: readonly Taken[],
): string[] {
  return held
    .flatMap(({ id, choice }) => {
      const entry = rulebook[section].get(id);
      return entry
        ? bracketed(entry.name[language], choice && choiceName(entry, choice, rulebook)[language])
        : [];
    })
    .sort(compareNames);
}

function hindrances({ sheet, rulebook, language }: Subject): string[] {
  return sheet.hindrances
    .flatMap(({ id, severity, note }) => {
      const entry = rulebook.hindrances.get(id);
      return entry ? bracketed(entry.name[language], sheetTerms[severity][language], note) : [];
    })
    .sort(compareNames);
}

/** Whether a piece that is only a name spells this attack out. */
function gives(piece: string, attackName: string, weapon: Attack['weapon']): boolean {
  const { name, attack } = readAttack(piece, 'gear');
  return (
    attack !== null && name === attackName && writeWeapon(attack.weapon, 'en') === writeWeapon(weapon, 'en')
  );
}

/** The attacks that gear and race do not already give, with the dice that they really roll. */
function attacks({ profile, sheet, rulebook, language }: Subject): string[] {
  const features = rulebook.races.get(sheet.race ?? '')?.features ?? [];
  const isImplied = ({ id, name, unarmed, weapon }: Attack): boolean =>
    unarmed ||
    features.some((feature) => feature.id === id) ||
    profile.possessions.some(
      (piece) =>
        piece.id === id ||
        (piece.gear === null && piece.equipped && gives(piece.name, name[language], weapon)),
    );
  return sheet.attacks
    .filter((attack) => !isImplied(attack))
    .map(({ name, weapon, damage }) => {
      const dice = weapon.addsStrength ? damage.dice.slice(1) : damage.dice;
      const bonus = damage.bonus - (weapon.addsStrength ? sheet.attributes.strength.bonus : 0);
      return bracketed(name[language], writeWeapon({ ...weapon, dice, bonus }, language));
    });
}

function gear({ profile, rulebook, language }: Subject): string[] {
  return profile.possessions.flatMap(({ gear: id, name, count, equipped }) => {
    const known = rulebook.gear.get(id ?? '');
    const figures = known?.weapon
      ? writeWeapon(known.weapon, language)
      : known?.armor && `+${known.armor.points}`;
    const piece = bracketed(name || (known?.name[language] ?? ''), figures);
    return piece && count > 0
      ? `${piece}${count > 1 ? ` ×${count}` : ''}${equipped ? '' : ` [${statblockWords.stowed[language]}]`}`
      : [];
  });
}

export const COLON = text('\u00a0:', ':');

export function specialLines({ profile: { build }, rulebook, language }: Omit<Subject, 'sheet'>): string[] {
  if (build.kind !== 'block') return [];
  const known = build.abilities.flatMap(({ id, figure, note }) => {
    const name = rulebook.abilities.get(id)?.name[language];
    return name
      ? { name: figure === undefined ? name : `${name} ${figure < 0 ? '' : '+'}${figure}`, text: note ?? '' }
      : [];
  });
  // The mark keeps a power from being read back as an attack, or as the ability of the same name.
  const powers = build.feats.map((feat) => ({
    name: `${featName(feat)[language]} [${statblockWords.power[language]}]`,
    text: tellFeat(feat, rulebook, 'creature')[language],
  }));
  const horror = build.horror ? [{ name: identityWords.horror[language], text: '' }] : [];
  return [...horror, ...known, ...powers, ...build.specials].map(({ name, text }) =>
    text ? `${name}${text.startsWith('(') ? '' : COLON[language]} ${text}` : name,
  );
}

export function totalsOf({ sheet }: Subject): [SheetTerm, string][] {
  return [
    ['pace', String(sheet.pace)],
    ['parry', String(sheet.parry)],
    ['toughness', `${sheet.toughness}${sheet.armor ? ` (${sheet.armor})` : ''}`],
    ['charisma', `${sheet.charisma > 0 ? '+' : ''}${sheet.charisma}`],
  ];
}

export function listsBeforeTotals(subject: Subject): [SheetTerm, string[]][] {
  const { sheet, language } = subject;
  return [
    ['race', names(subject, 'races', sheet.race === null ? [] : [sheet.race])],
    ['discipline', names(subject, 'disciplines', sheet.disciplines)],
    ['circle', sheet.karma > 0 ? [String(sheet.circle)] : []],
    [
      'attributes',
      ATTRIBUTES.map(
        (attribute) => `${traitNames[attribute][language]} ${writeDie(sheet.attributes[attribute])}`,
      ),
    ],
    ['skills', skills(subject)],
    ['knowledges', sheet.knowledges.map((one) => knowledgeLabel(one)[language])],
  ];
}

export function listsAfterTotals(subject: Subject): [SheetTerm, string[]][] {
  const { sheet } = subject;
  return [
    ['hindrances', hindrances(subject)],
    ['edges', advantages(subject, 'edges', sheet.edges)],
    ['talents', advantages(subject, 'talents', sheet.talents)],
    ['spells', names(subject, 'spells', sheet.spells)],
    ['attacks', attacks(subject)],
    ['gear', gear(subject)],
  ];
}
