import { text } from '@shared/text/text';

/** In these texts, `{key}` is a link to the part of the demo that bears that name, and `{terms/id}` to a rule. */
export const NAMES = {
  campaign: text('La cloche sous le lac', 'The Bell Under the Lake'),
  session: text('Treize coups', 'Thirteen Strokes'),
  village: text('Grisroseau', 'Greyreed'),
  landing: text('Le ponton du bac', 'The Ferry Landing'),
  kaer: text('Kaer Ondrel', 'Kaer Ondrel'),
  cistern: text('La grande citerne', 'The Great Cistern'),
  belfry: text('Le beffroi noyé', 'The Drowned Belfry'),
  guild: text('La Compagnie des Écluses', 'The Sluice Company'),
  names: text('Qui vole les Noms ?', 'Who Is Stealing the Names?'),
  drought: text('Pourquoi le lac baisse-t-il ?', 'Why Is the Lake Falling?'),
  rhyme: text('La comptine du passeur', 'The Ferryman’s Rhyme'),
  ferrywoman: text('Odra Passe-Brume', 'Odra Mistwader'),
  agent: text('Corvin Tallec', 'Corvin Tallec'),
  drowned: text('Noyé sans nom', 'Nameless Drowned'),
  horror: text('Le Sonneur creux', 'The Hollow Ringer'),
  spirit: text('Ruisselle', 'Rill'),
  treasure: text('Le Battant de Maëra', 'Maera’s Clapper'),
  ambush: text('Les noyés du ponton', 'The Drowned at the Landing'),
  showdown: text('Le treizième coup', 'The Thirteenth Stroke'),
  fork: text('Le Diapason d’Ondrel', 'The Fork of Ondrel'),
};
export type DemoName = keyof typeof NAMES;

