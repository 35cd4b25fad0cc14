import type { Skill } from '@shared/rules/content/traits';
import { row, type Row } from '../kit/table';

export const SHAPES = ['melee', 'ranged', 'armor', 'other'] as const;
export type ItemShape = (typeof SHAPES)[number];

export interface Item {
  shape: ItemShape;
  gear: string | null;
  skills: Skill[];
}

/** `part` bears its decoration. */
function item(
  shape: ItemShape,
  gear: string | null,
  noun: string,
  part: string,
  ...skills: Skill[]
): Row<Item> {
  return { ...row(`${noun}\n.part ${part}`, { shape, gear, skills }), gives: [shape] };
}

export const ITEMS = [
  item('melee', 'dagger', 'la dague // the dagger', 'sa lame // its blade', 'stealth'),
  item('melee', 'short_sword', 'le glaive // the short sword', 'sa lame // its blade'),
  item('melee', 'long_sword', '[f] l’épée // the sword', 'sa lame // its blade'),
  item('melee', 'great_sword', '[m] l’espadon // the greatsword', 'sa lame // its blade', 'intimidation'),
  item('melee', 'rapier', 'la rapière // the rapier', 'sa garde // its guard', 'taunt'),
  item('melee', 'battle_axe', 'la hache // the axe', 'son manche // its haft', 'intimidation'),
  item('melee', 'warhammer', 'le marteau // the hammer', 'son manche // its haft', 'repair'),
  item('melee', 'flail', 'le fléau // the flail', 'son manche // its haft'),
  item('melee', 'spear', 'la lance // the spear', 'sa hampe // its shaft', 'riding'),
  item('melee', 'halberd', 'la hallebarde // the halberd', 'sa hampe // its shaft'),
  item('melee', 'staff', 'le bâton // the staff', 'son bois // its wood', 'spellcasting'),
  item('ranged', 'bow', '[m] l’arc // the bow', 'ses branches // its limbs', 'survival'),
  item('ranged', 'english_long_bow', 'le grand arc // the longbow', 'ses branches // its limbs', 'notice'),
  item('ranged', 'crossbow', '[f] l’arbalète // the crossbow', 'son fût // its stock', 'notice'),
  item('ranged', 'sling', 'la fronde // the sling', 'sa poche // its pouch'),
  item('ranged', 'throwing_axe', 'la hachette // the hatchet', 'son manche // its haft'),
  item('ranged', 'throwing_knife', 'le couteau // the knife', 'sa lame // its blade', 'stealth'),
  item('armor', 'leather', 'la broigne // the leather coat', 'ses épaules // its shoulders', 'stealth'),
  item('armor', 'chain_hauberk', 'le haubert // the hauberk', 'son col // its collar'),
  item('armor', 'plate_corselet', 'la cuirasse // the cuirass', 'son plastron // its breastplate'),
  item('armor', 'pot_helm', 'le casque // the helm', 'son cimier // its crest', 'notice'),
  item('armor', 'small_shield', 'la targe // the buckler', 'son pourtour // its rim'),
  item('armor', 'medium_shield', '[m] l’écu // the shield', 'son pourtour // its rim', 'riding'),
  item('other', null, '[m] l’anneau // the ring', 'son chaton // its bezel', 'persuasion', 'spellcasting'),
  item('other', null, '[f] l’amulette // the amulet', 'son revers // its back', 'summoning', 'healing'),
  item('other', null, 'la cape // the cloak', 'son ourlet // its hem', 'stealth', 'survival'),
  item('other', null, 'la lanterne // the lantern', 'ses volets // its shutters', 'notice'),
  item('other', null, 'le cor // the horn', 'son pavillon // its bell', 'intimidation', 'air_sailing'),
  item('other', null, 'le masque // the mask', 'son front // its brow', 'taunt', 'persuasion'),
  item('other', null, 'la ceinture // the belt', 'sa boucle // its buckle', 'climbing', 'swimming'),
  item('other', null, 'le gant // the glove', 'sa paume // its palm', 'lockpicking', 'repair'),
  item('other', null, 'le miroir // the mirror', 'son cadre // its frame', 'investigation'),
  item('other', null, 'le diadème // the circlet', 'son bandeau // its band', 'persuasion'),
  item('other', null, 'la clef // the key', 'son anneau // its bow', 'lockpicking'),
  item('other', null, 'la flûte // the flute', 'son bec // its mouthpiece', 'taunt'),
  item('other', null, 'le brassard // the armband', 'son fermoir // its clasp', 'climbing'),
  item('other', null, 'la gourde // the flask', 'sa panse // its belly', 'healing'),
];

