import type { Derived } from '@shared/rules/character/sheet';
import { SKILLS, type Attribute, type Skill } from '@shared/rules/content/traits';
import { traitNames } from '@shared/rules/content/words';
import { fold } from '@shared/text/text';

/** Letters and digits alone, so that "Level-Headed" and "level headed" meet. */
export function keyOf(words: string): string {
  if (/^[ -~]*$/.test(words)) return words.toLowerCase().replace(/[^a-z\d]/g, '');
  return fold(words).replace(/[^\p{L}\p{N}]/gu, '');
}

const LONGEST_TERM = 40;

export function lookUpIn<Id extends string>(
  names: Partial<Record<Id, string>>,
): (written: string) => Id | undefined {
  const ids = new Map<string, Id>();
  for (const [id, list] of Object.entries(names) as [Id, string][]) {
    for (const name of list.split('|')) ids.set(keyOf(name), id);
  }
  return (written) => (written.length > LONGEST_TERM ? undefined : ids.get(keyOf(written)));
}

export const attributeNamed = lookUpIn<Attribute>({
  agility: 'agility|agilty|agilité|agi|agl|ag',
  smarts: 'smarts|smart|sma|sm|intellect|intelligence|inteligence|int',
  spirit: 'spirit|spirits|spi|sp|âme|esprit|volonté',
  strength: 'strength|strenght|str|st|force|for',
  vigor: 'vigor|vigour|vigueur|vig|vi',
});

export const derivedNamed = lookUpIn<Derived>({
  pace: 'pace|allure|mouvement|pas|all',
  parry: 'parry|parade|par',
  toughness: 'toughness|tough|tgh|résistance|res|tou',
  charisma: 'charisma|charisme|cha',
});

const ownSkillNamed = lookUpIn<Skill>(
  Object.fromEntries(SKILLS.map((skill) => [skill, `${traitNames[skill].fr}|${traitNames[skill].en}`])),
);

const deluxeSkillNamed = lookUpIn<Skill>({
  melee_weapons: 'fighting|fight|combat|bagarre|mêlée',
  ranged_weapons: 'shooting|shoot|throwing|throw|tir|lancer',
  lockpicking: 'lockpick',
  riding: 'ride|chevaucher',
  climbing: 'climb|grimper',
  repair: 'repair|réparation',
  spellcasting: 'sorcery|sorcellerie|magic|magie|witchcraft',
  intimidation: 'intimidate',
  air_sailing: 'piloting|pilotage',
  swimming: 'swim|nager',
  notice: 'détecter',
  persuasion: 'persuade',
  investigation: 'streetwise|réseaux|réseau|recherche',
  taunt: 'sarcasme',
  healing: 'heal|soin',
});

export function skillNamed(written: string): Skill | undefined {
  return ownSkillNamed(written) ?? deluxeSkillNamed(written);
}

const SWADE_SKILLS: Record<string, Skill[]> = {
  athletics: ['climbing', 'swimming'],
  athletisme: ['climbing', 'swimming'],
  thievery: ['lockpicking'],
  subterfuge: ['lockpicking'],
  larcin: ['lockpicking'],
  research: ['investigation'],
  provocation: ['taunt'],
};

/** The skills of this game that stand nearest to one of the Adventure Edition. */
export function skillsNearSwade(written: string): Skill[] {
  const key = keyOf(written);
  return Object.hasOwn(SWADE_SKILLS, key) ? SWADE_SKILLS[key]! : [];
}

const SUBJECT = /^(?:knowledge|connaissances?)\b[\s:(–—-]*(.*)$/i;
const DIELESS =
  /^(?:language|langue|tracking|track|pistage|driving|conduite|gambling|jeu|boating|navigation)\b/i;

/** The Connaissance that an old skill becomes in this game, where it has no die. */
export function knowledgeNamed(written: string): string | undefined {
  const unlinked = written.replace(/(?<=\)) ?\((\p{L}+)\)$/u, (whole, word: string) =>
    attributeNamed(word) ? '' : whole,
  );
  const subject = SUBJECT.exec(unlinked)?.[1];
  if (subject) return subject.includes('(') ? subject : subject.replace(/\)$/, '');
  return DIELESS.test(written) ? written : undefined;
}

const SKILL_WORDS = new Set([
  ...SKILLS.flatMap((skill) => [traitNames[skill].fr, traitNames[skill].en]).map(fold),
  ...['fighting', 'shooting', 'throwing', 'combat', 'tir'],
]);
const OTHER_FIGURES =
  /^(?:str|damage|degats|dommages|armor|armure|size|taille|ap|pa|reach|allonge|hit|toucher)$/;

/** Whether a folded word names something that the sheet has a figure for. Short forms are too often plain words. */
export function isStatistic(word: string): boolean {
  return (
    OTHER_FIGURES.test(word) ||
    (word.length > 3 && word !== 'tough' && (attributeNamed(word) ?? derivedNamed(word)) !== undefined) ||
    SKILL_WORDS.has(word)
  );
}

export function isUnskilled(written: string): boolean {
  return /^(unskilled|noncompetent|competencepardefaut)/.test(keyOf(written));
}

/** Whether it is a skill of this game or of either edition of Savage Worlds. */
export function isSkill(written: string): boolean {
  return (
    (skillNamed(written) ?? knowledgeNamed(written)) !== undefined ||
    skillsNearSwade(written).length > 0 ||
    /^(?:guts|tripes|faith|foi|psionics|common knowledge|occult|performance|battle|academics)$/i.test(written)
  );
}
