import type { Weapon } from '@shared/rules/content/entries';
import { fold } from '@shared/text/text';
import { clausesOf, narrows, clauseWordsOf } from './clauses';
import { anyDamage, anyOf, mentionsDamage, DAMAGE_WORD, damageIn, RANGE, STRENGTH } from './damage';
import { nameAndDetail } from './text/brackets';

/** Where an entry stands. `assigned` is where the GM said that it is an attack. */
type Standing = 'attacks' | 'gear' | 'abilities' | 'assigned';

interface WrittenAttack {
  weapon: Weapon;
  /** Its damage stood in a sentence, or alone where dice could mean something else. */
  fromProse: boolean;
  /** It is shot or thrown, and its three ranges are not given. */
  lacksRange: boolean;
  /** It gives one range, from which the others follow. */
  shortRange: boolean;
  /** Nothing says whether it is a blow or a shot. */
  mayBeRanged: boolean;
}

export interface AttackReading {
  name: string;
  detail: string;
  attack: WrittenAttack | null;
  /** It speaks of damage, but nothing shows that it is an attack. */
  harms: boolean;
  /** Its name is a weapon's. */
  isWeapon: boolean;
}

// These are sought in folded text.
const ONE_RANGE = /\b(?:range|portee) ?:? ?(?:of |de )?(\d{1,3})(?![\d/])/;
const PIERCING = /\b(?:ap|pa) ?:? ?(\d{1,2})|\+(\d{1,2}) (?:ap|pa)\b/;
const REACH = /\b(?:reach|allonge) ?:? ?\+?(\d{1,2})|\+(\d) (?:to |en )?(?:reach|allonge)/;
const PARRY = /\b(?:parry|parade) ?:? ?([+-]\d)|([+-]\d) (?:to |en )?(?:parry|parade)/;
const FIGURES = /^(?:ap|pa|reach|allonge|parry|parade|range|portee) ?:? ?[+-]?\d/;

