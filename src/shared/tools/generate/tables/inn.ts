import { pick } from '@shared/rules/dice/draw';
import { BARSAIVE } from '../kit/barsaive';
import { Book } from '../kit/draw';
import { repeating } from '../kit/table';
import { lineOf, unusedName, type Generator } from './drawn';
import { NAME_BOOK, somebody, type Somebody } from './name';
import { lineLabels } from './words';

export const INNS = new Book(
  {
    title: unusedName('sign'),
    keeper: (dice, draw) =>
      somebody(
        dice,
        draw,
        pick(dice, ['dwarves', 'dwarves', 'humans', 'orks', 'elves', 'trolls', 'tskrangs']),
      ),
    keeper_folk(dice, draw) {
      const keeper = draw.phrase('keeper') as Somebody;
      const described = draw.apart(dice, NAME_BOOK, { self: keeper });
      described.tag(keeper.race);
      return described.phrase('folk');
    },
    sign: repeating(`
      [5] {Mascot} {mood} // The {mood} {bare mascot}
      [2] {Mascot} et {emblem} // The {bare mascot} and {bare emblem}
      [3] {Emblem} de {mascot} // The {bare mascot}’s {bare emblem}
    `),
    mascot: `
      le Héron // the Heron
      la Vouivre // the Wyvern
      le Griffon // the Griffin
      le Brithan // the Brithan
      la Mule // the Mule
      [f] l’Anguille // the Eel
      le Troll // the Troll
      la Sylpheline // the Windling
      le Dragon // the Dragon
      le Passeur // the Ferryman
      la Sentinelle // the Sentry
      le Théran // the Theran
      la Chèvre // the Goat
      le Crocodile // the Crocodile
      la Reine // the Queen
      [m] l’Écumeur // the Raider
      la Taupe // the Mole
      le Questeur // the Questor
      [f] l’Oie // the Goose
      le Basilic // the Basilisk
      la Tisseuse // the Weaver
      le Sanglier // the Boar
      la Salamandre // the Salamander
      le Colporteur // the Peddler
    `,
    mood: `
      borgne // One-Eyed
      {mascot:endormi|endormie} // Sleeping
      ivre // Drunken
      {mascot:repenti|repentie} // Repentant
      qui danse // Dancing
      {mascot:couronné|couronnée} // Crowned
      {mascot:mouillé|mouillée} // Soggy
      sans le sou // Penniless
      qui siffle // Whistling
      {mascot:boiteux|boiteuse} // Limping
      {mascot:repu|repue} // Well-Fed
      {mascot:perdu|perdue} // Lost
      d’airain // Brazen
      honnête // Honest
      en retard // Belated
      {mascot:vexé|vexée} // Offended
      qui rit // Laughing
      {mascot:masqué|masquée} // Masked
    `,
    emblem: `
      la Lanterne // the Lantern
      le Chaudron // the Cauldron
      la Clef // the Key
      [f] l’Enclume // the Anvil
      la Chope // the Tankard
      le Tambour // the Drum
      [f] l’Ancre // the Anchor
      la Botte // the Boot
      la Louche // the Ladle
      le Fuseau // the Spindle
      la Couronne // the Crown
      le Tonneau // the Barrel
      la Cloche // the Bell
      [m] l’Oreiller // the Pillow
    `,
    room: `
      [?poor !perched] une ancienne étable, où les mangeoires servent de tables et où une vache a gardé ses droits. // an old byre, where the mangers serve as tables and one cow has kept her rights.
      [?poor +shack] une coque de barge retournée ; on se tient debout au milieu, et nulle part ailleurs. // an upturned barge hull; you can stand upright in the middle, and nowhere else.
      [?poor +shack] trois murs et une voile volée. Les jours de vent, les clients tiennent les cordes. // three walls and a stolen sail. On windy days the customers hold the ropes.
      [?poor +shack !perched] une cave enfumée où les gobelets sont enchaînés aux tables, et les tables au sol. // a smoky cellar where the cups are chained to the tables, and the tables to the floor.
      [?poor !perched] une tour de guet penchée : tout ce qui tombe roule jusqu’au comptoir, et y reste. // a leaning watchtower: whatever is dropped rolls to the counter, and stays there.
      [?poor] une salle à demi brûlée, jamais réparée ; les places sous le toit coûtent plus cher. // a half-burnt hall, never mended; seats under the roof cost more.
      [?poor +shack] un plancher sur pilotis, avec une trappe pour les restes et les mauvais payeurs. // a floor on stilts, with a trapdoor for scraps and bad payers.
      [?poor/decent +shack !perched] la cage thoracique d’une bête du Châtiment, tendue de peaux. Les chiens refusent d’entrer. // the ribcage of some beast of the Scourge, hung with hides. Dogs refuse to come in.
      [?decent !perched] le vestibule d’un kaer, dont la porte ronde, couchée, fait une table pour trente. // the antechamber of a kaer, whose round door, laid flat, seats thirty.
      [?decent] des bancs de trois tailles, et des perchoirs à sylphelins d’où l’on entend tout. // benches in three sizes, and windling perches from which everything can be heard.
      [?decent !perched] un moulin encore en service ; la meule couvre les conversations, et l’on vient pour cela. // a working mill; the stones drown all talk, which is why people come.
      [?decent !perched] une salle bâtie autour d’un figuier, où les voyageurs nouent des messages pour ceux qui suivent. // a hall built round a fig tree, on which travelers tie messages for those who follow.
      [?decent !perched] une cour à galeries, pleine de mules ; chaque caravane a peint son itinéraire sur le mur. // a galleried yard full of mules; every caravan has painted its route on the wall.
      [?decent !perched] un ancien poste théran. Les anneaux à esclaves servent à pendre les jambons. // an old Theran post. The slave rings are used for hanging hams.
      [?decent] un âtre immense, allumé à une braise du kaer, qu’aucun client ne doit laisser mourir. // a huge hearth, lit from an ember of the kaer, which no guest may let die.
      [?decent/rich +shack !perched] un drakkar échoué sur un rocher ; par grand vent, il se soulève encore d’un pouce. // a drakkar stranded on a rock; in a high wind it still lifts an inch.
      [?rich !perched] des terrasses autour d’une source chaude ; les armes et les vêtements restent au vestiaire. // terraces round a hot spring; weapons and clothes stay in the cloakroom.
      [?rich] un plafond de quartz lumineux qui imite le ciel, tel qu’on l’imaginait sous terre. // a ceiling of light quartz that mimics the sky, as it was imagined underground.
      [?rich] des alcôves de bois vivant, taillées par des elfes, qui se referment quand on baisse la voix. // elf-grown alcoves of living wood, which close when voices are lowered.
      [?rich] un bassin central où les t’skrangs dînent à la nage, servis par des cordes tendues du balcon. // a central pool where t’skrang dine afloat, served by ropes from the balcony.
      [?rich] des mosaïques rapportées de Parlainth, remontées dans le désordre. Un érudit y cherche un plan. // mosaics brought from Parlainth and relaid in the wrong order. A scholar is searching them for a map.
      [?rich] un mât d’amarrage sur le toit ; les capitaines descendent dîner par un escalier réservé. // a mooring mast on the roof; captains come down to dinner by a private stair.
    `,
    host: `{keeper}, {keeper_folk}, {habit}. // {keeper}, {a keeper_folk}, {habit}.`,
    habit: `
      fait crédit contre une histoire, mais les connaît presque toutes // gives credit for a story, but knows nearly all of them
      demande à chaque arrivant de broder un point, pour s’assurer qu’aucune Horreur ne le tient // has each newcomer sew a stitch, to be sure that no Horror has them
      n’oublie jamais un visage, et le dit au pire moment // never forgets a face, and says so at the worst moment
      a été adepte, et juge tout haut l’équipement des clients // was once an adept, and judges the guests’ gear aloud
      [!shack !perched] veut vendre, et fait visiter la cave à quiconque a une bourse // wants to sell, and shows the cellar to anybody with a purse
      [!childless] cherche un parti pour ses quatre enfants // is seeking matches for four grown children
      met toujours un couvert de plus, pour quelqu’un qui est parti explorer un kaer // always lays one more place, for somebody who went off to explore a kaer
      feint d’être {keeper:sourd|sourde}, et revend ce qu’{keeper:il|elle} entend // feigns deafness, and sells what {keeper:he|she} hears
      tranche les querelles avec une louche, et sans appel // settles quarrels with a ladle, and without appeal
      prend des paris sur le retour des aventuriers // takes bets on whether adventurers will come back
      sert gratis les anciens esclaves, et fait payer double l’accent théran // serves former slaves for nothing, and charges double for a Theran accent
      fait goûter à tous sa dernière recette, et exige la franchise // has everybody taste the latest recipe, and demands honesty
      garde les testaments des voyageurs, et en a trois à faire porter // keeps travelers’ wills, and has three that need delivering
      ne dort jamais, et s’en inquiète moins que ses clients // never sleeps, and minds it less than the guests do
      consulte une poule avant de louer une chambre // consults a hen before letting a room
      verse la première coupe à {passion}, et la met sur la note // pours the first cup to {passion}, and puts it on the bill
      [+newcomer] a gagné la maison aux dés le mois dernier, et ne sait pas où sont les draps // won the house at dice last month, and cannot find the sheets
      écrit une épopée, et y met les clients qui paient mal // is writing an epic, and puts bad payers in it
      verrouille tout au coucher du soleil, et n’ouvre plus, quelle que soit la voix // locks up at sunset and will not open again, whatever the voice
      rachète les objets trouvés, sans jamais demander où // buys found objects, and never asks where
    `,
    fare: `{dish}. {~On boit|On fait passer le tout avec|La maison sert|Les habitués commandent} {drink}. // {dish}. {~To drink,|It is washed down with|The house pours|The regulars order} {drink}.`,
    dish: `
      [?poor] une soupe qui n’a pas quitté le feu depuis l’ouverture du kaer // a soup that has not left the fire since the kaer opened
      [?poor] des navets sous trois noms différents // turnips under three different names
      [?poor] du lézard à la broche, vendu pour du poulet // spitted lizard, sold as chicken
      [?poor] des galettes de mil à tremper longtemps // millet cakes that need a long soak
      [?poor/decent] des champignons de kaer, frits dans leur propre lueur // kaer mushrooms, fried in their own glow
      [?poor/decent] du boudin de chèvre aux orties // goat sausage with nettles
      [?decent] de l’anguille fumée sur un lit de lentilles // smoked eel on lentils
      [?decent] une tourte naine, qu’on ouvre au maillet // a dwarf pie, opened with a mallet
      [?decent] du mouton à la trolle, servi sur le bouclier // troll-style mutton, served on the shield
      [?decent/rich] du poisson aux sept épices t’skrangs ; finir son assiette vaut un ban // fish in seven t’skrang spices; a clean plate earns a cheer
      [?rich] des cailles au miel sylphelin // quails in windling honey
      [?rich] un œuf de vouivre pour six, à commander la veille // a wyvern’s egg for six, ordered the day before
      [?rich] des fleurs confites, à manger dans l’ordre d’un poème // candied flowers, eaten in the order of a poem
      [?rich] des sorbets descendus des cimes par navire aérien // sorbets flown down from the peaks by airship
      [?poor] une bouillie d’orge où l’on trouve parfois une dent // barley gruel, with the odd tooth in it
      [?poor] des sauterelles grillées, comptées devant le client // toasted locusts, counted out in front of the guest
      [?decent] un ragoût de bête-tonnerre, entamée au printemps // stew from a thundra that was started on in spring
      [?decent] des écrevisses du Serpent, à pêcher soi-même dans le baquet // Serpent crayfish, which guests fish from the tub
      [?decent] des beignets de courge, dont l’un cache la fève qui paie la tournée // squash fritters, one hiding the bean that buys the round
      [?decent] un pain cuit sous la cendre, avec un fromage qu’on garde dehors // bread baked in the ashes, and a cheese that is kept outdoors
      [?rich] un cuissot saisi à table, sur un grain de feu élémentaire // a haunch seared at the table, over a kernel of True fire
      [?rich] le dernier menu servi à Parlainth, d’après le carnet du cuisinier // the last menu served in Parlainth, from the cook’s notebook
    `,
    drink: `
      [?poor] une bière qu’il vaut mieux ne pas regarder // a beer best not looked at
      [?poor] une eau-de-vie qui sert aussi pour les lampes // a spirit that also fills the lamps
      [?poor/decent] du hurlg, que seuls les orks gardent dans l’estomac // hurlg, which only orks can keep down
      [?poor/decent] du lait de jument fermenté // fermented mare’s milk
      [?decent] une brune de Throal, épaisse comme un traité // a Throal stout, thick as a treaty
      [?decent] un cidre qui délie les langues au troisième bol // a cider that loosens tongues at the third bowl
      [?decent/rich] un thé fumé, versé de très haut // smoked tea, poured from a great height
      [?rich] un vin elfique plus vieux que le Châtiment // an elven wine older than the Scourge
      [?rich] un blanc théran dont on a gratté le sceau // a Theran white with the seal scraped off
      [?poor] une piquette coupée d’eau, ou l’inverse // watered wine, or the other way round
      [?poor] une tisane de mousse, par habitude du kaer // moss tea, a habit from the kaer
      [?decent] un hydromel troll, dans une corne qu’on ne peut pas reposer // troll mead, in a horn that cannot be put down
      [?decent] un vin de palme tiré le matin, déjà traître le soir // palm wine, tapped at dawn and treacherous by dusk
      [?decent] un alcool de riz t’skrang, qui oblige à raconter un exploit // t’skrang rice spirit, each cup of which calls for a boast
      [?decent] une bière au genièvre, brassée par la maison d’en face // a juniper beer, brewed by the house across the way
      [?rich] une liqueur sylpheline, servie au dé à coudre // a windling cordial, served by the thimble
      [?rich] une eau de nuage, récoltée par des mineurs d’air // cloud water, gathered by air miners
    `,
    bed: repeating(`
      [?poor] 1 pièce d’argent pour {~de la paille et ses habitants|un hamac, à rendre à l’aube|un tiers de lit}. // 1 silver for {~straw and its inhabitants|a hammock, to be vacated at dawn|a third of a bed}.
      [?decent] {1d3+2} pièces d’argent pour {~une chambre qui ferme|un lit clos au-dessus du four|une soupente, écurie comprise}. // {1d3+2} silver for {~a room that locks|a box bed above the oven|a loft, stabling included}.
      [?rich] {1d4+2*5} pièces d’argent pour {~une chambre avec bain et coffre|un lit de plumes sous des runes de garde|une suite à deux issues}. // {1d4+2*5} silver for {~a room with a bath and a strongbox|a feather bed under warding runes|a suite with two ways out}.
    `),
    tonight: `
      une noce attend le marié depuis midi, et commence à chercher un remplaçant. // a wedding party has been waiting for the groom since noon, and is starting to look for a stand-in.
        .secret il est vivant, au fond de la citerne où le frère de la mariée l’a descendu. // he is alive, down the cistern where the bride’s brother lowered him.
      un troubadour chante les exploits des héros, en les attribuant à {stranger}. // a troubadour is singing the heroes’ deeds, and crediting them to {stranger}.
        .secret {stranger} le paie pour cela, et a déjà touché une avance sur le prochain exploit. // {stranger} pays for this, and has already taken an advance on the next deed.
      deux marchands ont acheté la même carte d’un kaer, et viennent de s’en apercevoir. // two merchants have bought the same map of a kaer, and have just found out.
        .secret la carte est bonne. Le vendeur y envoie du monde pour user les pièges. // the map is good. The seller sends people there to wear out the traps.
      une écumeuse trolle défie la salle au bras de fer, et mise la clef d’un drakkar. // a troll raider challenges the room to arm-wrestle, and stakes the key to a drakkar.
        .secret elle cherche à perdre : son clan traque quiconque porte cette clef. // she means to lose: her clan hunts whoever carries that key.
      [!shack !perched] un obsidien est assis depuis six jours devant une chope pleine. On lui accroche les manteaux dessus. // an obsidiman has sat six days before a full tankard. People hang their cloaks on him.
        .secret il écoute quelque chose creuser sous la cave. C’est pour cette nuit. // he is listening to something dig beneath the cellar. It will be tonight.
      on veille un mort sur la grande table, et chacun doit dire un mot sur lui. // a dead man is laid out on the big table, and everybody must say a word about him.
        .secret il n’est pas mort, et veut savoir qui l’a empoisonné. // he is not dead, and wants to know who poisoned him.
      une enfant paie son repas avec une pièce d’orichalque, et tout le monde l’a vu. // a child pays for her supper with an orichalcum coin, and everybody has seen.
        .secret elle en a tout un seau, là où sa famille « dort ». // she has a bucketful, where her family is “asleep”.
      {person} occupe la table du fond, et sursaute chaque fois que la porte s’ouvre. // {person} has the back table, and jumps whenever the door opens.
        .secret {person:il|elle} doit remettre une lettre à un agent de {faction}, et l’a lue. // {person:he|she} is to hand a letter to an agent of {faction}, and has read it.
      un recruteur offre à boire à qui signe pour escorter une caravane vers {place}. // a recruiter stands drinks for whoever signs on to guard a caravan bound for {place}.
        .secret les chariots sont vides ; la marchandise, c’est l’escorte. // the wagons are empty; the guards are the goods.
      un équipage t’skrang rejoue sa dernière bataille, et il lui manque des ennemis. // a t’skrang crew is re-enacting its last battle, and is short of enemies.
        .secret le mousse profite du spectacle pour fouiller les chambres. // the cabin boy uses the show to search the rooms.
      l’usage veut qu’on montre son art ; un voyageur refuse, et la salle s’est tue. // custom has each guest show a craft; one traveler refuses, and the room has gone quiet.
        .secret il a les doigts brisés. La personne marquée est celle qui l’accuse le plus fort. // his fingers are broken. The marked one is whoever accuses him loudest.
      un collecteur de Throal pèse toutes les pièces de la maison, une à une. // an assayer from Throal is weighing every coin in the house, one by one.
        .secret il remonte une piste de fausse monnaie, et les héros en ont dans leur bourse. // he is tracing false coin, and the heroes have some in their purses.
      une sylpheline vend aux enchères un secret sur l’une des personnes présentes. // a windling is auctioning a secret about somebody in the room.
        .secret elle n’en connaît aucun, mais note qui enchérit. // she knows none, but notes who bids.
      des cavaliers orks fêtent une naissance : qui refuse de trinquer insulte l’enfant. // ork riders are toasting a birth: to refuse a cup is to insult the child.
        .secret l’enfant est une pouliche, volée ce matin à des gens qui arrivent. // the child is a filly, stolen this morning from people who are on their way.
      le cuisinier vient de partir avec la caisse, et quarante pèlerins attendent à table. // the cook has just left with the takings, and forty pilgrims are waiting at table.
        .secret il a reconnu l’un des pèlerins : son ancien maître. // he recognized one of the pilgrims: his former owner.
      une vieille naine perd aux dés, gaiement, tout ce qu’elle possède. // an old dwarf is cheerfully losing all she owns at dice.
        .secret l’un des objets misés est maudit, et ne peut être ni donné ni vendu. // one of her stakes is cursed, and can be neither given nor sold.
      un messager s’effondre sur le seuil, et tend son pli au premier venu. // a courier collapses on the doorstep, and holds out his letter to the nearest hand.
        .secret le pli avertit {person} d’un attentat prévu dans {1d4+1} jours. // the letter warns {person} of a murder planned {1d4+1} days from now.
      trois chasseurs de primes comparent un portrait avec chaque visage. // three bounty hunters are comparing a portrait with every face.
        .secret le portrait est mauvais, et ressemble à un héros. Leur proie leur sert à boire. // the portrait is a bad one, and looks like a hero. Their quarry is pouring their drinks.
      c’est le concours annuel de mensonges ; le vainqueur loge gratis. // it is the yearly lying contest; the winner lodges free.
        .secret l’histoire d’un village entier qui marche la nuit est vraie, et son conteur n’a trouvé que ce moyen de la dire. // the tale of a whole village that walks by night is true, and its teller has found no other way to say it.
      un élémentaliste négocie à voix basse avec le feu de la cheminée. // an elementalist is bargaining in a low voice with the fire in the hearth.
        .secret l’esprit a été témoin d’un meurtre, et son prix est de brûler l’écurie. // the spirit witnessed a murder, and its price is to burn the stable.
      une elfe voilée laisse des gouttes de sang sur tout ce qu’elle touche, et s’en excuse. // a veiled elf leaves drops of blood on all she touches, and apologizes.
        .secret elle a fui le Bois de Sang avec une graine, et ses gardiens ont un jour de retard. // she fled the Blood Wood with a seed, and its wardens are a day behind.
      il ne reste qu’une chambre, et un juge itinérant la réclame pour son prisonnier. // one room is left, and a circuit judge wants it for his prisoner.
        .secret ils ont échangé leurs rôles sur la route ; le vrai juge est bâillonné. // they changed places on the road; the real judge is the one in the gag.
    `,
    house: `
      [!shack] une chambre n’est jamais louée, mais on y monte un plateau chaque soir. // one room is never let, yet a tray goes up each evening.
        .secret {keeper} y cache un parent marqué par une Horreur. // {keeper} hides a Horror-marked relative there.
      [!shack !perched] on livre bien plus de pain qu’il n’y a de clients. // far more bread is delivered than there are guests.
        .secret la cave est une étape pour les esclaves en fuite ; il y en a {1d4+2} en ce moment. // the cellar is a station for runaway slaves; there are {1d4+2} there now.
      [!shack] les pigeons du grenier ne finissent jamais en tourte. // the pigeons in the loft never end up in a pie.
        .secret {keeper} signale chaque adepte de passage à un agent de {faction}. // {keeper} reports every passing adept to an agent of {faction}.
      [!shack !perched] tous les dormeurs font le même rêve d’escalier. // every sleeper has the same dream of a staircase.
        .secret l’escalier existe, sous la pierre du foyer, et quelqu’un appelle d’en bas. // the staircase is real, under the hearthstone, and somebody is calling from below.
      une belle épée rouille au-dessus du comptoir, et nul n’a le droit d’y toucher. // a fine sword rusts above the counter, and nobody may touch it.
        .secret c’est un trésor laissé en gage ; son propriétaire a vingt ans de retard. // it is a thread weapon left in pawn; its owner is twenty years late.
      [!childless] les brigands du pays n’attaquent jamais ceux qui ont dormi ici. // the local bandits never rob those who have slept here.
        .secret leur chef est l’enfant de {keeper}, et vient dîner à chaque nouvelle lune. // their chief is {keeper}’s child, and comes to supper every new moon.
      la vaisselle se fait toute seule, la nuit. // the dishes wash themselves at night.
        .secret un esprit de l’eau sert ici par une erreur de formule, et supplie qu’on relise son contrat. // a water spirit serves here through a slip in the wording, and begs to have its terms reread.
      le valet d’écurie parle comme un livre. // the stable hand talks like a book.
        .secret c’est un officier théran déserteur, qui connaît les routes des navires esclavagistes. // he is a Theran officer who deserted, and knows the slave ships’ routes.
      [!shack] le couloir de l’étage est plus long que la façade. // the upstairs corridor is longer than the building.
        .secret un illusionniste loge au bout depuis des années, sans que {keeper} le sache. // an illusionist has lodged at the far end for years, unknown to {keeper}.
      la maison vend beaucoup de bottes d’occasion. // the house sells a great many secondhand boots.
        .secret le lit de la meilleure chambre bascule. {keeper} ne s’en sert que pour les esclavagistes, jusqu’ici. // the bed in the best room tips. {keeper} has used it only on slavers, so far.
      un habitué a sa chope, sa chaise, et personne ne l’a jamais vu entrer. // one regular has his own mug and chair, and nobody has ever seen him come in.
        .secret il est mort ici pendant le Châtiment, et répond à une question par tournée. // he died here during the Scourge, and answers one question for each round bought.
      les runes du linteau sont repeintes chaque semaine. // the runes on the lintel are repainted every week.
        .secret elles sont tournées vers l’intérieur. // they face inward.
      les tonneaux arrivent pleins et repartent plus lourds. // the barrels arrive full and leave heavier.
        .secret ils portent de la terre élémentaire de contrebande vers {city}. // they carry smuggled True earth to {city}.
      le registre a une page arrachée, à la date d’hier. // yesterday’s page has been torn from the guest book.
        .secret {person2} a dormi ici, et a payé cher pour n’être jamais {person2:venu|venue}. // {person2} slept here, and paid well never to have come.
      le chat a un collier qui vaut plus que la maison. // the cat’s collar is worth more than the house.
        .secret un dragon écoute par ses oreilles, et paie le loyer. // a dragon listens through its ears, and pays the rent.
      [!newcomer] {keeper} pâlit quand on demande depuis quand la maison est dans la famille. // {keeper} goes pale when asked how long the house has been in the family.
        .secret {keeper:il|elle} l’a trouvée vide, la soupe encore chaude, et a noué le tablier. // {keeper:he|she} found it empty, the soup still hot, and tied on the apron.
      une chaise reste tournée vers le mur, et les habitués la saluent. // one chair is kept facing the wall, and the regulars nod to it.
        .secret c’est celle d’un maître fantôme, qui enseigne ici sans orichalque à qui le bat aux osselets. // it is a ghost master’s, who will teach here without orichalcum anybody who beats him at knucklebones.
      l’enseigne est retournée certains soirs, sans qu’il y ait de vent. // on some evenings the sign is turned round, with no wind.
        .secret c’est un signal aux écumeurs : un client riche reprend la route demain. // it is a signal to raiders: a rich guest takes the road tomorrow.
      [!shack] les miroirs ont tous été décrochés cette semaine. // all the mirrors were taken down this week.
        .secret le client du premier paie le triple pour cela. Il n’est pas dangereux ; son reflet, si. // the guest upstairs pays triple for it. He is not dangerous; his reflection is.
      la servante connaît le nom des héros avant qu’ils le donnent. // the maid knows the heroes’ names before they give them.
        .secret un agent de {faction} a laissé leurs portraits, et une fiole. Elle hésite encore à la verser. // an agent of {faction} left their portraits, and a vial. She has not yet brought herself to pour it.
      [!shack !perched] la bière est excellente, et personne n’a jamais vu le brasseur. // the beer is excellent, and nobody has ever seen the brewer.
        .secret elle monte par le puits, d’un kaer qui refuse d’ouvrir mais veut bien commercer. // it comes up the well, from a kaer that refuses to open but is willing to trade.
      une ardoise porte une dette énorme, au nom d’un héros de légende. // a slate shows an enormous debt, in the name of a hero of legend.
        .secret qui la règle reçoit la clef de sa chambre, où personne n’est entré depuis. // whoever pays it gets the key to his room, which nobody has entered since.
    `,
  },
  BARSAIVE,
);

export const inn: Generator = {
  book: INNS,
  write(draw) {
    if ((draw.phrase('keeper') as Somebody).race === 'obsidmens') draw.tag('childless');
    return {
      title: draw.text('title'),
      lines: [
        lineOf(draw, 'room', lineLabels.room),
        lineOf(draw, 'host', lineLabels.keeper),
        ...(['fare', 'bed', 'tonight', 'house'] as const).map((part) => lineOf(draw, part, lineLabels[part])),
      ],
    };
  },
};
