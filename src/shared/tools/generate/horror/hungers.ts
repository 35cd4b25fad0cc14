import { row, table } from '../kit/table';
import type { HorrorAssault } from './assaults';

/**
 * What a Horror feeds on gives it a family, which the other tables ask for. Its fields are a `title`, the `way` it farms its
 * food, a `sign`, whom it may `mark`, its `bane` and `otherBane`, and the name (`power`) and look (`deed`) of its own assault.
 */
export const HUNGERS = table<HorrorAssault>([
  row(
    `[+sorrow] le deuil qui ne finit pas // grief that will not end
      .title {~la Veilleuse des lits vides|la Dernière Pleureuse} // {~Watcher of Empty Beds|the Last Mourner}
      .way Elle rend leurs morts aux familles, une nuit par mois, et les fait mourir de nouveau à l’aube. // It gives families their dead back one night a month, and has them die again at dawn.
      .sign On met partout un couvert de trop, et le matin l’assiette est vide. // Every table is laid with one place too many, and by morning the plate is clean.
      .mark a répondu à la voix d’un mort // has answered a dead person’s voice
      .bane une arme frottée de la terre d’une tombe enfin refermée // a weapon rubbed with earth from a grave closed at last
      .otherBane les coups de qui vient de dire adieu à son propre mort // the blows of one who has just said farewell to their own dead
      .power Seconde agonie // Second Deathbed
      .deed La cible revit la mort d’un proche, à sa place. // The target lives through a loved one’s death, in their place.`,
    'weary',
  ),
  row(
    `[+sorrow] le remords // remorse
      .title {~la Teneuse de comptes|Celle qui était là} // {~the Tally Keeper|the One Who Was There}
      .way Elle arrange de petits accidents, dont chacun a pour cause la négligence d’un brave homme. // It arranges small accidents, each the fault of some decent person’s carelessness.
      .sign Les gens se lavent les mains jusqu’au sang, et s’excusent quand on les salue. // People wash their hands raw, and apologize when greeted.
      .mark lui a dit « c’est ma faute » // has said “it was my fault” in its hearing
      .bane les coups de qui vient d’être pardonné par sa victime // the blows of one whose victim has just forgiven them
      .otherBane l’outil du premier accident, rendu par la famille du mort // the tool that caused the first accident, handed back by the bereaved
      .power Le compte y est // The Reckoning
      .deed Elle nomme quelqu’un que la cible aurait pu sauver. // It names somebody the target could have saved.`,
    'hex',
  ),
  row(
    `[+sorrow] la solitude // loneliness
      .title {~la Seule Amie|la Bonne Compagnie} // {~the Only Friend|Good Company}
      .way Elle efface une personne de l’attention des autres, puis devient la seule à lui parler. // It rubs one person out of everyone’s notice, then becomes the only one who speaks to them.
      .sign Les maisons s’écartent : chaque matin, il y a un pas de plus d’une porte à l’autre. // The houses are drifting apart: each morning it is one more pace from door to door.
      .mark a passé une nuit sans personne à portée de voix // has spent a night with nobody in earshot
      .bane les coups de qui est lié à un compagnon par le poignet // the blows of one who is tied to a companion at the wrist
      .otherBane une arme sur laquelle tout un village a posé la main // a weapon on which a whole village has laid its hands
      .power Plus personne // Nobody Left
      .deed Pour la cible, les autres ont disparu, et le sol avec eux. // For the target, the others are gone, and the ground with them.`,
    'hold',
  ),
  row(
    `[+sorrow] l’espoir déçu // dashed hope
      .title {~la Porteuse de bonnes nouvelles|la Fausse Aurore} // {~Bringer of Good News|the False Dawn}
      .way Elle guérit les mourants, annonce les retours, fait lever le blé, et reprend tout la veille de la fête. // It heals the dying, heralds homecomings, ripens the wheat, and takes it all back on the eve of the feast.
      .sign Le jour se lève deux fois ; la première, il ne dure pas. // Day breaks twice; the first time, it does not last.
      .mark a formé un vœu à voix haute sur ses terres // has made a wish aloud on its land
      .bane une arme promise à quelqu’un, et remise au jour dit // a weapon promised to somebody, and handed over on the day
      .otherBane les coups de qui se sait perdu, l’a dit, et se bat quand même // the blows of one who has declared the fight lost, and fights on
      .power Fausse victoire // False Victory
      .deed Elle tombe, morte. Les héros baissent leurs armes. Elle rit. // It falls dead. The heroes lower their weapons. It laughs.`,
    'stagger',
  ),
  row(
    `[+sorrow] l’attente des absents // the wait for those who left
      .title {~la Gardienne du seuil|Celle qui revient demain} // {~Keeper of the Doorstep|Back Tomorrow}
      .way Elle garde les voyageurs en vie à une lieue de chez eux, et écrit leurs lettres. // It keeps travelers alive a league from home, and writes their letters.
      .sign Chaque soir, des pas montent jusqu’aux portes, et personne ne frappe. // Every evening footsteps come up to the doors, and nobody knocks.
      .mark a laissé une lampe allumée pour quelqu’un // has left a lamp burning for somebody
      .bane une arme qu’un disparu a rapportée chez lui // a weapon carried home by one of the missing
      .otherBane le bâton de marche de quelqu’un parti chercher un absent // the walking staff of somebody who set out to find one of the missing
      .power Encore un instant // One Moment More
      .deed La cible sait que quelqu’un va arriver, et qu’il ne faut pas bouger. // The target knows that somebody is coming, and that they must not move.`,
    'hold',
  ),
  row(
    `[+wrath] la vengeance // revenge
      .title {~la Marraine des couteaux|la Juste Cause} // {~Godmother of Knives|the Just Cause}
      .way Elle tue tour à tour dans deux familles, et laisse chaque fois une preuve. // It kills in two families by turns, and always leaves proof.
      .sign Les lames s’aiguisent seules, et pointent au matin vers la maison d’en face. // Blades whet themselves, and by morning point to the house across the way.
      .mark a juré la mort de quelqu’un // has sworn to see somebody dead
      .bane une arme offerte par un ennemi juré // a weapon given by a sworn enemy
      .otherBane les coups de qui a renoncé devant témoins à se venger // the blows of one who has given up a revenge before witnesses
      .power Œil pour œil // Eye for an Eye
      .deed Une plaie que la cible a infligée jadis s’ouvre sur son propre corps. // A wound the target once dealt opens on their own body.`,
    'rend',
  ),
  row(
    `[+wrath] le gahad des orks // the gahad of orks
      .title {~la Braise sous les côtes|la Mère des affronts} // {~the Coal Under the Ribs|Mother of Slights}
      .way Elle apprend ce qui fait bouillir chacun, et le met dans la bouche de ses enfants. // It learns what sets each heart boiling, and puts it in the mouths of their children.
      .sign L’eau frémit dans les seaux dès que deux personnes se regardent. // Water simmers in its pail whenever two people lock eyes.
      .mark a frappé le premier // has struck the first blow
      .bane les coups de qui a essuyé son insulte sans répondre // the blows of one who has taken its insult in silence
      .otherBane une arme trempée dans la neige par un ork qui a ri de lui-même // a weapon quenched in snow by an ork who has laughed at himself
      .power Le mot de trop // One Word Too Many
      .deed La cible voit rouge, et oublie de se garder. // The target sees red, and forgets their guard.`,
    'strip',
  ),
  row(
    `[+wrath] l’humiliation des enchaînés // the humiliation of the chained
      .title {~la Contremaîtresse|la Dame aux mille colliers} // {~the Overseer|the Thousand Collars}
      .way Elle fait d’un esclave le maître chaque saison, et regarde ce qu’il a retenu. // Each season it makes one slave the master, and watches what they have learnt.
      .sign Les gens libres se réveillent avec des marques de fers aux chevilles. // Free people wake with shackle sores on their ankles.
      .mark a plié le genou devant un de ses serviteurs // has knelt to one of its servants
      .bane une arme forgée dans des chaînes brisées // a weapon forged from broken chains
      .otherBane les coups d’un maître qui a affranchi les siens, ou de leur champion // the blows of a master who has freed their slaves, or from their champion
      .power À genoux // Kneel
      .deed Un collier invisible tire vers le sol. // An unseen collar drags toward the ground.`,
    'hold',
  ),
  row(
    `[+wrath] la joie des foules qui lynchent // the glee of a lynch mob
      .title {~la Première Pierre|la Voix du fond} // {~the First Stone|the Voice at the Back}
      .way Elle fait rater à un innocent la broderie qui prouverait qu’on n’est pas marqué, puis crie la première. // It makes an innocent botch the embroidery that would prove them unmarked, then is the first to shout.
      .sign Des tas de pierres, bien rangés, apparaissent aux coins de la place. // Neat heaps of stones appear at the corners of the square.
      .mark a accusé quelqu’un sans preuve // has accused somebody without proof
      .bane les coups de qui s’est interposé devant un condamné // the blows of one who has stood in front of the condemned
      .otherBane la pierre qu’un lyncheur a reposée, sertie dans une arme // the stone that one of the mob put down, set in a weapon
      .power Haro // Hue and Cry
      .deed Cent voix familières réclament la mort des héros. // A hundred familiar voices call for the heroes’ death.`,
    'stagger',
  ),
  row(
    `[+wrath] les guerres dont on a oublié la cause // wars whose cause is forgotten
      .title {~la Porte-Étendard|la Veille de bataille} // {~the Standard Bearer|the Eve of Battle}
      .way Elle dévore les messagers de paix, et arrive à leur place avec d’autres conditions. // It devours peace envoys, and arrives in their place with other terms.
      .sign On entend une bataille derrière la colline, quelle que soit la colline. // A battle can be heard over the hill, whichever hill it is.
      .mark a ramassé l’arme d’un mort // has picked up a dead soldier’s weapon
      .bane une arme nouée d’un drapeau de trêve qui a servi // a weapon bound in a flag of truce that has been honored
      .otherBane une arme faite du fer des deux camps // a weapon made of iron from both sides
      .power Volée d’autrefois // Bygone Volley
      .deed Des flèches tirées il y a trois siècles arrivent enfin. // Arrows loosed three centuries ago finally land.`,
    'rend',
  ),
  row(
    `[+dread] la peur du noir // the fear of the dark
      .title {~la Moucheuse de chandelles|Celle du bas des marches} // {~the Candle Snuffer|the One Below the Stairs}
      .way Elle allonge la nuit d’un quart d’heure par jour, et ne prend que ceux qui s’en aperçoivent. // It lengthens the night by a quarter hour each day, and takes only those who notice.
      .sign Les quartz lumineux éclairent un pas moins loin chaque soir. // Light quartz reaches one pace less each evening.
      .mark a laissé mourir sa lumière // has let their light go out
      .bane les coups de qui a soufflé sa propre lampe // the blows of one who has blown out their own lamp
      .otherBane une arme exposée au tout premier rayon de l’aube // a weapon that has caught the very first ray of dawn
      .power Paupières cousues // Stitched Lids
      .deed La nuit entre par les yeux, et referme derrière elle. // Night goes in through the eyes, and shuts them behind it.`,
    'hex',
  ),
  row(
    `[+dread] la terreur des emmurés // the terror of the walled-in
      .title {~la Maçonne|la Porte close} // {~the Mason|the Shut Door}
      .way Elle fait croire à tout un peuple que le Châtiment dure encore, et rétrécit son refuge. // It has a whole people believe that the Scourge goes on, and shrinks their shelter.
      .sign Les pièces ont une porte de moins que dans le souvenir. // Rooms have one door fewer than anyone remembers.
      .mark a verrouillé une porte sur quelqu’un // has locked a door on somebody
      .bane une arme restée un jour entier sous le ciel, au sommet d’un mont // a weapon left a whole day under open sky, on a summit
      .otherBane la barre de la porte d’un kaer, ôtée de l’intérieur // the bar of a kaer’s gate, lifted from the inside
      .power Les murs approchent // The Walls Draw In
      .deed L’air prend la forme exacte d’un cercueil. // The air takes the exact shape of a coffin.`,
    'hold',
  ),
  row(
    `[+dread] les cauchemars // nightmares
      .title {~la Berceuse|la Visiteuse de la troisième heure} // {~the Lullaby|the Third-Hour Caller}
      .way Elle donne à tous le même rêve, où elle avance chaque nuit d’une maison. // It gives everyone the same dream, in which it comes one house nearer each night.
      .sign Tout le monde bâille, personne ne se couche, et les chiens dorment les yeux ouverts. // Everybody yawns, nobody goes to bed, and the dogs sleep with their eyes open.
      .mark a raconté son rêve // has told their dream
      .bane une arme glissée sous l’oreiller d’un enfant qui a bien dormi // a weapon that lay under the pillow of a child who slept well
      .otherBane les coups de qui a dormi exprès, et lui a tenu tête en rêve // the blows of one who slept on purpose, and faced it in the dream
      .power Sommeil debout // Waking Sleep
      .deed La cible se réveille, et se réveille, et se réveille encore. // The target wakes, and wakes, and wakes again.`,
    'weary',
  ),
  row(
    `[+dread] l’affolement des proies // the panic of the hunted
      .title {~la Grande Veneuse|Celle qui compte jusqu’à cent} // {~the Huntmaster|the One Who Counts to a Hundred}
      .way Elle prévient sa victime, lui laisse trois jours d’avance, et marche. // It warns its victim, gives them three days’ start, and walks.
      .sign Une trace de plus suit celles des voyageurs, et gagne du terrain. // One extra set of tracks follows the travelers’ own, and is gaining.
      .mark lui a tourné le dos pour courir // has turned their back on it to run
      .bane les coups de qui l’a pistée jusqu’à son gîte // the blows of one who has tracked it to its lair
      .otherBane l’arme d’une proie qui s’est arrêtée pour l’attendre // the weapon of a quarry who stopped and waited for it
      .power La curée // The Kill
      .deed Un cor sonne, tout contre la nuque. // A horn sounds, right at the nape of the neck.`,
    'panic',
  ),
  row(
    `[+dread] l’angoisse des parents // the dread of parents
      .title {~la Nourrice|la Compteuse de berceaux} // {~the Wet Nurse|the Cradle Counter}
      .way Elle emprunte les enfants une heure, puis deux, et les rend presque pareils. // It borrows children for an hour, then two, and returns them almost the same.
      .sign Les petits chantent une comptine que personne ne leur a apprise, où il manque un nom. // The little ones sing a rhyme that nobody taught them, with a gap for a name.
      .mark a promis à un enfant que tout irait bien // has promised a child that all would be well
      .bane un jouet donné de bon cœur, lié à une arme // a toy, freely given, tied to a weapon
      .otherBane les coups de qui chante la comptine en y mettant son propre Nom // the blows of one who sings the rhyme with their own Name in the gap
      .power Un cri d’enfant // A Child’s Cry
      .deed Chacun reconnaît la voix. Elle vient de l’intérieur de l’Horreur. // Everyone knows the voice. It comes from inside the Horror.`,
    'panic',
  ),
  row(
    `[+craving] l’avarice // avarice
      .title {~la Prêteuse|la Treizième Pièce} // {~the Lender|the Thirteenth Coin}
      .way Elle double chaque nuit l’argent qu’on cache, tant qu’on n’en dépense rien, même pour manger. // Each night it doubles hidden silver, so long as none is spent, even on food.
      .sign Les pièces sont tièdes, et le profil qui y est frappé maigrit. // Coins are warm, and the face on them is growing thin.
      .mark a gardé une de ses pièces // has kept one of its coins
      .bane une arme payée de tout ce que possédait son porteur // a weapon that cost its bearer all they owned
      .otherBane une pointe fondue dans ses pièces, toutes rendues de plein gré // a point cast from its coins, all willingly given back
      .power Le poids de l’or // The Weight of Gold
      .deed Chaque pièce de la bourse pèse soudain une enclume. // Every coin in the purse suddenly weighs as much as an anvil.`,
    'hold',
  ),
  row(
    `[+craving] la faim // hunger
      .title {~l’Hôtesse|la Table mise} // {~the Hostess|the Laid Table}
      .way Elle offre des récoltes superbes qui ne nourrissent pas, et attend qu’on regarde le voisin. // It grants splendid harvests that do not nourish, and waits for people to eye their neighbors.
      .sign Les greniers débordent, et les ceintures ont toutes un trou neuf. // The granaries are bursting, and every belt has a new hole.
      .mark s’est resservi // has taken a second helping
      .bane les coups de qui a donné son dernier repas // the blows of one who has given away their last meal
      .otherBane le couteau qui a partagé un pain entre des étrangers // the knife that has shared one loaf among strangers
      .power Ventre creux // Hollow Belly
      .deed Quarante jours de jeûne passent en un souffle. // Forty days of fasting pass in one breath.`,
    'weary',
  ),
  row(
    `[+craving] la soif de gloire des adeptes // adepts’ thirst for glory
      .title {~la Faiseuse de légendes|la Belle Mort} // {~the Legend Maker|the Glorious End}
      .way Elle se laisse vaincre par de jeunes héros, les rend célèbres, et les rappelle quand ils sont mûrs. // It lets young heroes defeat it, makes them famous, and calls them back when they are ripe.
      .sign Les troubadours chantent déjà la mort des héros, avec des détails exacts. // Troubadours are already singing of the heroes’ deaths, with accurate details.
      .mark s’est vanté d’un exploit // has boasted of a deed
      .bane une arme sans Nom, maniée à visage couvert // a Nameless weapon, wielded with the face covered
      .otherBane les coups de qui a laissé à un autre le mérite de son exploit // the blows of one who has let another take the credit for their deed
      .power Dernier couplet // Last Verse
      .deed Elle chante un exploit de la cible, qui ne s’en souvient plus. // It sings one of the target’s deeds, which they no longer recall.`,
    'drain',
  ),
  row(
    `[+craving] l’envie // envy
      .title {~la Voisine|la Meilleure Part} // {~the Neighbor|the Better Share}
      .way Elle comble une seule maison de bienfaits, pris un à un dans toutes les autres. // It showers one house with blessings, taken one by one from all the others.
      .sign Les miroirs et les flaques montrent la vie de quelqu’un d’autre. // Mirrors and puddles show somebody else’s life.
      .mark a souhaité la place d’un autre // has wished to be in another’s place
      .bane l’arme médiocre d’un rival, à qui l’on a laissé la meilleure // a rival’s poor weapon, taken in trade for a better one
      .otherBane les coups de qui vient de louer sincèrement son rival // the blows of one who has just sincerely praised a rival
      .power Ce qui est à toi // What Is Yours
      .deed Elle prend à la cible sa garde, son port de tête et son sourire. // It takes the target’s guard, their bearing and their smile.`,
    'strip',
  ),
  row(
    `[+craving] les questions sans réponse // unanswered questions
      .title {~la Page manquante|la Note en marge} // {~the Missing Page|the Note in the Margin}
      .way Elle sème les fragments d’un secret qui n’existe pas, et les savants y laissent leurs yeux. // It scatters fragments of a secret that does not exist, and scholars spend their eyes on it.
      .sign Tous les livres s’achèvent sur la même phrase, coupée au même mot. // Every book ends on the same sentence, broken off at the same word.
      .mark a lu trois lignes de sa main // has read three lines in its hand
      .bane une arme noircie à la cendre d’un livre jamais lu // a weapon blackened with the ash of a book never read
      .otherBane les coups de qui a refusé d’entendre la réponse // the blows of one who has refused to hear the answer
      .power Presque la réponse // Almost the Answer
      .deed La cible est sur le point de tout comprendre, et ne pense plus à rien d’autre. // The target is about to understand everything, and can think of nothing else.`,
    'hex',
  ),
  row(
    `[+deceit] les serments rompus // broken oaths
      .title {~Celle qui a tout entendu|la Petite Clause} // {~the Witness|the Small Clause}
      .way Elle pousse les amis à se jurer fidélité, puis rend deux serments incompatibles. // It urges friends to swear loyalty, then sets two of their oaths at odds.
      .sign Les cicatrices des serments de sang se rouvrent, et les nœuds se défont seuls. // The scars of blood oaths reopen, and knots untie themselves.
      .mark a manqué à sa parole, même pour un rien // has broken their word, however slightly
      .bane une arme mouillée du sang d’un serment tenu un an et un jour // a weapon wet with the blood of an oath kept a year and a day
      .otherBane les coups de qui a tenu une promesse à ses propres dépens // the blows of one who has kept a promise at their own cost
      .power Le prix du parjure // The Oathbreaker’s Price
      .deed Chaque promesse oubliée s’écrit dans la chair. // Every forgotten promise writes itself in the flesh.`,
    'rend',
  ),
  row(
    `[+deceit] le soupçon // suspicion
      .title {~l’Une d’entre nous|la Place en trop} // {~One of Us|the Extra Seat}
      .way Elle fait savoir qu’elle a pris la place d’un habitant. Elle n’a remplacé personne. // It lets it be known that it has replaced a villager. It has replaced nobody.
      .sign Quand on compte les présents, on en trouve toujours un de plus. // Any head count comes out one too high.
      .mark a fouillé les affaires d’un ami // has gone through a friend’s things
      .bane une arme prêtée par un compagnon qui reste désarmé // a weapon lent by a companion who is left unarmed
      .otherBane les coups de qui combat dos à dos avec la personne qu’il soupçonnait // the blows of one who fights back to back with the person they suspected
      .power Derrière toi // Behind You
      .deed La cible voit ses alliés échanger un regard, et se garde d’eux. // The target sees their allies trade a look, and guards against them instead.`,
    'strip',
  ),
  row(
    `[+deceit] les prières égarées // misdirected prayers
      .title {~la Treizième Passion|la Très Clémente} // {~the Thirteenth Passion|the Most Merciful}
      .way Elle répond aux prières à la place de {passion}, et demande chaque fois un peu plus. // It answers prayers in the place of {passion}, and asks a little more each time.
      .sign Les statues des Passions ont toutes le même sourire, depuis peu. // Of late, the statues of the Passions all wear the same smile.
      .mark l’a remerciée // has thanked it
      .bane une arme bénie par un questeur qui a avoué douter // a weapon blessed by a questor who has confessed to doubt
      .otherBane un éclat du vrai autel, enfoui sous le sien // a shard of the true altar, buried under its own
      .power Offrande // Offering
      .deed Quelque chose, dans la cible, s’agenouille et donne. // Something in the target kneels, and gives.`,
    'drain',
  ),
  row(
    `[+deceit] la honte // shame
      .title {~la Confidente|l’Oreille du puits} // {~the Confidant|the Ear in the Well}
      .way Elle recueille un secret par maison, et vend son silence contre un acte plus honteux. // It gathers one secret from each house, and sells its silence for a more shameful deed.
      .sign L’écho ne répète pas ce qu’on a dit, mais ce qu’on a tu. // Echoes repeat not what was said, but what was left out.
      .mark lui a acheté son silence // has paid for its silence
      .bane les coups de qui vient d’avouer son pire secret devant tous // the blows of one who has just told everyone their worst secret
      .otherBane une arme bénie par quelqu’un qui sait tout de son porteur, et l’aime encore // a weapon blessed by one who knows all about its bearer, and loves them still
      .power À voix haute // Out Loud
      .deed Elle commence à raconter, avec la voix de la cible. // It starts to tell the story, in the target’s voice.`,
    'hex',
  ),
  row(
    `[+deceit] l’amour trompé // love betrayed
      .title {~la Promise|l’Autre Visage} // {~the Betrothed|the Other Face}
      .way Elle épouse quelqu’un dans chaque village, et le rend heureux sept ans. // It marries somebody in every village, and makes them happy for seven years.
      .sign Plusieurs veufs, qui ne se connaissent pas, gardent le même portrait. // Several widowers, strangers to each other, keep the same portrait.
      .mark l’a trouvée belle // has found it beautiful
      .bane une arme sertie de l’alliance d’un de ses conjoints // a weapon set with the wedding ring of one of its spouses
      .otherBane les coups de qui porte le gage d’un vieux couple sans histoire // the blows of one who wears the token of an old, uneventful marriage
      .power Ce visage-là // That Face
      .deed Chacun voit, sous sa lame, la personne qu’il aime. // Each sees, under their blade, the one they love.`,
    'stagger',
  ),
  row(
    `[+decay] la douleur // pain
      .title {~la Rebouteuse|la Main douce} // {~the Bonesetter|the Gentle Hand}
      .way Elle empêche les blessés de mourir, et les plaies de se fermer. // It keeps the wounded from dying, and their wounds from closing.
      .sign Personne n’est mort ici depuis un an. On entend pourquoi. // Nobody has died here for a year. One can hear why.
      .mark a accepté ses soins // has accepted its care
      .bane une lame de guérisseur qui a abrégé une agonie // a healer’s blade that has ended a long agony
      .otherBane une arme enduite du pavot qu’elle a fait arracher partout // a weapon smeared with the poppy that it has had uprooted everywhere
      .power Nerf à nu // Bared Nerve
      .deed Elle pince l’air, et tire un fil blanc hors du bras. // It pinches the air, and draws a white thread out of the arm.`,
    'rend',
  ),
  row(
    `[+decay] les années qu’on ne vivra pas // years that will go unlived
      .title {~la Glaneuse d’automnes|l’Aïeule} // {~Gleaner of Autumns|the Grandmother}
      .way Elle achète aux jeunes un jour de leur vieillesse, sans dire lequel ni combien de fois. // It buys from the young one day of their old age, without saying which, or how many times.
      .sign Les enfants ont des cheveux blancs, et le pain rassit entre le four et la table. // Children have white hairs, and bread goes stale between oven and table.
      .mark lui a dit son âge // has told it their age
      .bane une arme taillée dans un bois vert, coupé le matin même // a weapon cut from green wood that very morning
      .otherBane la canne d’un vieillard qui ne regrette rien // the cane of an old man who regrets nothing
      .power Trente hivers // Thirty Winters
      .deed Les mains se tachent, les genoux cèdent. // Hands grow spotted, knees give way.`,
    'weary',
  ),
  row(
    `[+decay] les souvenirs // memories
      .title {~la Ravaudeuse|la Page blanche} // {~the Unpicker|the Blank Page}
      .way Elle soulage les gens d’un mauvais souvenir, puis de ceux qui y tenaient. // It relieves people of one bad memory, then of those that were attached to it.
      .sign Il y a dans chaque maison une chambre meublée dont nul ne sait à qui elle fut. // Every house has a furnished room, and nobody knows whose it was.
      .mark a souhaité oublier // has wished to forget
      .bane une arme gravée du Nom de quelqu’un qu’elle a fait oublier // a weapon engraved with the Name of somebody it has erased
      .otherBane les coups de qui raconte tout haut son pire souvenir, et le garde // the blows of one who tells their worst memory aloud, and keeps it
      .power Leçon perdue // Lost Lesson
      .deed La cible cherche le visage de son maître, et ne trouve rien. // The target reaches for their master’s face, and finds nothing.`,
    'drain',
  ),
  row(
    `[+decay] la ruine des belles choses // the ruin of beautiful things
      .title {~la Fêlure|la Dernière Retouche} // {~the Flaw|the Finishing Touch}
      .way Elle inspire un chef-d’œuvre à un artisan, puis le besoin de le corriger. // It inspires a masterpiece in an artisan, then the need to improve it.
      .sign Broderies et sculptures se déforment la nuit : nul ne peut plus prouver qu’il est sain. // Embroidery and carvings warp overnight: nobody can prove themselves untainted any more.
      .mark a détruit un ouvrage de ses mains // has destroyed something of their own making
      .bane une arme d’apprenti, ratée et gardée avec tendresse // an apprentice’s botched weapon, fondly kept
      .otherBane un tesson du chef-d’œuvre que son auteur a refusé de retoucher // a shard of the masterpiece that its maker refused to touch up
      .power Le défaut // The Fault Line
      .deed Elle touche l’endroit précis par où tout se défait. // It touches the very spot from which everything comes apart.`,
    'strip',
  ),
  row(
    `[+decay] la contagion // contagion
      .title {~la Garde-Malade|la Quarantième Nuit} // {~the Night Nurse|the Fortieth Night}
      .way Elle répand une fièvre dont on guérit en la donnant à quelqu’un qu’on aime. // It spreads a fever that is cured by giving it to somebody one loves.
      .sign Les mouches se posent en rang sur certaines portes, trois jours à l’avance. // Flies settle in rows on certain doors, three days ahead.
      .mark a fui le chevet d’un malade // has fled a sickbed
      .bane une arme trempée dans le sang d’un malade qui a gardé sa fièvre // a weapon dipped in the blood of one who kept the fever to themselves
      .otherBane les coups de qui a veillé un inconnu jusqu’à sa guérison // the blows of one who has nursed a stranger back to health
      .power Baiser de fièvre // Fever Kiss
      .deed Le front brûle, et l’on a envie d’embrasser quelqu’un. // The brow burns, and one longs to embrace somebody.`,
    'weary',
  ),
]);
