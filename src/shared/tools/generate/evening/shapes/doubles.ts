import { text } from '@shared/text/text';
import { Shape } from '../shape';

export const DOUBLES_STORY = new Shape({
  name: text('Les faux héros', 'The false heroes'),
  genre: 'mystery',
  trades: { patron: 'innkeeper', villain: 'scribe', witness: 'actor' },
  strangers: ['villain'],
  tables: {
    title: `
      Vous revoilà // You Again
      La semaine dernière // Last Week
      Une réputation // A Reputation
    `,
    pitch: `À {town}, on jure que les héros sont déjà passés la semaine dernière. Ils ont beaucoup mangé, beaucoup promis, et emporté {truth.prize}. // In {town}, people swear that the heroes came through last week. They ate a great deal, promised a great deal, and went off with {truth.prize}.`,
    truth: `
      {villain}, qui tient les archives du bourg, a engagé des comédiens pour jouer les héros et se faire confier la clef du kaer, où dort encore le trésor commun. Les comédiens croient à une farce ; ils doivent être tués en costume, pour que l’affaire s’arrête là. // {villain}, who keeps the town’s records, hired players to act the heroes and be trusted with the key of the kaer, where the common treasure still lies. The players think it a prank; they are to be killed in costume, so that the matter ends there.
      .prize la clef du vieux kaer // the key of the old kaer
      .promise en chasser un monstre // to drive a monster out of it
      .plea Quatre siècles que cet or ne sert à personne. // Four centuries, and that gold has done nobody any good.
      {villain}, qui tient les archives du bourg, a engagé des comédiens pour jouer les héros et escorter l’impôt dû à Throal. Le coffre était vide : {villain:il|elle} y puise depuis des années. Les comédiens doivent être tués en costume, et le vol mis au compte de brigands. // {villain}, who keeps the town’s records, hired players to act the heroes and escort the tax owed to Throal. The chest was empty: {villain:he|she} has been dipping into it for years. The players are to be killed in costume, and the theft put down to bandits.
      .prize le coffre de l’impôt // the tax chest
      .promise l’apporter à Throal // to carry it to Throal
      .plea Tout est allé au toit de l’école. Presque tout. // It all went on the school roof. Nearly all.
      {villain}, qui tient les archives du bourg, a engagé des comédiens pour jouer les héros et emporter la première pierre du bourg, qui porte sa trame : un magicien d’Iopos en offre une fortune. Les comédiens croient à une farce ; ils doivent être tués en costume. // {villain}, who keeps the town’s records, hired players to act the heroes and carry off the town’s first stone, which holds its pattern: a magician of Iopos will pay a fortune for it. The players think it a prank; they are to be killed in costume.
      .prize la première pierre du bourg // the town’s first stone
      .promise la faire bénir // to have it blessed
      .plea Vingt ans que j’écris leurs noms, et pas un ne sait le mien. // Twenty years I have written down their names, and not one of them knows mine.
    `,
    after: `La troupe demande la permission de garder la pièce à son répertoire. {~Elle aura du succès, et l’on trouvera partout les vrais héros moins ressemblants.|Elle avoue aussi avoir déjà joué le rôle à {city}, où l’un des héros est attendu pour son mariage.} // The troupe asks leave to keep the play in its repertoire. {~It will do well, and the real heroes will everywhere be thought a poorer likeness.|It also admits to having played the parts in {city}, where one of the heroes is expected for their wedding.}`,
  },
  beats: [
    {
      kind: 'talk',
      cast: ['patron', 'villain'],
      row: `L’ardoise // The Slate
        .read Une banderole à vos noms pend en travers de la rue, un peu défraîchie. Un enfant vous montre la botte secrète que vous lui avez apprise. Puis quelqu’un vous tend une note de {2d6*10} pièces d’argent, {~dont une oie|dont un lit cassé}, et vous dévisage : « Vous étiez plus grands. » // A banner with your names on it hangs across the street, a little faded. A child shows you the secret thrust that you taught her. Then somebody hands you a bill for {2d6*10} silver, {~including one goose|including one broken bed}, and looks you over: “You were taller.”
        .real On a confié {truth.prize} aux faux héros, qui ont juré de {truth.promise}. {patron} a un doute, et donne deux jours aux vrais pour prouver qui ils sont. {villain}, qui avait certifié les lettres des premiers, blêmit et demande qu’on arrête ces « imposteurs ». // The false heroes were trusted with {truth.prize}, and swore {truth.promise}. {patron} has doubts, and gives the real ones two days to prove who they are. {villain}, who vouched for the first lot’s letters, turns pale and calls for these “impostors” to be arrested.
        .one Renseignements : chacun a son anecdote, et toutes finissent à la même porte. // Investigation: everybody has an anecdote, and all of them end at the same door.
        .two La note elle-même compte sept nuits de grenier, et un supplément pour « taches ». // The bill itself lists seven nights in the loft, and a surcharge for “stains”.
        .fail On enferme les héros pour la nuit, faute de prison, dans le grenier même de leurs doubles. // For want of a jail, the heroes are locked up for the night in the very loft that their doubles had.`,
    },
    {
      kind: 'search',
      row: `Votre chambre // Your Room
        .lead Les autres ont logé dans le grenier de l’auberge, auquel personne n’a touché depuis. // The others lodged in the loft of the inn, which nobody has touched since.
        .read On a mis une corde devant la porte, pour les visiteurs. Dedans, cela sent la colle et le suif. Sur une poutre, quelqu’un a écrit vos noms à la craie, avec un mot en face de chacun. En face du premier : « Froncer les sourcils. » // A rope has been put across the door, for sightseers. Inside it smells of glue and tallow. On a beam somebody has chalked your names, with a note beside each. Beside the first: “Frown more.”
        .real Demandez à chaque joueur quel tic de son héros est noté sur la poutre. Sous une latte : du fard, une fausse oreille, et un rôle copié d’une belle écriture de greffe, dont la dernière page manque. // Ask each player which of their hero’s habits is noted on the beam. Under a board: greasepaint, a false ear, and a part copied out in a fine clerk’s hand, with its last page missing.
        .learn Ce sont des comédiens, et quelqu’un du bourg a écrit leur texte. // They are players, and somebody in the town wrote their lines.
        .one Perception : la latte, le rôle, et au dos un itinéraire griffonné. // Notice: the board, the script, and a route scribbled on its back.
        .two Persuasion : le garçon d’écurie leur faisait répéter, et sait où ils allaient. // Persuasion: the stable boy heard their lines for them, and knows where they were going.
        .fail Un roulier entre, et s’étonne de trouver les héros ici : il vient de les applaudir, à une journée de route. // A carter comes in, amazed to find the heroes here: he has just been applauding them, a day’s ride away.`,
    },
    {
      kind: 'chase',
      from: 'usual',
      away: true,
      situation: { kind: 'chase', mode: 'foot', quarry: 'foes', difficult: true },
      against: 'witness',
      cast: ['witness'],
      row: `La foire // The Fair
        .lead L’un des faux héros s’attarde à la foire voisine, où il vend des mèches de ses cheveux. // One of the false heroes is lingering at the next fair, selling locks of hair.
        .read Debout sur un tonneau, quelqu’un raconte votre plus bel exploit, en mieux. Même manteau que l’un de vous, même façon de se tenir. Vos regards se croisent. Votre double salue, crie « Des démons ont volé nos visages ! », et saute dans la foule. // Up on a barrel, somebody is telling of your finest deed, improved. The same cloak as one of you, the same way of standing. Your eyes meet. Your double bows, cries “Fiends have stolen our faces!”, and leaps into the crowd.
        .real C’est {witness}, qui mène la troupe. La foule prend son parti. {witness:Rattrapé|Rattrapée}, {witness:il|elle} demande d’abord si c’était ressemblant. // It is {witness}, who leads the troupe. The crowd takes {witness:his|her} side. Once caught, {witness:he|she} first asks whether it was a good likeness.
        .one Gagner la poursuite : {witness} parle au premier compliment. // Win the chase: {witness} talks at the first compliment.
        .two Perception : dans la perruque perdue en route, un billet donne le lieu et l’heure. // Notice: in the wig lost on the way, a note gives the place and the hour.
        .fail {witness} file prévenir la troupe, en semant des paillettes. Les héros arrivent après la nuit tombée. // {witness} gets away to warn the troupe, shedding spangles. The heroes arrive after dark.`,
    },
    {
      kind: 'talk',
      away: true,
      cast: ['witness'],
      situation: { kind: 'social' },
      against: 'witness',
      row: `Face à face // Face to Face
        .lead La troupe campe à {~la vieille tuilerie|la bergerie brûlée}, où elle doit être payée ce soir. // The troupe is camped at {~the old tile works|the burnt sheepfold}, where it is to be paid tonight.
        .read Vous êtes assis autour d’un feu. Du moins, des gens habillés comme vous le sont, et l’un d’eux reprise votre armure, qui est en feutre. Il y a un long silence. « Bon, dit l’autre vous. Avant toute chose : nous admirons beaucoup votre travail. » // You are sitting around a fire. At least, people dressed as you are, and one of them is darning your armor, which is felt. There is a long silence. “Right,” says the other you. “First of all: we are great admirers of your work.”
        .real Ils ont {truth.prize}, mais pas leur cachet, et ne lâcheront pas l’un sans l’autre. Ils n’ont vu leur auteur que masqué. La dernière page dit : « Attendre en costume, sans armes, près du feu. » Ils n’ont pas compris. // They have {truth.prize} but not their fee, and will not give up one without the other. They have only seen their author masked. The last page reads: “Wait in costume, unarmed, close to the fire.” They have not understood.
        .learn Le texte est de la main de {villain}, et il finit par la mort des héros. // The script is in the hand of {villain}, and it ends with the heroes’ death.
        .one Persuasion : gagner le conflit social, et {witness} montre la dernière page et ses consignes. // Persuasion: win the social conflict, and {witness} shows the last page and its directions.
        .two Discrétion : la malle du souffleur contient la même page, au dos d’un acte du bourg. // Stealth: the prompter’s trunk holds the same page, on the back of a town deed.
        .fail La troupe met les héros dehors. Une heure après, ils entendent leurs propres noms hurlés dans la nuit. // The troupe turns the heroes out. An hour later, they hear their own names screamed in the dark.`,
    },
    {
      kind: 'fight',
      away: true,
      cast: ['witness', 'villain'],
      foes: { leader: 'villain', troops: ['highwayman', 'poacher', 'steppe_raider'], ground: 'field' },
      row: `Le dernier acte // The Last Act
        .lead L’auteur vient à minuit, avec des gens qui s’attendent à des épées de bois. // The author comes at midnight, with people who expect wooden swords.
        .read Des ombres se déploient autour du feu, sans se presser. L’une d’elles bâille. « Restez bien dans la lumière, dit une voix derrière un masque. Vous avez été parfaits. Il ne reste qu’une toute petite scène. » // Shadows spread out around the fire, in no hurry. One of them yawns. “Do stay in the light,” says a voice behind a mask. “You have been perfect. There is only one very short scene left.”
        .real Si les héros ont pris la place de leurs doubles, les tueurs sont surpris. Sinon, il y a deux exemplaires de chacun, et une attaque sur deux vise un comédien. Sous le masque, {villain} : « {truth.plea} » // If the heroes have taken their doubles’ places, the killers are surprised. If not, there are two of everybody, and every other attack goes for a player. Under the mask, {villain}: “{truth.plea}”
        .one Intimidation : un tueur dit quelle nouvelle est déjà partie pour le bourg. // Intimidation: one of the killers tells what news has already left for the town.
        .two Perception : {villain} a en poche le brouillon de l’annonce, daté de demain. // Notice: {villain} has the draft of the announcement in a pocket, dated tomorrow.
        .fail {villain} repart avec {truth.prize}, et déclare les héros morts. Ils auront du mal à se faire payer où que ce soit. // {villain} leaves with {truth.prize}, and records the heroes as dead. They will have trouble getting paid anywhere.`,
    },
    {
      kind: 'talk',
      from: 'long',
      cast: ['patron', 'witness'],
      row: `De belles funérailles // A Fine Funeral
        .lead La mort des héros a déjà été annoncée à {town}, qui les enterre demain. // The heroes’ death has already been announced in {town}, which is burying them tomorrow.
        .read Les volets sont tendus de blanc. Sur la place, devant des cercueils vides, on fait votre éloge, et l’on pleure pour de bon : la nuit passée au chevet d’un malade, le toit réparé, la chanson. Vous n’avez rien fait de tout cela. // The shutters are hung with white. In the square, before empty coffins, you are being praised, and the tears are real: the night spent by a sickbed, the mended roof, the song. You did none of those things.
        .real Les comédiens ont été de bons héros, entre deux repas. Dire la vérité les fait pendre, sauf plaidoirie (Persuasion −2) ; se taire oblige les vrais à tenir toutes les promesses des faux. // The players were good heroes, between meals. The truth gets them hanged, unless somebody pleads for them (Persuasion −2); silence binds the real ones to keep every promise that the false ones made.
        .fail Le bourg élève une statue aux héros. Elle a les traits des comédiens. // The town puts up a statue of the heroes. It has the players’ faces.`,
    },
  ],
});