const HARMLESS = anyOf(
  'heal(?:s|ing|ed)?|cures?|restores?|regains?|regenerat[a-z]+|recovers?|soins?|soigne|guerison|guerit|rend (?:\\d|une?|des)|recupere|potions?|elixirs?|coins?|purse|bourse|pieces|doses?|rations?|running|course|duration|duree',
);
/** The roll of a skill that neither strikes nor shoots, as in "Faith d8". */
const OTHER_ROLL = /^\(?[a-z' ]{3,30} d\d/;
const COSTS_POINTS = /\d ?pp\b|power points?|points? de pouvoir/;
/** Damage that comes otherwise than by a blow or a shot at one target. */
const INDIRECT = anyOf(
  'cone|templates?|gabarit|[sml]bt|radius|rayon de|(?:every|each|per) (?:round|turn)|(?:chaque|par) (?:round|tour)|any(?:one|body|thing)|everyone|all (?:[a-z]+ )?(?:targets|creatures|foes|enemies|those|within)|opposed|tous ceux|quiconque|suffers?|takes?|subit|subissent|when (?:killed|slain|destroyed)|dies|conjures|fait surgir',
);
const AREA_NAME = anyOf('breath|souffle|aura|explosion|explodes?|weakness|faiblesse|vulnerab[a-z]+');
const WEAPON_NAME = anyOf(
  '(?:bite|claw|slam|horn|tusk|tail|sting|stinger|talon|beak|fang|fist|kick|gore|hoof|hoove|tentacle|pincer|punch|touch|[a-z]*sword|[a-z]*axe|dagger|knife|spear|club|mace|[a-z]*hammer|staff|whip|flail|morning ?star|scimitar|sab(?:er|re)|cutlass|rapier|glaive|trident|maul|cudgel|scythe|fleau|cimeterre|coutelas|rapiere|gourdin|poignard|epieu|morsure|griffe|corne|queue|dard|serre|bec|croc|poing|sabot|tentacule|pince|epee|hache|dague|lance|massue|masse|marteau|baton|fouet)s?',
);
/** Words of melee that do not by themselves make an ability an attack. */
const BLOW = anyOf(
  '(?:jaw|maw|mandible|teeth|paw|antler|hook|trample|stomp|ram|butt|headbutt|bash|strike|smash|slash|swipe|rake|crush|constrict|unarmed|machoire|mandibule|dent|patte|defense|boutoir|pietinement|ruade|coup)s?',
);
const OTHER_ARMS = anyOf(
  '(?:(?<!(?:lock|tooth|guitar)[ -])pick|warpick|mattock|halberd|pike|polearm|[a-z]*blade|hatchet|tomahawk|machete|katana|falchion|claymore|dirk|stiletto|sickle|cleaver|harpoon|pitchfork|bludgeon|truncheon|quarterstaff|[a-z]+(?:spear|club|knife)|knives|knuckle|pic|pioche|hallebarde|pique|lame|hachette|machette|couteau|faucille|harpon|fourche|matraque|espadon)s?',
);
const SHOT_NAME = anyOf(
  '(?:(?:long|short|cross|great|war)?bow|sling(?:shot)?|[a-z]*gun|pistol|revolver|rifle|musket|carbine|blunderbuss|derringer|blowpipe|blaster|smg|spit|spittle|ray|crachat|rayon|arbalest|arc|arbalete|fronde|pistolet|fusil|mousquet|carabine|arquebuse|tromblon|sarbacane)s?',
);
const THROWN_NAME = anyOf(
  'throw(?:ing|n)?|toss|hurl(?:ed)?|^(?:jet|lancer|projection) de|(?:javelin|dart|shuriken|bola|boomerang|javelot|javeline|flechette)s?|de (?:lancer|jet)',
);
const USED_AS_CLUB = anyOf('butt|stock|bayonet|whip|crosse|baionnette|melee');
const SHOT =
  /(?:^|[(,;] ?)(?:shooting|tir|armes a distance|ranged|rng|a distance)\b(?!:? (?:false|no|non)\b)|\b(?:shoots?|fires|spits?|crache|tire)\b|\b(?:rof|cdt|shots):? \d|\d"? away/;
const THROWN =
  /(?:^|[(,;] ?)(?:throwing|thrown|flung|hurled|throwable|(?:a )?lancer|lancees?|lancable|jet(?=[,;)]))\b|\b(?:be|when) (?:thrown|flung|hurled)\b|\b(?:hurls?|throws?|flings?|launches|lobs?|projette)\b(?! (?:[a-z]+ )?(?:victim|target|foe|opponent|prey|them|him|cible|proie|adversaire))/;

const NAME_THEN_FIGURES =
  /,? (?:damage |dégâts )?(?=(?:str|strength|for|force) ?\+ ?\d*d?\d|\dd\d|d\d+\+d\d|\d+\/\d+\/\d|(?<=damage |dégâts )d\d)/i;

/** A weapon's figures may follow its name with nothing between them, and a bracket may be part of the name. */
function nameAndFigures(written: string): { name: string; detail: string } {
  const { name, detail } = nameAndDetail(written);
  const bare = NAME_THEN_FIGURES.exec(name);
  if (bare && bare.index > 0 && name.slice(0, bare.index).split(' ').length <= 4)
    return {
      name: name.slice(0, bare.index).replace(/ ?[;=]$/, ''),
      detail: written.slice(bare.index).replace(/^,? /, ''),
    };
  return { name, detail };
}

/** "They usually carry a flail" names a weapon in a sentence. This is the sentence up to the weapon. */
const SENTENCE =
  /^(?:.{0,200} )?(?:uses?|carry|carries|wields?|(?:armed|themselves) with|have|has|such as|which do(?:es)?|doing|are|can be|manient?|portent|armée?s? d(?:e|’|'))(?: an?| une?)?(?: |$)/;
const LONGEST_DETAIL = 2000;
/** "Strong: Strength +2" raises the Attribute. */
const STRENGTHENS = anyOf('strong|mighty?|brawny|strength|fort|force|puissant|belt|ceinture');

/** Folded, with each figure in the one spelling that the patterns know. */
export function plainFigures(detail: string): string {
  return fold(detail.slice(0, LONGEST_DETAIL))
    .replace(/\bvs\./g, 'vs')
    .replace(/(?<=\b(?:str|strength|for|force)) ?[([]d\d+[)\]]/g, '')
    .replace(/(?<=\b(?:str|strength|force)) plus (?=\d?d\d)/g, '+')
    .replace(/(?<![\d/+-])(\d{1,3}) - (\d{1,3}) - (?=\d{1,4}(?![\dd]))/g, '$1/$2/')
    .replace(/\b(?:armou?r[ -]piercing|perforation|penetration(?: d'armure)?)(?= ?:? ?\d)/g, 'ap')
    .replace(/\b(\d)["″] reach\b/g, 'reach $1')
    .replace(/(?<=\+ ?\d?)de? (?=\d)/g, 'd')
    .replace(/(?<![a-z'’])(?:fo?|st?)(?= ?\+ ?\d?d\d)/g, 'str')
    .replace(/(?<![\d/-])(\d{1,3})["″]?[/-](\d{1,3})["″]?[/-](\d{1,4})(?![\dd])/g, '$1/$2/$3')
    .replace(
      /(?<=d\d{1,2}) (?=[+-] ?\d+ (?:when|if|vs|against|on|to hit|reach|allonge|si|contre|en)\b)/g,
      ', ',
    )
    .replace(/^(\([^()]*\)) ?:/, '$1,');
}

export function namesArms(name: string): boolean {
  return OTHER_ARMS.test(fold(name));
}

/** What an entry says of an attack. Dice alone are not evidence of one: they must be its damage, dealt to one target. */
export function readAttack(written: string, standing: Standing): AttackReading {
  const { name, detail } = nameAndFigures(written);
  const title = fold(name);
  const words = plainFigures(detail);
  const sentences = words.replace(/\.$/, '').split(/\. /);
  const assigned = standing === 'assigned';
  const isWeapon = WEAPON_NAME.test(title) || SHOT_NAME.test(title) || THROWN_NAME.test(title);
  const damage =
    damageIn(sentences, isWeapon || standing !== 'abilities') ?? (assigned ? anyDamage(words) : null);
  const none = {
    name,
    detail,
    attack: null,
    isWeapon,
    harms: mentionsDamage(words) && !HARMLESS.test(`${title} ${words}`),
  };
  if (!damage) return none;
  const { figures, sentence, context, marked, inProse } = damage;
  const stated = sentences.filter((one, at) => at <= sentence || FIGURES.test(one)).join(', ');
  const range = RANGE.exec(stated);
  const blow = figures.addsStrength && !inProse;
  const unmarked = !marked && !isWeapon;
  const flat = figures.dice.length === 0 && figures.bonus !== 0 && !isWeapon && standing !== 'attacks';
  const refuted =
    (flat && STRENGTHENS.test(title)) ||
    (!blow && (HARMLESS.test(context) || (HARMLESS.test(title) && !isWeapon))) ||
    COSTS_POINTS.test(stated) ||
    (!range && INDIRECT.test(context) && !(blow && isWeapon)) ||
    (standing === 'abilities' && !range && AREA_NAME.test(title)) ||
    (unmarked && OTHER_ROLL.test(stated)) ||
    (unmarked && figures.dice.length === 1 && (standing !== 'attacks' || ONE_RANGE.test(stated)));
  if (refuted && !assigned) return none;
  const inMelee = USED_AS_CLUB.test(title) || /\b(?:melee|contact)\b|^\(?(?:combat|fighting)\b/.test(stated);
  const thrown = THROWN_NAME.test(title) || THROWN.test(stated);
  const distance = Number(ONE_RANGE.exec(stated)?.[1] ?? 0);
  // A pike's "portée 2" is its Reach.
  const short = distance <= 2 && figures.addsStrength && !thrown ? 0 : distance;
  const lacksRange =
    !range &&
    !inMelee &&
    (short > 0 ||
      thrown ||
      SHOT_NAME.test(title) ||
      /\b(?:ranged|distance|tir)\b/.test(title) ||
      SHOT.test(stated));
  const usual = short || (thrown ? 3 : 12);
  // "AP 2 against metal" is not the weapon's AP.
  const always = clausesOf(stated)
    .filter((clause) => !clauseWordsOf(clause.replace(PARRY, '').replace(REACH, '')).some(narrows))
    .join(', ');
  const [reached, parry, piercing] = [REACH.exec(always), PARRY.exec(always), PIERCING.exec(always)];
  const reach = reached ? Number(reached[1] ?? reached[2]) : range ? 0 : distance - short;
  const weapon: Weapon = {
    range: range
      ? [Number(range[1]), Number(range[2]), Number(range[3])]
      : lacksRange
        ? [usual, usual * 2, usual * 4]
        : null,
    ...figures,
    ap: Number(piercing?.[1] ?? piercing?.[2] ?? 0),
    ...(reach > 0 && { reach }),
    ...(parry && { parry: Number(parry[1] ?? parry[2]) }),
  };
  const unsure = flat || (!marked && standing === 'abilities' && saysMore(detail));
  const showsBlow = [WEAPON_NAME, OTHER_ARMS, BLOW].some((one) => one.test(title));
  // Strength is added to a throw too, so it shows a blow only where no other words might say otherwise.
  const isPlainBlow = figures.addsStrength && (standing === 'gear' || showsBlow || !saysMore(words));
  const mayBeRanged =
    !assigned && !weapon.range && !isPlainBlow && !inMelee && !reach && !WEAPON_NAME.test(title);
  const fromProse =
    !assigned && (inProse || unsure || SENTENCE.test(name) || (unmarked && standing !== 'attacks'));
  return {
    name: name.replace(SENTENCE, '').replace(/ d\d+(?:[+-]\d+)?$/i, '') || name,
    detail,
    attack: { weapon, fromProse, lacksRange, shortRange: short > 0, mayBeRanged },
    harms: false,
    isWeapon,
  };
}

const USUAL_WORDS = new RegExp(
  `(?<![a-z])(?:${STRENGTH}|\\d*d\\d+|ap|pa|reach|allonge|parry|parade|range|portee|${DAMAGE_WORD}|combat|fighting|tir|shooting|lancer|throwing|melee)(?![a-z])`,
  'g',
);

/** Whether a description holds words beyond a weapon's figures. */
export function saysMore(description: string): boolean {
  return /\p{L}/u.test(fold(description).replace(USUAL_WORDS, ''));
}
