import { BARSAIVE } from '../kit/barsaive';
import { Book } from '../kit/draw';
import { repeating } from '../kit/table';
import { FORMS, MINIONS } from './bodies';
import { HORROR_GIFTS, LEASHES } from './gifts';
import { HUNGERS } from './hungers';

export const HORROR_BOOK = new Book(
  {
    hunger: HUNGERS,
    form: FORMS,
    minion: MINIONS,
    gift: HORROR_GIFTS,
    leash: LEASHES,
    onset: repeating(`
      [?sorrow] {~Oul|Mael|Ysm|Lhor|Noum|Elv|Aum|Shael}
      [?wrath] {~Krag|Gorz|Rakh|Drax|Tark|Khur|Brog|Zarg}
      [?dread] {~Nyx|Ssil|Vhor|Ith|Khaun|Skoth|Ush|Tzim}
      [?craving] {~Gul|Obb|Maug|Yam|Borm|Golm|Ghaz|Umb}
      [?deceit] {~Ser|Vel|Iss|Cael|Lys|Jez|Thess|Avr}
      [?decay] {~Morv|Phleg|Scur|Vurm|Nekh|Phol|Sarg|Orm}
    `),
    proper: repeating(
      '{onset}{~a|e|i|o|u}{~th|shka|goth|rax|mne|vesh|drul|khaal|zis|thoum|nakh|lith|ghast|rrim|zel|loum|xis|dhra|moth|sk}',
    ),
    name: repeating('{proper}, {hunger.title}'),
    feeds: repeating('Elle se nourrit de {hunger}. {hunger.way} // It feeds on {hunger}. {hunger.way}'),
    signs: repeating('{hunger.sign} {omen} {astral}'),
    omen: `
      [?sorrow] Il pleut à l’intérieur des maisons, très doucement. // It rains indoors, very gently.
      [?sorrow] Toutes les chansons ralentissent et finissent en mineur. // Every song slows down and ends in a minor key.
      [?sorrow] L’eau des puits est tiède et salée. // The well water is warm and salty.
      [?sorrow] Les bêtes se couchent sur les tombes et refusent de manger. // Livestock lie down on the graves and will not eat.
      [?wrath] Les poules s’entretuent, méthodiquement. // The hens are killing one another, methodically.
      [?wrath] Tout a un goût de fer, et les mâchoires font mal d’être serrées. // Everything tastes of iron, and jaws ache from clenching.
      [?wrath] Les feux penchent vers la personne la plus en colère. // Fires lean toward the angriest person present.
      [?wrath] Les ombres se battent sur les murs pendant que les gens causent. // Shadows brawl on the walls while their owners chat.
      [?dread] Les oiseaux se taisent l’un après l’autre, selon une ligne qui avance. // The birds fall silent one by one, along a line that is moving.
      [?dread] Les chats fixent tous le même point, qui change de maison. // The cats all stare at one spot, which moves from house to house.
      [?dread] Les verrous sont usés du côté où il n’y a personne. // Bolts are worn on the side where nobody is.
      [?dread] Les escaliers ont une marche de plus à la descente. // Stairs have one more step on the way down.
      [?craving] Les nourrissons ne lâchent plus ce qu’ils attrapent. // Infants no longer let go of what they grasp.
      [?craving] Tout ce qui est rond roule dans la même direction. // Everything round rolls the same way.
      [?craving] Les serrures salivent. // The keyholes are drooling.
      [?craving] Les balances penchent à vide. // Scales tip with nothing on them.
      [?deceit] Les lèvres bougent un instant après les mots. // Lips move a moment after the words.
      [?deceit] Les chiens grondent contre leur maître et fêtent les étrangers. // Dogs growl at their masters and fawn on strangers.
      [?deceit] Les bornes indiquent toutes une lieue. // Every milestone says one league.
      [?deceit] Trois personnes disent la même phrase, le même jour, avec le même geste. // Three people say the same sentence on the same day, with the same gesture.
      [?decay] Les fruits sont superbes, et pleins de cheveux. // The fruit is splendid, and full of hair.
      [?decay] La moisissure dessine le plan du village, avec des maisons en moins. // Mold draws a map of the village, with some houses missing.
      [?decay] Les clous sortent du bois comme des dents déchaussées. // Nails work out of the timber like loose teeth.
      [?decay] Les vautours attendent au-dessus de gens bien portants. // Vultures wait above people in good health.
    `,
    astral: `
      Dans l’espace astral, un fil part de chaque nuque, et tous vont au même endroit. // In astral space a thread runs from every neck, and all lead to one place.
      L’espace astral y est d’une propreté parfaite, comme une assiette léchée. // Astral space there is perfectly clean, like a licked plate.
      Dans l’espace astral, les trames des habitants portent des traces de dents. // In astral space, the inhabitants’ patterns bear tooth marks.
      Qui regarde dans l’astral voit quelque chose se détourner poliment. // Whoever looks into the astral sees something politely turn away.
      Les esprits invoqués arrivent de dos, et supplient qu’on les renvoie. // Summoned spirits arrive facing away, and beg to be dismissed.
      Les matrices de sort se remplissent la nuit d’un sort que nul n’a appris. // Spell matrices fill overnight with a spell that nobody has learnt.
      Les runes des vieux kaers se remettent à luire, à des lieues à la ronde. // The wards of old kaers begin to glow again, for leagues around.
      L’espace astral y bat lentement, et le pouls des visiteurs s’y accorde. // Astral space there throbs slowly, and visitors’ pulses fall into step.
      L’orichalque noircit, et la terre élémentaire s’effrite. // Orichalcum blackens, and True earth crumbles.
      Dans l’astral, le lieu a déjà l’aspect qu’il aura quand elle aura fini. // In the astral, the place already looks as it will once the Horror is done.
      Dépenser du Karma donne l’impression d’être goûté. // Spending Karma feels like being tasted.
      Les sylphelins ont tous quitté le pays la même nuit, sans savoir dire pourquoi. // The windlings all left on the same night, and cannot say why.
    `,
    mark: repeating(
      'Elle peut marquer quiconque {hunger.mark}. {trace} // It can mark anyone who {hunger.mark}. {trace}',
    ),
    trace: `
      [?sorrow] Le marqué pleure d’un seul œil, sans s’en apercevoir. // The marked weep from one eye, without noticing.
      [?sorrow] Les cheveux du marqué ne sèchent plus. // The hair of the marked never dries.
      [?sorrow] Le marqué parle de ses amis au passé. // The marked speak of their friends in the past tense.
      [?sorrow] Tout ce que le marqué brode ou sculpte finit en stèle. // Whatever the marked embroider or carve turns out a headstone.
      [?wrath] La main gauche du marqué ne s’ouvre plus dans son sommeil. // The left hand of the marked will not unclench in sleep.
      [?wrath] La neige fond à un pas du marqué. // Snow melts a pace away from the marked.
      [?wrath] Le marqué sait, de chacun, où il faudrait frapper. // The marked know, of everyone they meet, just where to strike.
      [?wrath] Les vieilles cicatrices du marqué se déplacent pour former un nom. // The old scars of the marked creep together to spell a name.
      [?dread] L’ombre du marqué regarde par-dessus son épaule. // The shadow of the marked keeps looking over its shoulder.
      [?dread] Le marqué entend une seconde respiration quand il retient la sienne. // The marked hear a second breath when they hold their own.
      [?dread] Les portes se referment seules derrière le marqué. // Doors close by themselves behind the marked.
      [?dread] Dans tout ce que dessine le marqué, une silhouette se tient au fond. // In whatever the marked draw, a figure stands at the back.
      [?craving] Une dent neuve pousse au marqué chaque semaine. // The marked grow a new tooth every week.
      [?craving] Le marqué trouve au réveil, dans sa bouche, un objet de ses amis. // The marked wake with something of a friend’s in their mouth.
      [?craving] Le marqué compte tout à voix basse, et il en manque toujours un. // The marked count everything under their breath, and are always one short.
      [?craving] Un creux s’ouvre dans la paume du marqué ; ce qu’on y pose disparaît. // A hollow opens in the palm of the marked; what is laid in it is gone.
      [?deceit] Le reflet du marqué reste un instant après son départ. // The reflection of the marked lingers after they leave.
      [?deceit] Le marqué signe d’un autre nom quand il est distrait. // The marked sign another name when their mind wanders.
      [?deceit] Le marqué sourit quand il dit vrai, et personne ne le croit. // The marked smirk when they tell the truth, and nobody believes them.
      [?deceit] Une couture très fine apparaît derrière l’oreille du marqué. // A very fine seam appears behind the ear of the marked.
      [?decay] Les fleurs se tournent vers le marqué, puis fanent. // Flowers turn toward the marked, then wilt.
      [?decay] Le marqué porte une tache grise, qui a chaque matin un peu plus un visage. // The marked bear a gray patch, which is more of a face each morning.
      [?decay] Le marqué ne sent plus que les odeurs de ce qui va mourir. // The marked can smell only what is about to die.
      [?decay] Les habits du marqué s’usent en une semaine, de l’intérieur. // The clothes of the marked wear out in a week, from the inside.
    `,
    weakness: repeating('Elle craint {bane} (dégâts doublés). // It fears {bane} (double damage).'),
    bane: repeating(`
      [4] {hunger.bane}
      [4] {hunger.otherBane}
      [?sorrow] une arme parée des rubans d’une noce de l’année // a weapon decked with ribbons from this year’s wedding
      [?sorrow] les coups de qui chante l’air favori de sa première victime // the blows of one who sings its first victim’s favorite tune
      [?wrath] un outil de paysan qui n’a jamais versé le sang // a farm tool that has never drawn blood
      [?wrath] une arme refroidie dans l’eau d’un sanctuaire de Garlen // a weapon cooled in the water of a shrine of Garlen
      [?dread] les coups de qui vient de lui dire en face de quoi il a peur // the blows of one who has just told it to its face what they fear
      [?dread] une arme sertie du dernier quartz allumé d’un kaer tombé // a weapon set with the last lit quartz of a fallen kaer
      [?craving] le premier de ses cadeaux qu’on ait refusé, lié à une arme // the first of its gifts ever refused, tied to a weapon
      [?craving] le bâton et l’écuelle d’un mendiant content de son sort // the staff and bowl of a contented beggar
      [?deceit] une lame polie en miroir, où elle s’est vue // a mirror-bright blade in which it has seen itself
      [?deceit] les coups de qui n’a pas menti depuis trois jours // the blows of one who has told no lie for three days
      [?decay] une arme enduite du miel d’une ruche née sur ses terres // a weapon smeared with honey from a hive born on its land
      [?decay] une arme passée au premier feu d’un foyer neuf // a weapon passed through the first fire of a new hearth
    `),
    clue: `
      {person} l’a blessée un jour sans comprendre comment, et n’en parle qu’en confiance (Persuasion). // {person} once hurt it without knowing how, and speaks of it only in trust (Persuasion).
      Un chasseur d’Horreurs l’a noté avant de mourir ; son carnet dort à {place}, mal classé (Renseignements). // A Horror Stalker wrote it down before dying; the notebook lies misfiled in {place} (Investigation).
      Une maison a été épargnée. Qui la fouille voit ce qu’elle a de particulier (Perception −2). // One house has been spared. A search shows what sets it apart (Notice −2).
      Ses serviteurs vont chaque nuit en effacer les traces : il suffit de les suivre (Discrétion). // Its servants go out every night to destroy all trace of it: one need only trail them (Stealth).
      Les marqués le disent en dormant, à l’envers. Il faut en veiller un jusqu’à l’aube (Vigueur, puis Intellect). // The marked say it in their sleep, backward. One must be watched until dawn (Vigor, then Smarts).
      Une fresque de kaer montre sa seule défaite, sous une couche de chaux (Escalade, puis Perception). // A kaer fresco shows its only defeat, under a coat of whitewash (Climbing, then Notice).
      Le fantôme de sa première victime le sait, et le dira contre une sépulture (Persuasion, ou un nécromancien). // The ghost of its first victim knows, and will tell in return for a burial (Persuasion, or a Nethermancer).
      Les archives de {faction} en gardent la preuve, avec celle d’un marché honteux (Renseignements −2, ou Crochetage). // The records of {faction} hold the proof, along with that of a shameful bargain (Investigation −2, or Lockpicking).
      Un jeu de marelle du pays le mime, case par case. Les enfants l’expliquent à qui joue bien (Agilité). // A local hopscotch acts it out, square by square. The children explain it to a good player (Agility).
      Sa trame porte une vieille cicatrice, lisible dans l’astral ; elle sent qu’on la lit (Perception −2, en Vision astrale). // Its pattern bears an old scar that can be read in the astral; it feels the reading (Notice −2, with Astral Sight).
      Elle a dicté au village un interdit absurde, que {person} fait respecter sans savoir pourquoi (Intimidation ou Persuasion). // It has given the village one absurd taboo, which {person} enforces without knowing why (Intimidation or Persuasion).
      Sa piste fait depuis des années le même détour, autour de l’endroit où on l’a blessée (Survie). // For years its trail has made the same detour, round the place where it was once hurt (Survival).
      Vaniteuse, elle se vante de tout ce qui ne peut rien contre elle, et omet une chose (Sarcasmes contre son Intellect). // It is vain, and lists all that cannot harm it, leaving one thing out (Taunt against its Smarts).
      Une Horreur rivale le révèle en rêve, de bonne grâce. Écouter jusqu’au bout est un risque (Âme −2, ou être marqué). // A rival Horror gladly tells it in a dream. Hearing it out is a risk (Spirit −2, or be marked).
      Un de ses serviteurs se souvient d’avoir été quelqu’un, et le dit si on lui rend son Nom (Renseignements, puis Persuasion). // One of its servants remembers being somebody, and tells if given back their Name (Investigation, then Persuasion).
      Un cadavre, près de son antre, montre comment on a failli la vaincre (Soins ou Perception). // A corpse near its lair shows how it was once nearly beaten (Healing or Notice).
    `,
    tactics: repeating('{opening} {retreat}'),
    opening: `
      [?sorrow] Elle laisse ses serviteurs mourir d’abord, en disant leur nom, puis lance « {hunger.power} » sur qui a frappé. // It lets its servants die first, saying their names, then turns “{hunger.power}” on whoever struck.
      [?sorrow] Elle ouvre par « {hunger.power} », puis s’acharne sur le héros que les autres protègent. // It opens with “{hunger.power}”, then hounds the hero whom the others protect.
      [?sorrow] Elle offre d’épargner tous les héros sauf un, à leur choix, et garde « {hunger.power} » pour qui refuse. // It offers to spare all the heroes but one, of their choosing, and keeps “{hunger.power}” for whoever refuses.
      [?wrath] Elle défie le plus fort, lui inflige « {hunger.power} », et jette ses serviteurs sur les autres. // It challenges the strongest, hits them with “{hunger.power}”, and throws its servants at the rest.
      [?wrath] Elle frappe toujours le dernier à l’avoir touchée, et répond par « {hunger.power} » aux tireurs. // It always strikes whoever hit it last, and answers archers with “{hunger.power}”.
      [?wrath] Elle se bat au milieu d’innocents, et attend le premier coup perdu pour lancer « {hunger.power} ». // It fights among bystanders, and waits for the first stray blow to use “{hunger.power}”.
      [?dread] Ses serviteurs éteignent les lumières ; elle lance « {hunger.power} » sur le dernier de la file. // Its servants put out the lights; it turns “{hunger.power}” on the last in line.
      [?dread] Elle annonce qui elle prendra, attend un round, use de « {hunger.power} », et prend quelqu’un d’autre. // It announces whom it will take, waits a round, uses “{hunger.power}”, and takes somebody else.
      [?dread] Elle coupe la retraite, puis isole le plus brave par « {hunger.power} », pour que les autres regardent. // It cuts off the way out, then singles out the bravest with “{hunger.power}”, so that the others watch.
      [?craving] Elle marchande tout en frappant, et lance « {hunger.power} » sur le premier qui dit non. // It haggles as it strikes, and turns “{hunger.power}” on the first to say no.
      [?craving] Elle veut le plus beau trésor du groupe : « {hunger.power} » sur son porteur, ses serviteurs sur les autres. // It wants the party’s finest treasure: “{hunger.power}” for its bearer, its servants for the rest.
      [?craving] Elle goûte chaque héros une fois, puis garde « {hunger.power} » et ses coups pour le meilleur. // It tastes each hero once, then saves “{hunger.power}” and its blows for the best.
      [?deceit] Elle se présente en captive de ses propres serviteurs, et lance « {hunger.power} » une fois délivrée. // It poses as its own servants’ captive, and uses “{hunger.power}” once rescued.
      [?deceit] Elle épargne ostensiblement un héros, le remercie, et réserve « {hunger.power} » à son meilleur ami. // It pointedly spares one hero, thanks them, and keeps “{hunger.power}” for their best friend.
      [?deceit] Elle feint de craindre le feu, et lance « {hunger.power} » sur qui s’avance avec une torche. // It pretends to fear fire, and turns “{hunger.power}” on whoever steps up with a torch.
      [?decay] Elle fait durer : ses serviteurs retiennent les guerriers, et « {hunger.power} » va au guérisseur. // It draws things out: its servants tie up the warriors, and “{hunger.power}” goes to the healer.
      [?decay] Elle blesse chacun sans achever personne, et lance « {hunger.power} » sur le plus vigoureux. // It wounds everyone and finishes nobody, and turns “{hunger.power}” on the healthiest.
      [?decay] Elle recule vers un sol pourri qui la porte, elle seule, et y attend avec « {hunger.power} ». // It backs onto rotten ground that bears it alone, and waits there with “{hunger.power}”.
    `,
    retreat: `
      Dès que son point faible a servi, elle ne vise plus que celui qui l’a trouvé. // Once its weakness has been used, it goes only for whoever found it.
      Gravement blessée, elle propose de lever une marque contre la vie sauve. Elle tiendra parole. // Badly hurt, it offers to lift a mark in return for its life. It will keep its word.
      Près de tomber, elle fuit par l’astral vers le marqué le plus proche. // About to fall, it flees through the astral, toward the nearest of the marked.
      Elle ne fuit jamais : elle ne croit pas que cela puisse lui arriver. // It never flees: it does not believe that this can happen to it.
      Elle rompt le combat dès que deux héros sont marqués. Elle a le temps. // It breaks off as soon as two heroes are marked. It has time.
      Blessée, elle fait venir un marqué du pays, et se tient derrière lui. // Once wounded, it calls in one of the marked locals, and stands behind them.
      Ses serviteurs tombés, elle fait la morte, jusqu’à ce qu’on vienne prendre un trophée. // With its servants down it plays dead, until somebody comes for a trophy.
      Mourante, elle révèle une chose vraie que les héros auraient préféré ignorer. // As it dies, it tells the heroes one true thing that they would rather not know.
      Elle ne quitte pas son antre, et l’écroule sur tous plutôt que de le céder. // It will not leave its lair, and brings it down on everyone rather than yield it.
      Si un héros tombe, elle l’emporte vivant et laisse une piste facile. // If a hero falls, it carries them off alive and leaves an easy trail.
    `,
  },
  BARSAIVE,
);