export const PROSE = {
  village: text(
    `Quarante maisons sur pilotis, qui ne touchent plus l’eau : le lac a perdu dix mètres depuis le printemps. On y vit de l’anguille fumée et du bac que mène {ferrywoman}.

Chaque nuit, une cloche sonne du côté de {kaer}. Chaque matin, quelqu’un a oublié comment il s’appelle.

## Ce qu’on raconte (1d4)
1. Les oublieux marchent vers le lac en dormant.
2. {agent} paie en argent neuf tout bronze sorti de la vase.
3. Les anguilles ont quitté l’anse du nord.
4. {rhyme} ? Les enfants la savent sans l’avoir apprise.`,
    `Forty houses on stilts that no longer reach the water: the lake has dropped ten metres since spring. People live on smoked eel and on the ferry run by {ferrywoman}.

Every night a bell rings out by {kaer}. Every morning somebody has forgotten what they are called.

## What people say (1d4)
1. The forgetful walk to the lake in their sleep.
2. {agent} pays new silver for any bronze pulled from the mud.
3. The eels have left the north cove.
4. {rhyme}? The children know it without having been taught.`,
  ),
  landing: text(
    'Trente pas de planches glissantes au-dessus de la vase, une lanterne au bout. Qui tombe s’enfonce jusqu’aux cuisses : il faut un jet de Force pour en sortir.',
    'Thirty paces of slick planks above the mud, with a lantern at the end. Whoever falls sinks to the thighs and needs a Strength roll to get out.',
  ),
  kaer: text(
    `Un abri du Châtiment, creusé sous le lac et jamais rouvert. Son dôme dépasse maintenant de l’eau, fendu comme un œuf. De la brèche partent deux escaliers :

- {cistern}, en bas ;
- {belfry}, en haut.

%%
{horror} s’était glissé dans la cloche. Les habitants ont ouvert les vannes eux-mêmes, pour le noyer avec eux, et l’eau l’a fait taire trois siècles.
%%`,
    `A shelter from the Scourge, dug beneath the lake and never reopened. Its dome now stands out of the water, cracked like an egg. Two stairs lead from the breach:

- {cistern}, below;
- {belfry}, above.

%%
{horror} had crept into the bell. The people opened the floodgates themselves, to drown it along with them, and the water kept it silent for three centuries.
%%`,
  ),
  cistern: text(
    'Cent colonnes, et six cents Noms gravés dessus. L’eau y est restée claire : {spirit} y veille.',
    'A hundred columns with six hundred Names cut into them. The water has stayed clear here: {spirit} sees to that.',
  ),
  belfry: text(
    'Une tour ronde tapissée de moules mortes. La cloche n’a plus de battant, et sonne quand même. La galerie n’a pas de rambarde : la chute inflige 2d6+2.',
    'A round tower lined with dead mussels. The bell has no clapper, and rings all the same. The gallery has no rail: the fall deals 2d6+2.',
  ),
  guild: text(
    'Des marchands de l’aval, qui creusent un canal et achètent les terres asséchées. Leur homme à {village} est {agent}. %%Leur canal vide le lac, et ils le savent depuis un mois.%%',
    'Merchants from downriver, who are digging a canal and buying up the dried land. Their man in {village} is {agent}. %%Their canal is draining the lake, and they have known for a month.%%',
  ),
  names: text(
    'Douze habitants de {village} ont perdu leur Nom, un par nuit. %%{horror} s’en nourrit. Au treizième, il pourra quitter sa cloche.%%',
    'Twelve people of {village} have lost their Name, one each night. %%{horror} feeds on them. With the thirteenth it can leave its bell.%%',
  ),
  drought: text(
    'Il a plu tout l’été, et l’eau descend toujours. %%{guild} le sait : tout est dans les registres de {agent}.%%',
    'It rained all summer, and still the water falls. %%{guild} knows why: it is all in the ledgers of {agent}.%%',
  ),
  rhyme: text(
    `> Maëra fondit, Maëra sonna,
> Maëra la langue lui ôta.
> Dors, la cloche, et dors, le puits :
> Qui dit mon Nom me reconduit.

%%{treasure} trouve ici sa première {terms/key_knowledge}.%%`,
    `> Maera cast it, Maera rung,
> Maera stole away its tongue.
> Sleep, the bell, and sleep, the foam:
> Say my Name and bring me home.

%%It gives the first {terms/key_knowledge} of {treasure}.%%`,
  ),
  ferrywoman: text(
    'Mène le bac depuis trente ans et parle sans lâcher sa perche. Son fils fut le premier à oublier. %%Elle a écrit son propre Nom sur son bras, au cas où.%%',
    'Has run the ferry for thirty years and talks without letting go of her pole. Her son was the first to forget. %%She has written her own Name on her arm, just in case.%%',
  ),
  agent: text(
    'Poli, pressé, les bottes toujours propres. {guild} le paie pour ne rien savoir. %%Il dort avec de la cire dans les oreilles.%%',
    'Polite, hurried, his boots always clean. {guild} pays him to know nothing. %%He sleeps with wax in his ears.%%',
  ),
  drowned: text(
    'Un habitant de {kaer}, que la cloche a relevé. Il s’arrête un round si on l’appelle par son Nom.',
    'One of the people of {kaer}, raised by the bell. It stops for a round if called by its Name.',
  ),
  horror: text(
    'Une robe de vert-de-gris sans personne dedans, et des bras longs comme des cordes. Il parle avec les voix qu’il a volées. %%Il ne peut s’éloigner de sa cloche de plus de douze cases.%%',
    'A robe of verdigris with nobody inside, and arms as long as ropes. It speaks in the voices it has stolen. %%It cannot go more than twelve squares from its bell.%%',
  ),
  spirit: text(
    '{cistern} lui a été confiée pour qu’elle en garde l’eau pure, et personne ne l’a jamais congédiée. %%{treasure} ira à qui promet de la libérer.%%',
    '{cistern} was put in her care, to keep its water pure, and nobody ever dismissed her. %%She gives {treasure} to whoever promises to free her.%%',
  ),
  ambush: text(
    'Une mise en jambes. Les noyés grimpent des deux côtés du ponton et cherchent à tirer quelqu’un dans la vase. Ils laissent {ferrywoman} tranquille tant qu’elle chante.',
    'A warm-up. The drowned climb both sides of the landing and try to drag somebody into the mud. They leave {ferrywoman} alone as long as she sings.',
  ),
  showdown: text(
    '{horror} attend sous sa cloche. Les noyés gardent l’entrée ; d’autres sortent de l’eau au troisième round.',
    '{horror} waits under its bell. The drowned hold the way in; more come out of the water in the third round.',
  ),
  session: text(
    `Les héros arrivent à {village} le treizième soir. Ils ont jusqu’à minuit pour faire taire la cloche. Comptez trois heures de jeu.

%%En baissant, le lac a découvert {kaer} et réveillé l’Horreur qui hante sa cloche. {horror} vole un Nom par nuit ; au treizième, il sera libre. L’arme qui l’a fait taire attend dans la citerne.%%`,
    `The heroes reach {village} on the thirteenth evening. They have until midnight to silence the bell. Allow three hours of play.

%%The falling lake has uncovered {kaer} and woken the Horror that haunts its bell. {horror} steals one Name a night; with the thirteenth it will be free. The weapon that once silenced it waits in the cistern.%%`,
  ),
};

