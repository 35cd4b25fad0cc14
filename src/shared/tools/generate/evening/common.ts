import { BARSAIVE } from '../kit/barsaive';
import { Book, type Maker } from '../kit/draw';

const somebody = BARSAIVE.sourceOf('stranger') as Maker;

/** What every shape of story borrows. A snag is what goes awry in a scene, by its setting. */
export const EVENINGS = new Book(
  {
    patron: somebody,
    villain: somebody,
    witness: somebody,
    town: `
      [m] Gué-aux-Saules // Sallowford
      [f] Trois-Meules // Threestones
      [m] Clairpuits // Brightwell
      [f] Roche-Fendue // Cloven Rock
      [m] Bout-du-Jour // Daysend
      [f] Sortie-Belle // Fair Emergence
      [m] Val-aux-Grues // Cranedale
      [f] Aubeneuve // Newdawn
      [m] Pont-des-Serments // Oathbridge
      [f] Cendrelune // Ashmoon
      [m] Premier-Blé // Firstwheat
      [m] Orme-Creux // Hollow Elm
      [f] Porte-Ouverte // Opengate
      [m] Sept-Fumées // Sevensmokes
    `,
    townLook: `
      Un bourg bâti avec les pierres de son propre kaer. Les anciens dorment encore à la cave. // A town built from the stones of its own kaer. The old still sleep in the cellars.
      Soixante toits plats, où l’on dîne chaque soir pour le plaisir de voir le ciel. // Sixty flat roofs, where people dine every night for the pleasure of seeing the sky.
      Un bourg de marché dont chaque porte est sculptée par ceux qui vivent derrière. // A market town where each door is carved by those who live behind it.
      Une seule rue en spirale, tracée comme l’étaient les galeries du kaer. // A single spiral street, laid out as the galleries of the kaer were.
      Des maisons de torchis autour d’un arbre immense, le seul du pays à avoir survécu au Châtiment. // Cob houses around one vast tree, the only one in these parts to outlive the Scourge.
      Un relais de caravanes devenu bourg, où l’on compte encore les habitants chaque soir. // A caravan halt grown into a town, where heads are still counted every night.
    `,
    hook: `
      {patron} a fait porter aux héros la moitié d’une pièce d’or ; l’autre attend à {town}. // {patron} has sent the heroes half a gold coin; the other half waits in {town}.
      Un pont emporté retient les héros à {town}, où {patron} règle leur note sans qu’on lui ait rien demandé. // A washed-out bridge holds the heroes in {town}, where {patron} settles their bill unasked.
      Un enfant suit les héros depuis deux lieues, avec un mot de {patron} et l’ordre de ne pas rentrer à {town} sans eux. // A child has trailed the heroes for two leagues, with a note from {patron} and orders not to go back to {town} without them.
      Les héros ont une lettre à remettre à {patron}, à {town}. {patron:Il|Elle} la pose sans l’ouvrir : il y a plus pressé. // The heroes have a letter for {patron}, in {town}. {patron:He|She} sets it down unopened: something else cannot wait.
      {patron} a écrit à trois compagnies d’adeptes. Les héros sont les seuls à être venus jusqu’à {town}. // {patron} wrote to three companies of adepts. Only the heroes have come to {town}.
      Une chanson très exagérée a précédé les héros à {town}. {patron} en croit chaque couplet. // A much exaggerated song has reached {town} ahead of the heroes. {patron} believes every verse.
      Un questeur de {passion} a vu les héros en rêve, debout à {town} à côté de {patron}. Il a déjà payé leur route. // A questor of {passion} has dreamt of the heroes, standing in {town} beside {patron}. He has already paid their way.
      Les héros trouvent sur la route une mule sellée, sans cavalier. Elle les mène droit à {town}, chez {patron}, dont le messager a pris peur. // The heroes find a saddled mule on the road. It leads them straight to {town} and to {patron}, whose messenger took fright.
    `,
    crowdSnag: `
      Quelqu’un écoute, et filera tout répéter à {villain}. Un jet de Perception le repère. // Somebody is listening, and will run to tell {villain}. A Notice roll spots them.
      Un ancien exige d’abord le rituel de salutation : que chacun montre son art. Le plus bel ouvrage vaut +2 en Persuasion. // An elder first demands the greeting ritual: each must show their art. The finest piece is worth +2 to Persuasion.
      Un badaud, {stranger}, contredit tout ce que disent les héros. Un jet de Sarcasmes met les rieurs de leur côté. // A bystander, {stranger}, contradicts all that the heroes say. A Taunt roll wins them the laughs.
      Une fillette demande à un héros de jurer que tout finira bien. Tout le monde se tait pour entendre la réponse. // A little girl asks one hero to swear that all will end well. Everybody falls silent for the answer.
      On sert une eau-de-vie de racines qu’il serait insultant de refuser : Vigueur ou 1 niveau de Fatigue. // A root brandy is poured, and refusing would be an insult: Vigor or 1 Fatigue.
      Un troll prend un mot des héros pour une atteinte à son honneur. Des excuses en forme, ou un jet de Force au bras de fer, en font un allié. // A troll takes a word of the heroes’ as a slight on his honor. A formal apology, or a Strength roll at arm-wrestling, makes him an ally.
      Un scribe de la Grande Bibliothèque note tout, de travers, et lit à voix haute ce qu’il vient d’écrire. // A scribe of the Great Library takes it all down, wrongly, and reads out what he has just written.
      Une vieille femme prend un héros pour son petit-fils, et lui confie tout haut ce que les autres taisent. // An old woman takes one hero for her grandchild, and says out loud what the others are keeping back.
    `,
    quietSnag: `
      Un héros a eu un mot de trop. Le prochain jet est à −2, sauf s’il s’en excuse pour de bon. // One hero has said a word too many. The next roll is at −2, unless they truly apologize.
      On retourne la question aux héros : qu’auraient-ils fait, eux ? Une réponse franche vaut +2. // The question is turned on the heroes: what would they have done? A frank answer is worth +2.
      Tout cela rappelle à un héros quelqu’un qu’il a connu. Que le joueur dise qui ; s’il s’en sert, il gagne un Jeton. // All this reminds one hero of somebody they once knew. Have the player say who; if they use it, they earn a Benny.
      Un grand bruit, tout près, fige tout le monde. Ce n’est rien, mais il ne reste que le temps de trois questions. // A loud noise, close by, makes everybody freeze. It is nothing, but there is time for only three more questions.
      On demande un gage aux héros : un objet auquel l’un d’eux tient, rendu quand tout sera fini. // The heroes are asked for a pledge: something that one of them cares for, to be returned when all is over.
      La fatigue de la journée tombe d’un coup sur celui qui mène : Vigueur ou 1 niveau de Fatigue, à moins de passer la main. // The day catches up all at once with whoever is leading: Vigor or 1 Fatigue, unless they hand over.
      On ne veut avoir affaire qu’au héros qui n’a encore rien dit. // Only the hero who has not yet spoken will be listened to.
      Une promesse faite ici sera retenue mot pour mot. Notez-la, et rappelez-la au pire moment. // A promise made here will be remembered word for word. Write it down, and bring it up at the worst moment.
      Quelqu’un est pris d’un fou rire nerveux, qui gagne : Âme ou Secoué. Après, tout est plus facile. // Somebody gets a fit of nervous laughter, and it spreads: Spirit or Shaken. Afterward everything is easier.
    `,
    featSnag: `
      Une sangle cède. Un héros choisit : lâcher son sac, ou subir −2 à son prochain jet. // A strap gives. One hero chooses: drop their pack, or take −2 to their next roll.
      Une crampe prend celui qui mène, au troisième round : Vigueur ou Secoué, à moins qu’un autre ne le relaie. // Cramp seizes whoever is leading, in the third round: Vigor or Shaken, unless another takes over.
      On peut forcer l’allure : +2 à un jet, mais Vigueur ou 1 niveau de Fatigue. // The pace can be forced: +2 to one roll, but Vigor or 1 Fatigue.
      Un compagnon lâche prise. Le rattraper demande un jet de Force, et les deux mains. // A companion loses their grip. Catching them takes a Strength roll, and both hands.
      Le vent tourne au deuxième round : −2 pour qui ne prend pas le temps de s’assurer. // The wind turns in the second round: −2 for whoever does not stop to make fast.
      Un vieil anneau de bronze, scellé là avant le Châtiment, tient encore. Un jet de Perception le trouve, et vaut +2 à un héros. // An old bronze ring, set there before the Scourge, still holds. A Notice roll finds it, and gives one hero +2.
      Des oiseaux dérangés s’en prennent au dernier de la file : Âme ou Secoué. // Startled birds go for whoever comes last: Spirit or Shaken.
      Le plus lourd des héros doit passer seul, ou les autres jouent à −2. Qu’ils en décident entre eux. // The heaviest hero must go alone, or the others roll at −2. Let them settle it among themselves.
    `,
    searchSnag: `
      Quelqu’un a fait le ménage, trop vite : la première recherche est à −2, mais il a laissé l’empreinte de sa botte. // Somebody has tidied up, too fast: the first search is at −2, but they left a boot print.
      La lumière baisse. Chaque héros a droit à un jet ; les suivants se font à la torche, et se voient de loin. // The light is failing. Each hero gets one roll; any more are made by torchlight, and seen from afar.
      Un sylphelin curieux a déjà empoché le meilleur indice. Il l’échange contre une histoire qu’il ne connaît pas. // A curious windling has already pocketed the best clue, and will trade it for a story that is new to him.
      Un chien donne de la voix. Un jet de Survie, ou un bout de lard, le fait taire avant qu’on vienne. // A dog starts barking. A Survival roll, or a bit of bacon, quiets it before anybody comes.
      Un enfant a tout vu, et le raconte dans le désordre, en échange d’un tour de magie. // A child saw everything, and will tell it in the wrong order, in return for a magic trick.
      Un détail accuse un innocent, {stranger}. Un jet d’Intellect évite d’y perdre une heure. // One detail points at an innocent, {stranger}. A Smarts roll saves losing an hour over it.
      Le maître des lieux revient plus tôt que prévu. Il aidera si on lui dit la vérité, et seulement dans ce cas. // Whoever keeps the place comes back early, and will help if told the truth, but only then.
      Ce qu’on cherche est sous un meuble ou une dalle. Un jet de Force le dégage sans bruit ; sinon, tout le voisinage l’entend. // What they seek lies under a chest or a slab. A Strength roll shifts it quietly; otherwise the whole neighborhood hears.
      On trouve d’abord un secret qui ne regarde personne : une lettre d’amour jamais remise. // The first find is a secret that is nobody’s business: a love letter, never delivered.
      Une poussière de cent ans s’envole au premier geste : Vigueur ou Secoué. // A hundred years of dust rise at the first touch: Vigor or Shaken.
    `,
    journeySnag: `
      Un colporteur t’skrang fait route avec eux. Il parle sans arrêt, et une chose sur dix est utile. // A t’skrang peddler falls in with them. He never stops talking, and one thing in ten is useful.
      Le raccourci traverse une terre que le Châtiment a laissée grise : un jour de gagné, mais Âme ou 1 niveau de Fatigue. // The short cut crosses land that the Scourge left gray: a day saved, but Spirit or 1 Fatigue.
      Une fumée les suit à une demi-journée. C’est {stranger}, de {town}, qui veut aider et n’ose pas le dire. // A campfire follows half a day behind. It is {stranger}, from {town}, who wants to help and dares not say so.
      L’eau des outres a tourné. Un jet de Survie trouve une source, près d’un autel de {passion} à relever. // The waterskins have turned. A Survival roll finds a spring, by a toppled shrine of {passion}.
      Le gué a disparu sous la crue. Le détour coûte une demi-journée ; pour traverser, Natation ou 1 niveau de Fatigue. // The ford is under flood water. The way round costs half a day; to cross, Swimming or 1 Fatigue.
      Des cavaliers orks réclament un péage, et se contentent d’une belle course ou d’un bon récit. // Ork riders ask for a toll, and will settle for a good race or a good tale.
      La carte date d’avant le Châtiment, et la rivière a changé de lit. Un jet de Survie remet le nord à sa place. // The map is older than the Scourge, and the river has left its bed. A Survival roll sets things straight.
      Une tombe fraîche borde le chemin, sans Nom. Qui prend une heure pour l’honorer gagne un Jeton. // A fresh grave lies by the way, with no Name on it. Whoever spends an hour to honor it earns a Benny.
    `,
    delveSnag: `
      Les lumières baissent d’un coup, et ne reviennent que si l’on parle bas. // Every light sinks at once, and comes back only while voices are low.
      L’air est vicié dans le passage le plus court : Vigueur ou 1 niveau de Fatigue. // The air is foul in the shortest passage: Vigor or 1 Fatigue.
      L’écho rend chaque mot cent pas plus loin : −2 en Discrétion tant qu’on ne s’est pas déchaussé. // The echo carries each word a hundred paces: −2 to Stealth until boots come off.
      Quelqu’un est passé avant eux, et a marqué un danger à la craie : +2 au premier jet. La marque suivante est inachevée. // Somebody came this way before them, and chalked a warning: +2 to the first roll. The next mark is unfinished.
      Une porte se referme derrière eux, sans hâte. La caler demande de sacrifier une arme ou un outil. // A door closes behind them, in no hurry. Wedging it costs a weapon or a tool.
      Une eau noire monte jusqu’à la taille, et cache les marches : Agilité ou à terre. // Black water stands waist deep, and hides the steps: Agility or prone.
      Le passage se resserre. Les plus grands doivent ôter leur armure, ou chercher un autre chemin. // The passage narrows. The largest must take off their armor, or look for another way.
      Une fresque montre les lieux au temps de leur gloire. Un jet d’Intellect y lit le plan de la salle suivante. // A mural shows the place in its great days. A Smarts roll reads the plan of the next room in it.
    `,
    chaseSnag: `
      Une averse éclate, et tout ce qui est lisse devient glissant : Agilité ou à terre. // A downpour breaks, and whatever is smooth turns slick: Agility or prone.
      Au troisième round, un innocent se trouve au pire endroit. Le tirer de là coûte son action à un héros. // In the third round, an innocent is in the worst possible spot. Getting them clear costs one hero an action.
      Quelqu’un que les héros ont bien traité arrive à point : +2 à un jet de leur choix. // Somebody whom the heroes treated well turns up in time: +2 to one roll of their choice.
      Une fumée âcre se rabat sur tout le monde au deuxième round : Vigueur ou Secoué. // Acrid smoke rolls over everybody in the second round: Vigor or Shaken.
      Un raccourci s’offre à qui ose sauter : +2 au jet suivant, mais Agilité ou chute de 4 m. // There is a short cut for whoever dares the jump: +2 to the next roll, but Agility or fall of 4 m.
      Le soleil bas frappe en plein visage au deuxième round : −2 aux tirs de ceux qui suivent. // The low sun comes full in the face in the second round: −2 to the shots of whoever is behind.
      Quelque chose de précieux tombe en route. Le ramasser coûte −2 au jet suivant ; le laisser, c’est le perdre. // Something precious falls on the way. Snatching it up costs −2 to the next roll; leaving it means losing it.
      Un témoin se trompe de camp et gêne les héros, jusqu’à ce qu’un jet de Persuasion le détrompe. // An onlooker picks the wrong side and hinders the heroes, until a Persuasion roll sets them right.
    `,
    fightSnag: `
      Une lampe se renverse au deuxième round. Pour qui traverse la flaque : Agilité ou 2d6 de dégâts de feu. // A lamp goes over in the second round. For whoever crosses the spill: Agility or 2d6 fire damage.
      Le sol est traître sur un bord. Pour qui y est repoussé : Agilité ou à terre. // The footing is treacherous along one edge. For whoever is driven there: Agility or prone.
      Une charge mal arrimée pend au-dessus de la mêlée. Pour qui est dessous quand on la libère : Agilité ou 2d6 de dégâts. // A badly secured load hangs over the fray. For whoever is beneath when it is loosed: Agility or 2d6 damage.
      Un coup perdu arrache quelque chose à la ceinture d’un héros, et l’envoie aux pieds de l’ennemi. // A stray blow tears something from a hero’s belt, and sends it to the enemy’s feet.
      Un des ennemis rompt le combat pour chercher du renfort. Il n’en trouvera pas, mais les héros l’ignorent. // One of the foes breaks off to fetch help. None will be found, but the heroes do not know that.
      Un nuage de poussière se lève au troisième round : −2 aux tirs jusqu’au suivant. // A cloud of dust goes up in the third round: −2 to shots until the next.
      Le premier ennemi Secoué recule et se fait tout petit. Cela dure tant qu’on le surveille. // The first foe to be Shaken gives way and cowers. It lasts for as long as somebody is watching.
      Un curieux s’est caché au milieu du champ de bataille. Le mettre à l’abri coûte une action, et vaut un Jeton. // An onlooker has hidden in the midst of the fray. Getting them to safety costs an action, and earns a Benny.
      Une hauteur domine la mêlée. Un jet d’Escalade y mène, et donne +1 aux tirs. // A perch overlooks the fray. A Climbing roll reaches it, and gives +1 to shots.
      Un grondement fait trembler le sol au troisième round, pour les deux camps : Agilité ou à terre. // A rumble shakes the ground in the third round, under both sides: Agility or prone.
      Le vacarme couvre les voix : jusqu’à la fin du deuxième round, les joueurs ne peuvent pas se concerter. // The din drowns every voice: until the end of the second round, the players may not confer.
      L’abri le plus tentant ne tient à rien, et s’effondre au premier coup qu’il arrête. // The most tempting cover is rotten, and falls apart at the first blow that it stops.
    `,
  },
  BARSAIVE,
);
