import type { HorrorAssault } from '../horror/assaults';
import type { Breed, Frame } from '../horror/bodies';
import type { Kept } from '../kit/draw';
import { row, type Row } from '../kit/table';
import type { Shape } from './shape';
import { CARAVAN_STORY } from './shapes/caravan';
import { CLOCK_STORY } from './shapes/clock';
import { JARS_STORY } from './shapes/jars';

/** Written as the rows of the Horror generator's own tables are. */
interface Nature {
  hunger: Row<HorrorAssault>;
  form: Row<Frame>;
  minion?: Row<Breed>;
}

const WEAVER: Nature = {
  hunger: row(
    `[+deceit] la place qu’on tient dans le cœur des autres // the place that people hold in others’ hearts
      .title {~la Vannière|la Vieille Connaissance} // {~the Basket Maker|the Old Acquaintance}
      .way Elle tresse des gens d’osier, leur donne l’affection due aux voyageurs, et garde ceux-ci dans ses nasses. // It weaves wicker people, gives them the love that was owed to travelers, and keeps those in its traps.
      .sign Les saules sont taillés de frais, là où personne n’habite. // The willows are freshly cut, where nobody lives.
      .mark a appelé « ami » l’un de ses ouvrages // has called one of its works a friend
      .bane les coups de qui crie le Nom d’un voyageur oublié // blows from one who shouts the Name of a forgotten traveler
      .otherBane une arme où l’on a noué un objet des disparus // a weapon with a belonging of the missing tied to it
      .power Qui es-tu, déjà ? // Who Are You, Again?
      .deed La cible cherche le nom de ses compagnons, et ne le trouve plus. // The target reaches for their companions’ names, and cannot find them.`,
    'stagger',
  ),
  form: row(
    `{~Un saule creux, accroupi dans l’eau. Chacun de ses rameaux finit par un doigt, et tous travaillent.|Une corbeille haute comme une grange, qui se tresse par le haut et se défait par le bas. Elle fredonne.} // {~A hollow willow, squatting in the water. Each of its shoots ends in a finger, and all are at work.|A basket as tall as a barn, weaving itself at the top and coming undone at the bottom. It is humming.}
      .blow Verges d’osier // Osier Rods`,
    'stalker',
  ),
  minion: row(
    `Voisin creux // Hollow Neighbor
      .look Un visage que vous aimez bien, tendu sur de la vannerie. // A face that you are fond of, stretched over basketwork.
      .blow Accolade // Embrace`,
    'skulker',
  ),
};

const KNOCKER: Nature = {
  hunger: row(
    `[+dread] la terreur des emmurés // the terror of the walled-in
      .title {~le Heurtoir|Celle qui frappe} // {~the Knocker|the One at the Gate}
      .way Elle frappe chaque soir à la porte du kaer, du dedans, pour que nul n’ose l’ouvrir. // Every evening it knocks at the kaer’s gate, from within, so that nobody dares open it.
      .sign Les enfants du kaer se bouchent les oreilles un instant avant le premier coup. // The kaer’s children cover their ears a moment before the first blow.
      .mark a tiré un verrou en l’entendant // has shot a bolt on hearing it
      .bane une arme restée un jour entier sous le ciel // a weapon left a whole day under open sky
      .otherBane une arme où l’on a noué quelque chose qui a poussé au soleil // a weapon tied with something that grew in the sun
      .power Les murs approchent // The Walls Draw In
      .deed L’air prend la forme exacte d’un cercueil. // The air takes the exact shape of a coffin.`,
    'hold',
  ),
  form: row(
    `{~Un bras pâle, long comme le couloir, sans rien au bout qu’un poing couvert de corne.|Un battant de cloche en chair grise, pendu à la voûte, qui se balance encore un peu.} // {~A pale arm as long as the passage, with nothing to it but a calloused fist.|A bell’s clapper of gray flesh, hung from the vault, and still swinging a little.}
      .blow Grand coup // Great Knock`,
    'hulk',
  ),
  minion: row(
    `Éclaireur déchaussé // Barefoot Scout
      .look Quelqu’un de très pâle, pieds nus, une main en visière, qui cherche encore la sortie. // Somebody very pale and barefoot, one hand shading the eyes, still looking for the way out.
      .blow Ongles usés // Worn Nails`,
    'skulker',
  ),
};

const TASTER: Nature = {
  hunger: row(
    `[+sorrow] le chagrin mis en jarre // grief laid down in jars
      .title {~la Cellérière|la Fine Bouche} // {~the Cellarer|the Fine Palate}
      .way Elle se fait livrer les deuils d’un bourg, et les classe par année. // It has a town’s bereavements delivered, and sorts them by year.
      .sign Les gens ont un rond d’argile sèche sous chaque œil. // People have a ring of dried clay under each eye.
      .mark lui a cédé un chagrin // has given up a grief to it
      .bane une arme mouillée de vraies larmes // a weapon wet with real tears
      .otherBane les coups de qui dit tout haut le nom d’un mort qui lui manque // blows from one who says aloud the name of somebody whom they mourn
      .power Grand millésime // Great Vintage
      .deed Elle souffle au visage de la cible le deuil d’un inconnu. // It breathes a stranger’s grief into the target’s face.`,
    'weary',
  ),
  form: row(
    `{~Une outre de glaise humide, couchée dans la fosse. Son long cou plonge de jarre en jarre.|Un tour de potier qui tourne seul, et sur lui une bouche d’argile, sans cesse remodelée.} // {~A sack of wet clay, lolling in the pit. Its long neck dips into jar after jar.|A potter’s wheel that turns by itself, and on it a clay mouth, forever being reshaped.}
      .blow Langue de glaise // Clay Tongue`,
    'hulk',
  ),
};

const NATURES = new Map<Shape, Nature>([
  [CARAVAN_STORY, WEAVER],
  [CLOCK_STORY, KNOCKER],
  [JARS_STORY, TASTER],
]);

/** What a story settles of its Horror, for the generator to keep. Its name, gifts and tactics are still drawn. */
export function natureOf(shape: Shape, seed: number): Kept {
  const rows = Object.entries({ ...NATURES.get(shape) }) as [string, Row][];
  return new Map(rows.map(([slot, one]) => [slot, { seed, uses: new Set<string>(), row: one }]));
}