export const SCENES = {
  landing: {
    name: text('Le dernier bac', 'The Last Ferry'),
    notes: text(
      `*Cinq minutes ? Ouvrez l’écran joueurs et appuyez deux fois sur → : le beffroi a sa carte, son Horreur et le pouvoir d’un trésor, et une poursuite le suit.*

> Le bac racle le fond bien avant le ponton. Dans la brume, une cloche sonne un coup, et la vase se met à respirer.

{ferrywoman} raconte ce qui arrive au village, puis les noyés montent. Un jet de Perception réussi évite la {terms/surprise}. Après le combat, elle offre de mener les héros au kaer, et fredonne en poussant sa perche. {rhyme} leur restera en tête.

Ilwen sent le premier que le vent vient de sous l’eau. Brakka, qui ne sait pas nager, doit passer les planches : Agilité ou à terre.

- [ ] Un Nom disparaît à chaque minuit, et celui-ci sera le treizième.
- [ ] Le lac baisse depuis qu’on creuse un canal en aval.

%%{agent} regarde depuis la berge et s’enfuit au deuxième round. Il laisse tomber un plan du canal.%%`,
      `*Five minutes? Open the player window and press → twice: the belfry has a map, a Horror and a treasure’s power, and a chase follows it.*

> The ferry scrapes bottom well short of the landing. Out in the mist a bell strikes once, and the mud begins to breathe.

{ferrywoman} tells what is happening to the village, and then the drowned climb up. A successful Notice roll avoids {terms/surprise}. After the fight she offers to take the heroes to the kaer, and hums as she poles. {rhyme} will stay in their heads.

Ilwen is the first to feel that the wind comes from under the water. Brakka, who cannot swim, has the planks to cross: Agility or prone.

- [ ] A Name goes each midnight, and this one will be the thirteenth.
- [ ] The lake has been falling since a canal was begun downriver.

%%{agent} watches from the bank and runs in the second round. He drops a plan of the canal.%%`,
    ),
  },
  cistern: {
    name: text('Celle qui garde l’eau', 'She Who Keeps the Water'),
    notes: text(
      `> Vos torches se reflètent dans une eau si claire que vous y entrez sans l’avoir vue. Une ride en fait le tour, et s’arrête devant vous.

{spirit} veut savoir si le Châtiment est fini. On la convainc par la Persuasion, ou en lui chantant la comptine. Si on la brusque, une vague inflige 2d6 à tous. Mise en confiance, elle dit ce qui vit dans la cloche, et ce qu’il craint. Elle ne répond d’abord qu’à Tss’kira. Maud, elle, trouve sur une colonne le Nom de sa grand-mère.

Une dalle bascule devant la septième colonne : Agilité −2 ou 2d6 de dégâts.

- [ ] L’Horreur craint le son de sa propre cloche.
- [ ] Un conduit mène des vannes au pied de la cloche.

%%{treasure} repose au pied de la septième colonne. Relever les Noms gravés prend une heure, et donne prise sur les noyés du beffroi.%%`,
      `> Your torches shine on water so clear that you step in before you see it. One ripple goes all the way round, and stops in front of you.

{spirit} wants to know whether the Scourge is over. Persuasion wins her over, and so does singing her the rhyme. If she is bullied, a wave deals 2d6 to everyone. Once she trusts them, she tells what lives in the bell, and what it fears. At first she answers only Tss’kira. Maud finds her grandmother’s Name on a column.

A flagstone tips in front of the seventh column: Agility −2 or 2d6 damage.

- [ ] The Horror fears the sound of its own bell.
- [ ] A culvert leads from the floodgates to the foot of the bell.

%%{treasure} lies at the foot of the seventh column. Copying the carved Names takes an hour, and gives a hold over the drowned in the belfry.%%`,
    ),
  },
  belfry: {
    name: text('Minuit au beffroi', 'Midnight in the Belfry'),
    notes: text(
      `> Douze voix vous souhaitent la bienvenue. Elles sortent toutes de la cloche.

{horror} offre de rendre les douze Noms contre celui d’un seul adepte. La région est corrompue : gare à la {terms/raw_magic}. Au cou de Dorn, {fork} répond à la cloche : sa note peut balayer les noyés.

*À essayer : F lance le combat. Prenez l’œil (K) et cliquez sur la tour pour la révéler. N passe le tour : Dorn a La note juste, et l’Horreur son Glas.*

%%{treasure} peut encore faire sonner la cloche : chaque coup libère un Nom et laisse l’Horreur Secouée. Vaincue, elle les rend tous, et le fils d’Odra appelle sa mère depuis le ponton. Reste une question. {drought}%%`,
      `> Twelve voices bid you welcome. They all come from the bell.

{horror} offers to return the twelve Names for that of a single adept. The region is corrupt: beware of {terms/raw_magic}. Round Dorn’s neck, {fork} answers the bell: its note can sweep the drowned away.

*To try: F starts the fight. Take the eye (K) and click the tower to reveal it. N passes the turn: Dorn has The True Note, and the Horror its Knell.*

%%Striking the bell with {treasure} frees one Name and leaves the Horror Shaken. Beaten, it gives them all back, and Odra’s son calls to his mother from the landing. One question remains. {drought}%%`,
    ),
  },
  chase: {
    name: text('Un chaland dans la brume', 'A Barge in the Mist'),
    notes: text(
      `> L’aube grise le lac. Des perches battent l’eau, et un chaland sans fanal glisse vers le canal.

{agent} s’enfuit avec ses registres. {ferrywoman} prête sa pirogue : il faut l’aborder avant l’écluse.

*À essayer : D lance la poursuite, N joue un round, et A tire puis aborde, pour qui a la meilleure carte.*

- [ ] La Compagnie sait depuis un mois que son canal vide le lac.

%%Pris, il livre les registres contre un sauf-conduit. S’il s’échappe, {guild} revient draguer le bronze de la cloche.%%`,
      `> Dawn grays the lake. Poles splash, and a barge with no lantern slides toward the canal.

{agent} is running with his ledgers. {ferrywoman} lends her outrigger: they must board him before the lock.

*To try: D starts the chase, N plays a round, and A shoots and then boards, for whoever has the higher card.*

- [ ] The Company has known for a month that its canal is draining the lake.

%%Caught, he trades the ledgers for safe conduct. If he gets away, {guild} comes back to dredge for the bell’s bronze.%%`,
    ),
  },
};

