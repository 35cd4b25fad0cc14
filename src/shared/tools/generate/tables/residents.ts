import { identityLabel } from '@shared/rules/character/labels';
import type { Occupation } from '@shared/rules/character/occupations';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { drawSeed } from '@shared/rules/dice/dice';
import { chance, pick } from '@shared/rules/dice/draw';
import { inBoth } from '@shared/text/text';
import { Book, type Draw, type Maker } from '../kit/draw';
import { glue, upperFirst } from '../kit/grammar';
import { repeating, row, table } from '../kit/table';
import { generateNpc } from '../npc';
import type { DrawnLine, Resident } from './drawn';
import { somebody, type Somebody } from './name';
import { residentRoleNames, variantNames } from './words';

export const RESIDENT_ROLES = ['chief', 'keeper', 'notable', 'outsider'] as const;
type Role = (typeof RESIDENT_ROLES)[number];

const FOLK = repeating([
  row('[3] des nains // dwarfs', 'dwarves'),
  row('[3] des humains // humans', 'humans'),
  row('[2] des orks // orks', 'orks'),
  row('[4 ?forest] des elfes // elves', 'elves'),
  row('[4 ?river] des t’skrangs // t’skrang', 'tskrangs'),
  row('[3 ?hills] des trolls // trolls', 'trolls'),
]);

/** What a town lives by, and the trade of whoever does best out of it. */
const TRADES = table<Occupation>([
  row('[?river] de l’anguille fumée, dont tout a l’odeur // smoked eel, and smell of it', 'fisher'),
  row('[?river] du bac, et de ceux qui le ratent // the ferry, and those who miss it', 'ferryman'),
  row('[?river] du radoub des bateaux à aubes // refitting paddle boats', 'shipwright'),
  row(
    '[?river] d’une teinture bleue qui ne quitte plus les mains // a blue dye that never leaves the hands',
    'dyer',
  ),
  row('[?hills] d’une mine de cuivre qui s’épuise // a copper mine that is giving out', 'miner'),
  row('[?hills] de chèvres à longue laine // long-haired goats', 'shepherd'),
  row('[?hills] de la taille du quartz lumineux // cutting light quartz', 'jeweller'),
  row('[?hills] du passage du col // guiding travelers over the pass', 'guide'),
  row('[?plain] de l’orge, que Throal achète sur pied // barley, which Throal buys in the field', 'miller'),
  row('[?plain] d’une foire aux chevaux // a horse fair', 'merchant'),
  row('[?plain] du cuir de bête-tonnerre // thundra hide', 'tanner'),
  row('[?plain] de vignes replantées d’après un vieux livre // vines replanted from an old book', 'vintner'),
  row('[?forest] du bois de mâture // mast timber', 'woodcutter'),
  row('[?forest] d’un miel qui fait voir l’astral // a honey that gives astral sight', 'beekeeper'),
  row('[?forest] des simples, et de quelques poisons // herbs, and a few poisons', 'herbalist'),
  row('[?forest] des fourrures et des plumes // furs and feathers', 'hunter'),
  row('de ce qu’on remonte d’un kaer voisin // what is brought up from a nearby kaer', 'fence'),
  row('d’une forge réputée à dix jours à la ronde // a forge famed for ten days’ walk around', 'smith'),
  row('des pèlerins d’un miracle ancien // pilgrims to the site of an old miracle', 'questor'),
]);

const OUTSIDERS: Occupation[] = [
  'peddler',
  'scholar',
  'pilgrim',
  'seer',
  'mercenary',
  'cartographer',
  'minstrel',
  'alchemist',
];
const LOCAL_SHARE = 0.7;

function inhabitant(share: number): Maker {
  return (dice, draw) => {
    const { data: usual } = draw.row('folk', FOLK);
    return somebody(dice, draw, chance(dice, share) ? usual! : pick(dice, Object.keys(variantNames.name)));
  };
}

export const RESIDENTS = new Book({
  folk: FOLK,
  trade: TRADES,
  chief: inhabitant(1),
  keeper: inhabitant(LOCAL_SHARE),
  notable: inhabitant(LOCAL_SHARE),
  outsider: inhabitant(0),
  tie: `
    doit de l’argent à // owes money to
    aime en secret // is secretly in love with
    se méfie de // distrusts
    a sauvé la vie de // once saved the life of
    joue chaque soir aux dés avec // plays dice every night with
    ne parle plus à // no longer speaks to
    a peur de // is afraid of
    demande toujours conseil à // always seeks the advice of
    envie la place de // covets the position of
    a prêté serment à // has sworn an oath to
    fait surveiller // keeps a watch on
    cherche à impressionner // tries to impress
    garde une lettre de // keeps a letter from
    a perdu un procès contre // lost a lawsuit to
    connaît le vrai Nom de // knows the true Name of
    a menti sous serment pour // lied under oath for
    soupçonne une marque d’Horreur chez // suspects a Horror’s mark on
    cache un coffre pour // is hiding a chest for
    a trouvé une entrée de kaer avec // found a way into a kaer with
    attend des excuses de // is waiting for an apology from
  `,
});

export function residentOf(draw: Draw, role: Role, rulebook: Rulebook): Resident {
  const index = RESIDENT_ROLES.indexOf(role);
  const part = `${role}_sheet`;
  return draw.value(part, (dice) => {
    const { en: name, race, gender } = draw.phrase(role) as Somebody;
    const occupations: Record<Role, () => Occupation> = {
      chief: () => 'headman',
      keeper: () => 'innkeeper',
      notable: () => draw.row('trade', TRADES).data!,
      outsider: () => pick(dice, OUTSIDERS),
    };
    const recipe = {
      seed: drawSeed(dice),
      name,
      race,
      gender,
      occupation: occupations[role](),
      discipline: null,
    };
    const { fr, en } = draw.phrase(`tie${index}`);
    const tie = { to: (index + 1) % RESIDENT_ROLES.length, as: { fr, en } };
    return {
      part,
      label: residentRoleNames[role],
      npc: generateNpc(recipe, rulebook, draw.seen),
      tie,
      keepsInn: role === 'keeper',
    };
  });
}

export function residentLine(draw: Draw, { part, label, npc, tie }: Resident, rulebook: Rulebook): DrawnLine {
  const identity = identityLabel(npc, rulebook);
  const other = draw.phrase(RESIDENT_ROLES[tie.to]!);
  return {
    part,
    label,
    text: inBoth(
      (language) =>
        `${npc.name} (${identity[language]}). ${npc.persona.look[language].replace(/(?<=\.) .*/, '')}`,
    ),
    secret: inBoth((language) => `${upperFirst(glue(`${tie.as[language]} `, other[language], language))}.`),
  };
}
