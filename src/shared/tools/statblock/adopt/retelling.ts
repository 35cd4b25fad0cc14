import type { Ability } from '@shared/rules/content/entries';
import { clausesOf, narrows, clauseWordsOf } from '../clauses';
import { isStatistic } from '../vocabulary';

const LIFELESS = `+2 gain following benefits additional extra bonus damage called shots wound modifiers penalties suffer immune ignore fear head
  except not no never from if or wild cards piercing attacks attempting degats supplementaires attaques ciblees tete
  remettre recuperer etat subit modificateurs immunise insensible pas ne n aucun ou`;
const SIGHT = `conditions penalties darkness dim dark gloom bad poor lighting light illumination vision see attacking attacks living
  warm targets when against in half halved round down ignores penombre obscurite eclairage malus cibles vivantes voit
  divise deux noir contre pas ne n dans en`;
const VICTIM = `victim foe target anyone those character shaken wounded wound wounds damage hit bite bitten sting
  claws fangs touch inflicts delivers injects venom must make vigor roll suffer one more if when or by at see rules
  victime cible secoue blesse morsure dard griffes inflige venin doit reussir faire vigueur jet voir regles si ou par`;
const SCALE = `+2 -2 big massive take fighting attack attacking opponents foes rolls against when medium normal sized size due bonus penalty
  receive add subtract hit at anyone must attaque attaquants adversaires jets beneficient subissent contre taille en`;
const COVERING = `natural thick tough hard heavy dense leathery rubbery scaly bony stony rocky rough shaggy matted armored
  plated plates skin flesh fur bark stone rock iron steel metal wood bone chitin chitinous carapace exoskeleton body
  layers fat muscle feathers solid made covered naturelle epais epaisse dur dure coriace peau fourrure ecorce pierre fer
  bois os plaques osseuses chitine corps graisse ecailleuse`;
const HEALING =
  'may can make attempt vigor roll once per each heal wounds damage peut faire vigueur chaque fois blessures';
const SHIELD = 'armor vs against ranged shots that hit attacks';

/** How books word a rule, beyond the words of its summary. A `#` is a figure that this game's rule does without. */
const TOLD_WITH: Record<string, string> = {
  aquatic:
    '# air swimming swim pace at in lives moves moving underwater can cannot drown allure nage vit en dans ne pas peut noyer',
  armor: COVERING,
  burrowing:
    'can dives tunnels disappear pace within at reappear under underground in ground earth allure sous terre dans en',
  construct: LIFELESS,
  elemental: LIFELESS,
  undead: LIFELESS,
  ethereal:
    'intangible immaterial can hurt harmed damaged by magical attacks weapons items powers blesse par armes magiques seulement ne',
  fear: 'anyone those who sees seeing creature must make causes incurs guts spirit roll test at on upon sight when quiconque doit faire jet ame tripes en voyant',
  fearless: 'immune no never afraid feels suffers from effects or immunise insensible ne n jamais ou',
  flight: 'can fly flying at with in air peut en dans airs',
  gargantuan: `${SCALE} -4 counts having armor weapons`,
  hardy: 'no not doesn t cause suffer become result from twice if resultat pas',
  infravision: SIGHT,
  low_light_vision: SIGHT,
  invulnerability: 'not never by can wounded ne pas par jamais blesse',
  fast_regeneration: HEALING,
  slow_regeneration: HEALING,
  size: 'by increases reduces normal big tall long high tiny massive sized weighs over about gros haut comme pese environ en',
  small: SCALE,
  large: SCALE,
  huge: `${SCALE} -4`,
  wall_walker:
    'can automatically move up across pace at with vertical inverted surfaces or without making climbing roll normal allure sur sans #',
  medium_shield: SHIELD,
  large_shield: SHIELD,
  flail: 'ignores shield parry cover bonus',
  warhammer: 'ap pa vs against rigid plate armor or',
  arcane_resistance: 'magic opposed offensive powers rolls damage magie pouvoirs',
};

const GLUE = new Set(
  clauseWordsOf(
    'a an the creature creatures very this these who that its it their they them his her he she him of to for and is are be being been has have do does get gets all any each every as also s le la les l un une des du de d et au aux son sa ses leur leurs il elle ils lui se est sont etre pour tout tous qui',
  ),
);
/** The "on" of a bonus, a body's measures, a page, and how a flier climbs. */
const IDLE =
  /(?<=[+-]\d) (?:en|on)\b|(?:under |sous )?[\d,.½]+(?:(?:-| to | and | à )[\d,.]+)?[ -]?(?:['′’]|(?:feet|foot|ft|inches|yards|pounds|lbs?|tons?|m|cm|kg|m[eè]tres?|meters?|kilos?|tonnes?|pieds)\b)|\b(?:page|p\.) ?\d+|(?:with )?(?:an? )?(?:climb|acceleration|ascension|accélération)(?: of| de)? ?:? [+-]?\d+/gi;

/** Plurals and most endings aside. */
const stem = (word: string): string => word.replace(/(?<=...)s$/, '').slice(0, 5);

type Rule = Pick<Ability, 'id' | 'name' | 'summary' | 'figure' | 'procedure'>;
const lexicons = new WeakMap<Rule, Set<string>>();

function lexiconOf(rule: Rule): Set<string> {
  const { id, name, summary, procedure } = rule;
  let lexicon = lexicons.get(rule);
  if (lexicon) return lexicon;
  const told = `${TOLD_WITH[id.replace('improved_', '')] ?? ''} ${procedure && procedure !== 'fear' ? VICTIM : ''}`;
  const words = clauseWordsOf(`${name.fr} ${name.en} ${summary.fr} ${summary.en} ${told}`)
    // A rule that takes a figure has no other.
    .filter((word) => !(rule.figure && /^[+-]?\d+$/.test(word)))
    .flatMap((word) => [word, word.replace(/^[+-]/, '')]);
  lexicon = new Set([...words.map(stem), ...(told.includes('#') ? ['#'] : [])]);
  lexicons.set(rule, lexicon);
  return lexicon;
}

/**
 * The first clause of a rule's description with a word that is neither the rule's nor one of `own`. Only the opening of a
 * Size or an Armor may picture a body freely, as "big as a cart" and "mottled hide" do.
 */
export function beyondRule(rule: Rule, description: string, own = ''): string | undefined {
  const lexicon = lexiconOf(rule);
  const given = new Set(clauseWordsOf(own).map(stem));
  const isKnown = (word: string): boolean =>
    GLUE.has(word) ||
    lexicon.has(stem(word)) ||
    (given.has(stem(word)) && !narrows(word)) ||
    (lexicon.has('#') && /^\d+$/.test(word));
  return clausesOf(description).find((clause, at) => {
    const words = clauseWordsOf(clause.replace(IDLE, ''));
    const pictures =
      at === 0 &&
      (rule.id === 'size' || rule.id === 'armor') &&
      !description.startsWith('(') &&
      (words.length < clauseWordsOf(clause).length ||
        words.some((word) => !GLUE.has(word) && lexicon.has(stem(word))));
    const from = pictures
      ? words.findIndex((word) => narrows(word) || /\d/.test(word) || isStatistic(word))
      : 0;
    if (from < 0) return false;
    const last = words.at(-1) ?? '';
    const dangles = narrows(last) && !/^(?:halved|underwater|underground|twice|moitie)$/.test(last);
    return dangles || !words.slice(from).every(isKnown);
  });
}
