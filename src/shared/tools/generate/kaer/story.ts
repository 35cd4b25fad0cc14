import type { Gender } from '@shared/rules/character/schema';
import { pick } from '@shared/rules/dice/draw';
import { roomBriefSchema, type Builders, type RoomBrief } from '@shared/rules/map/kaer-room';
import { joined, verbatim, type Text } from '@shared/text/text';
import { BARSAIVE, named } from '../kit/barsaive';
import { Book, Draw, stream } from '../kit/draw';
import type { Seen } from '../kit/seen';
import { drawName } from '../names';
import { FALLS } from './falls';

export const KAER_STORIES = new Book(
  {
    fall: FALLS,
    work: `
      [?dwarves] des nains l’ont taillé au cordeau, et chaque pierre porte la marque de son maçon. // dwarves cut it by line and level, and every stone bears its mason’s mark.
      [?elves] des elfes l’ont fait pousser plus qu’ils ne l’ont creusé : des racines en tiennent les voûtes. // elves grew it more than they dug it: roots hold up its vaults.
      [?humans] des humains l’ont bâti à l’image de leur ville, avec ses rues, ses enseignes et ses fausses fenêtres. // humans built it in the likeness of their town, with its streets, its shop signs and false windows.
      [?obsidmens] des obsidiens l’ont poli dans la roche vive, sans une marque d’outil, pour abriter leurs voisins. // obsidimen smoothed it out of the living rock, without one tool mark, to shelter their neighbors.
      [?orks] des orks l’ont creusé en une saison, sur le plan d’un camp, et ont peint la steppe sur ses murs. // orks dug it in one season, on the plan of a camp, and painted the steppe on its walls.
      [?windlings] des sylphelins l’ont dessiné comme une fleur, assez grand pour leurs amis, avec des perchoirs jusqu’aux voûtes. // windlings laid it out like a flower, large enough for their friends, with perches up to the vaults.
      [?trolls] des trolls l’ont ouvert à la masse dans une veine de cristal, avec des marches à hauteur de genou. // trolls hammered it out of a crystal seam, with steps as high as a knee.
      [?tskrangs] des t’skrangs l’ont creusé sous une rivière, et des rigoles y courent le long de chaque mur. // t’skrang dug it under a river, and runnels follow every wall.
    `,
    site: `
      sa porte s’ouvre derrière une cascade // its gate is behind a waterfall
      un glissement de terrain vient de mettre sa porte à nu // a landslide has just laid its gate bare
      sa porte est au fond d’une carrière où rien ne niche // its gate is at the bottom of a quarry where nothing nests
      on y descend par le puits d’un village abandonné // the way down is the well of an abandoned village
      sa porte est entre les pieds d’un colosse décapité // its gate is between the feet of a headless colossus
      la sécheresse a fait sortir sa porte d’un lac // the drought has brought its gate up out of a lake
      une route pavée y mène tout droit, et s’arrête contre la falaise // a paved road runs straight to it, and stops at the cliff
      sa porte est prise dans les racines d’un figuier géant // its gate is caught in the roots of a giant fig tree
    `,
    hearsay: `
      les bergers y déposent du pain, sans savoir pour qui. // shepherds leave bread there, without knowing for whom.
      {stranger} paie bien pour savoir ce qu’y est devenue sa famille. // {stranger} will pay well to learn what became of some kin who sheltered there.
      des pillards y sont entrés au printemps. Leurs mules attendent encore. // looters went in last spring. Their mules are still waiting.
      les archives du kaer vaudraient {2d6*100} pièces d’argent auprès de {faction}. // the kaer’s records would fetch {2d6*100} silver from {faction}.
      depuis un mois, on y entend frapper, à heure fixe. // for a month there has been knocking inside, at a set hour.
      une carte vendue à {city} le dit intact, et plein. // a map sold in {city} says that it is whole, and full.
    `,
    life: `
      {2d6+2*50} personnes y vivaient, et changeaient de logis chaque année pour avoir voyagé. // {2d6+2*50} people lived there, and moved house every year so as to have traveled.
        .first une porte est couverte de Noms, un par année, chacun suivi d’un mot d’accueil. // a door is covered in Names, one for each year, each with a word of welcome.
        .second un récit de voyage en trois tomes décrit le trajet d’ici au couloir voisin. // a travel book in three volumes describes the journey from here to the next corridor.
      {2d6+2*50} personnes y vivaient, et une guilde y fabriquait la pluie, le vent et les saisons. // {2d6+2*50} people lived there, and a guild made their rain, wind and seasons.
        .first des arrosoirs et un grand soufflet pendent à un rail du plafond. // watering cans and a great bellows hang from a rail in the ceiling.
        .second un sac de feuilles mortes en tissu attend l’automne. // a sack of cloth leaves is waiting for autumn.
      {2d6+2*50} personnes y vivaient, jamais une de plus : il fallait un décès pour avoir un enfant. // {2d6+2*50} people lived there, and never one more: it took a death to have a child.
        .first un boulier scellé au mur compte les vivants. On l’a tenu à jour presque jusqu’au bout. // an abacus fixed to the wall counts the living. It was kept up almost to the end.
        .second un jeune couple remercie par écrit une aïeule « pour la place ». // a young couple’s note thanks a grandmother “for the place”.
      {2d6+2*50} personnes y vivaient, et chacune apprenait par cœur une lieue du pays perdu. // {2d6+2*50} people lived there, and each learned by heart one league of the lost country.
        .first une frise nomme chaque haie et chaque gué d’une vallée, avec la personne qui en a la garde. // a frieze names every hedge and ford of a valley, and who has the keeping of it.
        .second une maquette de colline est usée par les doigts. // a model of a hill has been worn smooth by fingers.
      {2d6+2*50} personnes y vivaient, et jouaient depuis le scellement une seule pièce de théâtre, un acte par an. // {2d6+2*50} people lived there, and had been staging one play since the sealing, an act a year.
        .first une affiche annonce l’acte deux cent douze, « où l’on retrouve enfin la lettre ». // a playbill announces act two hundred and twelve, “in which the letter is found at last”.
        .second un masque porte à l’intérieur les Noms de neuf générations d’acteurs. // a mask has the Names of nine generations of actors on the inside.
      {2d6+2*50} personnes y vivaient, et échangeaient des nouvelles avec un kaer voisin en frappant la roche. // {2d6+2*50} people lived there, and traded news with a neighboring kaer by knocking on the rock.
        .first un maillet pend devant un creux du mur, à côté d’un alphabet de coups. // a mallet hangs by a hollow in the wall, beside an alphabet of knocks.
        .second une partie de dames par correspondance attend toujours le coup adverse. // a game of checkers by correspondence still awaits the other side’s move.
      {2d6+2*50} personnes y vivaient, sous des lois faites par les enfants un jour par an. // {2d6+2*50} people lived there, under laws that the children made one day a year.
        .first une loi gravée dans les formes interdit les navets le jour du marché. // a law, engraved in due form, forbids turnips on market day.
        .second une toute petite robe de juge pend à une patère. // a very small judge’s robe hangs on a peg.
      {2d6+2*50} personnes y vivaient, et entretenaient des chariots pour le jour de la sortie. // {2d6+2*50} people lived there, and kept wagons in repair for the day of going out.
        .first une roue de chariot, graissée pendant des siècles, n’a jamais touché terre. // a wagon wheel, greased for centuries, has never touched the ground.
        .second un cheval de bois grandeur nature servait aux leçons. Il a cinq pattes. // a life-size wooden horse was used for lessons. It has five legs.
    `,
    calm: `
      des tailles d’enfants sont cochées sur un montant. Celle de {self} y figure, à six ans. // children’s heights are notched on a doorpost. {self} is there, aged six.
      un calendrier compte les années depuis le scellement, d’une écriture de plus en plus petite. // a calendar counts the years since the sealing, in smaller and smaller writing.
      un abécédaire explique les mots « nuage », « horizon » et « loin ». // a primer explains the words “cloud”, “horizon” and “far”.
      une plaque remercie {self} pour trente ans de bons services. // a plaque thanks {self} for thirty years of good service.
      les clés des maisons du dehors pendent à des clous, astiquées de père en fils. // the keys of houses outside hang on nails, polished from father to son.
      une marche est si usée qu’on l’a retournée, puis usée de l’autre côté. // a step was so worn that they turned it over, and wore out the other side.
      deux Noms sont gravés dans un cœur. L’un est {self}. // two Names are carved in a heart. One is {self}.
      une fresque montre l’entrée des fondateurs. Le dernier regarde en arrière. // a fresco shows the founders going in. The last one is looking back.
      un manteau est fait de tant de reprises qu’il ne reste rien du premier tissu. // a coat has been mended so often that none of the first cloth is left.
      un bocal de terre du dehors trône sur une étagère, avec un tarif pour la sentir. // a jar of earth from outside has a shelf to itself, with a price for smelling it.
    `,
    crisis: `
      [?breach] des meubles sont entassés en barricade. Elle a été traversée, non renversée. // furniture is piled into a barricade. Something went through it, not over.
      [?breach] quatre sillons parallèles courent au plafond, d’un mur à l’autre. // four parallel furrows run across the ceiling, from wall to wall.
      [?breach] une cloche d’alarme a été sonnée jusqu’à se fendre. // an alarm bell has been rung until it cracked.
      [?breach] un repas est servi, les bancs renversés. Une cuillère est encore dans la main de quelqu’un. // a meal is laid, the benches overturned. One spoon is still in somebody’s hand.
      [?breach] des piques faites de louches et de pieds de lit gisent en ligne, toutes tordues du même côté. // pikes made of ladles and bed legs lie in a line, all bent the same way.
      [?breach] un ordre à la craie : « Repli vers le cœur. N’attendez pas {self}. » // an order in chalk: “Fall back to the heart. Do not wait for {self}.”
      [?breach] la pierre a coulé comme de la cire, autour de la silhouette intacte d’un défenseur. // the stone has run like wax, around the untouched outline of a defender.
      [?breach] des runes de secours ont été peintes à la hâte. La dernière est inachevée. // emergency runes were daubed in haste. The last is unfinished.
      [?whisper] un journal répète « Tout va mieux » sur quarante pages, d’une écriture qui change. // a diary repeats “Everything is better” for forty pages, in a hand that changes.
      [?whisper] tous les visages d’une fresque ont été repeints avec le même sourire. // every face in a fresco has been repainted with the same smile.
      [?whisper] un avertissement signé de trois anciens a été arraché. Leurs trois cannes sont là. // a warning signed by three elders has been torn down. Their three canes are here.
      [?whisper] des poteries sont rangées par année. Elles deviennent peu à peu impossibles à regarder. // pots are shelved by year. Little by little they become impossible to look at.
      [?whisper] quelqu’un a vécu caché ici, et noté chaque jour qui était « encore lui-même ». // somebody lived in hiding here, and noted each day who was “still themselves”.
      [?whisper] un portrait de {self} est entouré de bougies. Un autre, dessous, est lardé de coups. // a portrait of {self} is ringed with candles. Another, beneath it, is slashed.
      [?whisper] un dessin d’enfant montre une famille, et une grande forme marquée « notre ami ». // a child’s drawing shows a family, and a tall shape labeled “our friend”.
      [?whisper] tous les miroirs sont tournés vers le mur. // all the mirrors are turned to the wall.
      [?want] un tableau de rations a été corrigé à la baisse, onze fois. // a table of rations has been corrected downwards, eleven times.
      [?want] un collier de prix est posé sur une balance, en face d’un gobelet vide. // a costly necklace lies on a scale, against an empty cup.
      [?want] des repères au sol règlent une file d’attente qui fait trois fois le tour de la salle. // marks on the floor order a queue that goes three times round the room.
      [?want] un avis signé {self} assure que la gêne est passagère. // a notice signed {self} gives assurance that the trouble will pass.
      [?want] un sac contient des cailloux blancs, et un noir, poli par l’usage. // a bag holds white pebbles, and a black one polished by use.
      [?want] une réserve privée a été forcée. Son propriétaire est encore dedans. // a private store has been broken open. Its owner is still inside.
      [?want] les prières à Garlen couvrent le mur. Les plus récentes s’adressent à « n’importe qui ». // prayers to Garlen cover the wall. The latest are addressed to “anyone”.
      [?want] une civière a tant servi que ses poignées ont pris la forme des mains. // a stretcher has seen so much use that its handles have taken the shape of hands.
      [?strife] un verrou a été posé à la hâte, puis un second, de l’autre côté de la même porte. // a bolt was fitted in haste, then a second, on the other side of the same door.
      [?strife] « Vive {self} » est peint au mur, barré, repeint, barré. // “Long live {self}” is painted on the wall, struck out, repainted, struck out.
      [?strife] des outils de jardin ont été affûtés, et pas pour le jardin. // garden tools have been sharpened, and not for the garden.
      [?strife] un avis interdit de se réunir à plus de trois, familles comprises. // a notice forbids gatherings of more than three, families included.
      [?strife] deux amants se laissaient des billets derrière une pierre. Le dernier n’a pas été relevé. // two lovers left each other notes behind a stone. The last was never collected.
      [?strife] une potence a été bâtie avec des bancs d’école. // a gallows has been built out of school benches.
      [?strife] une offre de trêve, encore cachetée, est sous le corps de son porteur. // an offer of truce, still sealed, lies under the one who carried it.
      [?strife] un trou dans le mur, à hauteur d’oreille, a son tabouret et son encrier. // a hole in the wall, at ear height, has its own stool and inkwell.
    `,
    end: `
      les derniers se retranchèrent dans le cœur du kaer, et y tinrent {3d6+2} jours. // the last of them made a stand in the kaer’s heart, and held it for {3d6+2} days.
        .first des matelas et des jarres ont été traînés vers le cœur du kaer. // mattresses and jars have been dragged toward the kaer’s heart.
        .second un tour de garde est écrit au mur. À la fin, le même Nom prend toutes les veilles. // a watch list is written on the wall. At the end, one Name takes every watch.
      les derniers brisèrent le mécanisme de la porte, pour que rien ne ressorte. // the last of them broke the works of the gate, so that nothing should get out again.
        .first un vote est compté à la craie : trente et un pour « fermer », deux pour « fuir ». // a vote is tallied in chalk: thirty-one to “shut”, two to “run”.
        .second un grand engrenage a été traîné ici et gravé : « Vous qui lisez, vous avez tout gâché. » // a great cog has been dragged here and engraved: “You who read this have spoiled everything.”
      les derniers firent fuir {2d6+2} enfants par un conduit d’aération. Leurs descendants ignorent d’où ils viennent. // the last of them got {2d6+2} children out by an air shaft. Their descendants do not know where they come from.
        .first de petits baluchons ont été allégés ici : il reste les jouets. // small bundles were lightened here: the toys were left.
        .second une corde de draps pend d’un conduit étroit. Les adultes sont assis dessous, en cercle. // a rope of sheets hangs from a narrow shaft. The grown-ups sit under it, in a ring.
      [!undying] les derniers mirent leurs habits de fête, et burent ensemble la même coupe. // the last of them put on their feast clothes, and drank together from one cup.
        .first des coffres à vêtements sont ouverts, et les habits de tous les jours bien pliés. // clothes chests stand open, and the everyday things are neatly folded.
        .second une coupe à deux anses a roulé au bout d’une rangée de convives. // a two-handled cup has rolled to the end of a row of guests.
      [!undying !lynched] {self} survécut à tous pendant {2d6+5} ans, et passa ce temps à les enterrer. // {self} outlived them all by {2d6+5} years, and spent the time burying them.
        .first des tombes sont alignées sous les dalles, avec des épitaphes de la même main. Toutes finissent par « pardon ». // graves are lined up under the flagstones, with epitaphs in one hand. All end in “sorry”.
        .second une dernière fosse, au nom de {self}, est ouverte et vide. // one last grave, in {self}’s name, is open and empty.
      les derniers se firent changer en pierre pour attendre des secours. Le sort devait durer dix ans. // the last of them had themselves turned to stone to wait for help. The spell was meant to last ten years.
        .first une statue très ressemblante porte au cou un écriteau : « Réveillez-moi en premier. » // a most lifelike statue wears a sign: “Wake me first.”
        .second des statues se tiennent par la main. Quelque chose a pris le temps de leur ôter le visage. // statues stand hand in hand. Something has taken the time to remove their faces.
      [!lynched] les derniers livrèrent {self} contre la promesse d’être épargnés. Ils furent gardés pour la fin. // the last of them handed over {self} for a promise that they would be spared. They were saved for last.
        .first des ongles ont rayé le sol, en direction du cœur du kaer. // fingernails have scored the floor, in the direction of the kaer’s heart.
        .second un traité est affiché, avec quarante signatures et une brûlure. // a treaty is posted, with forty signatures and a scorch mark.
      les derniers effacèrent leurs Noms de partout, dans l’espoir de n’être pas trouvés. Ils oublièrent celui de {self}, ou le laissèrent exprès. // the last of them did away with their own Names, in the hope of not being found. They forgot {self}’s, or left it on purpose.
        .first des plaques à Noms sont entassées, limées jusqu’à briller. // name plates lie in a heap, filed until they shine.
        .second des morts portent un numéro au cou, et un sac sur la tête. // the dead wear a number at the neck, and a sack on the head.
    `,
    last: `
      le décompte des jours s’arrête au milieu d’un trait. // the tally of days stops in the middle of a stroke.
      une lettre commence par « À qui ouvrira », et donne la recette d’un gâteau. // a letter begins “To whoever opens”, and gives the recipe for a cake.
      deux squelettes partagent une couverture. L’un a bordé l’autre. // two skeletons share a blanket. One has tucked the other in.
      une cage à oiseau a été ouverte, et un chemin de graines tracé vers la sortie. // a birdcage has been opened, and a trail of seed laid toward the way out.
      quelqu’un a balayé, rangé le balai, et s’est assis. // somebody swept up, put the broom away, and sat down.
      une chronique s’achève sur ces mots : « Ne jugez pas {self} trop vite. » // a chronicle ends with the words: “Do not judge {self} too quickly.”
      des bouts de chandelle, de plus en plus courts, mènent à un coin. // candle ends, each shorter than the last, lead to a corner.
      un soleil est dessiné au charbon, à hauteur de quelqu’un de couché. // a sun is drawn in charcoal, at the height of somebody lying down.
      les clés de tous les logis sont réunies sur un anneau, avec un mot : « Plus besoin. » // the keys of every home are gathered on one ring, with a note: “Not needed.”
    `,
    key: `
      la clé de bronze en épi de blé // the bronze key shaped like an ear of wheat
        .lock une gerbe de bronze, à laquelle manque un épi // a bronze sheaf with one ear missing
      la main de jade // the jade hand
        .lock une empreinte de main, cerclée de jade // a handprint rimmed with jade
      le soleil de cuivre // the copper sun
        .lock un ciel gravé, avec un creux rond // an engraved sky with a round hollow
      le diapason d’argent // the silver tuning fork
        .lock une lyre d’argent sans cordes // a silver lyre with no strings
      [m] l’œil de cristal // the crystal eye
        .lock un visage borgne // a one-eyed face
      le poisson d’ivoire // the ivory fish
        .lock un héron au bec ouvert // a heron with its beak open
      la dent de fer // the iron tooth
        .lock une mâchoire de fer ébréchée // an iron jaw with a gap in it
      [f] l’abeille d’ambre // the amber bee
        .lock un rayon de miel, dont une alvéole est vide // a honeycomb with one empty cell
    `,
    keeping: `
      au cou d’un mort // round a dead neck
      dans un jouet creux // inside a hollow toy
      sous une dalle qui sonne creux // under a flagstone that rings hollow
      dans un poing qu’il faut desserrer // in a fist that must be prised open
      dans la doublure d’un manteau de fonction // in the lining of a robe of office
      au fond d’une lampe éteinte // at the bottom of a dead lamp
      dans un paquet adressé à {self} // in a parcel addressed to {self}
    `,
    tell: `
      un courant d’air couche la flamme des torches // a draft bends the torch flames
      un quart de cercle est rayé sur le sol // a quarter circle is scratched on the floor
      des pas s’arrêtent devant le mur // footprints stop at the wall
      un motif de la frise est à l’envers // one figure in the frieze is upside down
      une applique est lustrée par les mains // one sconce is bright from handling
      un pan de tissu est pris dans la pierre // a scrap of cloth is caught in the stone
      le mortier n’est que peint // the mortar is only painted on
    `,
  },
  BARSAIVE,
);