/** The first word of a name, as in “Morsure de l’Hiver”. */
export const NAME_OPENINGS = `
  [?melee] Justice
  [?melee] Morsure // Bite
  [?melee] Colère // Wrath
  [?melee] Verdict
  [?melee] Serment // Oath
  [?melee] Fureur // Fury
  [?melee] Revanche // Vengeance
  [?melee] Défi // Defiance
  [?ranged] Murmure // Whisper
  [?ranged] Dard // Sting
  [?ranged] Regard // Gaze
  [?ranged] Soupir // Sigh
  [?ranged] Adieu // Farewell
  [?ranged] Aile // Wing
  [?ranged] Présage // Omen
  [?ranged] Épine // Thorn
  [?armor] Rempart // Rampart
  [?armor] Écaille // Scale
  [?armor] Étreinte // Embrace
  [?armor] Refuge
  [?armor] Patience
  [?armor] Veille // Vigil
  [?armor] Bastion
  [?armor] Fierté // Pride
  [?other] Larme // Tear
  [?other] Secret
  [?other] Cœur // Heart
  [?other] Mémoire // Memory
  [?other] Promesse // Promise
  [?other] Songe // Dream
  [?other] Écho // Echo
  [?other] Offrande // Gift
  [0.25] Legs // Legacy
  [0.25] Rançon // Ransom
  [0.25] Honneur // Honor
`;

export const LOOKS = `
  {un item} sans âge. {motif} sur {item.part}. {sign}. // {a item} of uncertain age. {motif} on {item.part}. {sign}.
  {un item} que l’on croirait sorti{item:|e} hier de l’atelier. {motif} sur {item.part}. {sign}. // {a item} that might have left the workshop yesterday. {motif} on {item.part}. {sign}.
  {un item} vingt fois réparé{item:|e}, toujours avec soin. {motif} sur {item.part}. {sign}. // {a item} mended twenty times over, always with care. {motif} on {item.part}. {sign}.
  {un item} de pauvre apparence, jusqu’à ce qu’on {item:le|la} regarde de près : {motif} sur {item.part}. {sign}. // {a item} that looks poor until seen up close: {motif} on {item.part}. {sign}.
  {un item} poli{item:|e} par des générations de mains. {motif} sur {item.part}. {sign}. // {a item} worn smooth by generations of hands. {motif} on {item.part}. {sign}.
  {un item} d’une sobriété sévère, à un détail près : {motif} sur {item.part}. {sign}. // {a item}, severely plain but for one thing: {motif} on {item.part}. {sign}.
  {un item} digne d’un prince, dont on a arraché les pierreries. {motif} sur {item.part}. {sign}. // {a item} fit for a prince, with its gems pried out. {motif} on {item.part}. {sign}.
  {un item} d’un style que plus personne ne pratique. {sign}, et {motif} sur {item.part}. // {a item} in a style that nobody works in any more. {sign}, and {motif} on {item.part}.
  {un item} que quelqu’un a tenté de déguiser sous de la peinture. {motif} sur {item.part}. {sign}. // {a item} that somebody tried to disguise with paint. {motif} on {item.part}. {sign}.
  {un item} où pend encore l’étiquette d’un prêteur. {motif} sur {item.part}. {sign}. // {a item} with a pawnbroker’s tag still on it. {motif} on {item.part}. {sign}.
  {un item} marqué{item:|e} par des dents qui ne sont celles d’aucune bête. {motif} sur {item.part}. {sign}. // {a item} marked by teeth that belong to no beast. {motif} on {item.part}. {sign}.
  {un item} enveloppé{item:|e} dans un drapeau que nul ne reconnaît. {motif} sur {item.part}. {sign}. // {a item} wrapped in a flag that nobody knows. {motif} on {item.part}. {sign}.
  {un item} dont trois propriétaires ont rayé le blason du précédent. {motif} sur {item.part}. {sign}. // {a item} on which three owners each scratched out the crest of the last. {motif} on {item.part}. {sign}.
`;

/** What suits any theme. */
export const UNTHEMED = {
  emblem: `
    [0.25] l’Exil // Exile
    [0.25] le Long Retour // the Long Return
    [0.25] la Treizième Heure // the Thirteenth Hour
  `,
  motif: `
    une rangée d’encoches s’allonge toute seule // a row of notches grows by itself
    un œil d’émail cligne // an enamel eye blinks
    un fil d’orichalque dessine un nœud sans fin // a wire of orichalcum draws an endless knot
    une frise inachevée court // an unfinished frieze is traced
    l’empreinte d’un pouce brille // a thumbprint shines
    des perles t’skrang tintent // t’skrang beads tinkle
    une devise à demi limée court // a motto, half filed away, can be made out
  `,
  sign: `
    les chats viennent dormir dessus // cats come to sleep on it
    on {item:le|la} retrouve toujours tourné{item:|e} vers la porte // it is always found turned toward the door
    les menteurs bégaient à son contact // liars stammer at its touch
    on y sent battre un pouls très lent // a very slow pulse can be felt in it
    les nourrissons cessent de pleurer à sa vue // infants stop crying at the sight of it
    aucune balance ne lui trouve deux fois le même poids // no scales give it the same weight twice
    les dés roulent plus longtemps à côté // dice roll longer beside it
  `,
};