export const REMINDER = text('La cloche sonne le treizième coup', 'The bell strikes the thirteenth stroke');

export const MAP = text(
  'Le lac, avec les lieux des trois scènes',
  'The lake, with the places of the three scenes',
);

export const LOOT = {
  ambush: text('Plan du canal, taché de vase', 'Mud-stained plan of the canal'),
  showdown: text('Registre des Noms de Kaer Ondrel', 'Register of the Names of Kaer Ondrel'),
};

export const CREW = text('Batelier de la Compagnie', 'Company boatman');

export const TAGS = { shore: text('rive', 'shore'), kaer: text('kaer', 'kaer') };

export const PERSONAS = {
  ferrywoman: {
    look: text(
      'Des épaules de rameuse, un ciré rapiécé, une seule manche baissée.',
      'A rower’s shoulders, a patched oilskin, one sleeve rolled down.',
    ),
    manner: text('Appelle tout le monde « mon poisson ».', 'Calls everybody “my fish”.'),
    motive: text('Que son fils la reconnaisse.', 'To have her son know her again.'),
  },
  agent: {
    look: text(
      'Un manteau de ville, un registre sous le bras, des cernes profonds.',
      'A town coat, a ledger under his arm, and deep rings round his eyes.',
    ),
    manner: text('Répond à une question par un chiffre.', 'Answers a question with a figure.'),
    motive: text(
      'Finir le canal avant qu’on fasse le lien.',
      'To finish the canal before anybody makes the connection.',
    ),
  },
  horror: {
    look: text(
      'Une robe de vert-de-gris, haute de trois mètres, qui se balance sans vent.',
      'A robe of verdigris three metres tall, swaying with no wind.',
    ),
    manner: text('Change de voix à chaque phrase.', 'Changes voice with every sentence.'),
    motive: text(
      'Un treizième Nom, et le monde entier pour beffroi.',
      'A thirteenth Name, and the whole world for a belfry.',
    ),
    tactics: text(
      'Sonne le Glas contre les magiciens, attend d’être entouré pour sonner à toute volée, puis fauche de ses bras.',
      'Tolls its Knell at the magicians, waits to be surrounded for its Full Peal, then sweeps with its arms.',
    ),
  },
  spirit: {
    look: text(
      'Une ride sur l’eau, qui se dresse parfois en silhouette d’enfant.',
      'A ripple on the water that sometimes stands up in the shape of a child.',
    ),
    manner: text(
      'Timide et têtue. Répond aux questions par le bruit qu’elles lui rappellent.',
      'Shy and stubborn. Answers questions with the sound they remind her of.',
    ),
    motive: text(
      'Qu’on lui dise que son travail est fini, et revoir une rivière.',
      'To be told that her work is done, and to see a river again.',
    ),
  },
};