export type Act = 'before' | 'fall' | 'end';

export interface Vestige {
  act: Act;
  text: Text;
}

export interface Story {
  name: Text;
  /** What anybody may know. */
  outside: Text;
  life: Text;
  fall: Text;
  ruin: RoomBrief['ruin'];
  /** What a Horror fed on in that fall, in English. */
  hunger: string;
  /** One for each room, in the order of events. */
  traces: Vestige[];
  keyOf(index: number): { name: Text; lock: Text; place: Text };
  /** What gives a secret door away. */
  tellOf(index: number): Text;
}

const numbered = (slot: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${slot}${index + 1}`);

/** Every trace in the order of events. */
const TRACES: [Act, string[]][] = [
  ['before', ['life.first', 'life.second', ...numbered('calm', 8)]],
  ['fall', ['fall.first', 'fall.second', 'fall.third', ...numbered('crisis', 8), 'fall.fourth']],
  ['end', ['end.first', ...numbered('last', 7), 'end.second']],
];

/** The order in which a kaer finds room for them: the smallest still tells its whole fall. */
const BY_NEED = [
  ...['fall.first', 'fall.second', 'fall.third', 'fall.fourth', 'end.second'],
  ...['life.first', 'crisis1', 'end.first', 'life.second', 'crisis2', 'crisis3'],
  ...Array.from({ length: 8 }, (_, at) => [`calm${at + 1}`, `last${at + 1}`, `crisis${at + 4}`]).flat(),
].filter((slot) => TRACES.some(([, slots]) => slots.includes(slot)));

export function drawStory(seed: number, builders: Builders, rooms: number, seen: Seen): Story {
  const dice = stream(seed, 'names');
  const genders = ['female', 'male'] as const;
  const gender = pick(dice, genders);
  const givenName = (of: Gender): string => drawName(dice, builders, of).split(' ')[0]!;
  const name = seen.fresh(() => `Kaer ${givenName(pick(dice, genders))}`, String);
  const self = named(givenName(gender), gender);
  const draw = new Draw(KAER_STORIES, { seed, seen, tags: [builders], given: { self } });
  const fall = joined([draw.text('fall'), draw.text('end')], ' ');
  const shown = BY_NEED.slice(0, rooms);
  return {
    name: verbatim(name),
    outside: joined([draw.text('site'), '. ', draw.text('work'), ' ', draw.text('hearsay')], ''),
    life: draw.text('life'),
    fall,
    ruin: roomBriefSchema.shape.ruin.options.find((ruin) => draw.has(ruin))!,
    hunger: draw.phrase('fall.hunger').en,
    traces: TRACES.flatMap(([act, slots]) =>
      slots.filter((slot) => shown.includes(slot)).map((slot) => ({ act, text: draw.text(slot) })),
    ),
    keyOf: (index) => ({
      name: draw.phrase(`key${index}`),
      lock: draw.phrase(`key${index}.lock`),
      place: draw.phrase(`keeping${index}`),
    }),
    tellOf: (index) => draw.phrase(`tell${index}`),
  };
}
