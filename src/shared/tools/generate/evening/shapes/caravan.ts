import { text } from '@shared/text/text';
import { Shape } from '../shape';

export const CARAVAN_STORY = new Shape({
  name: text('Le voyageur de trop', 'One traveler too many'),
  genre: 'horror',
  trades: { patron: 'caravaneer', villain: 'guide', witness: 'cook' },
  tables: {
    title: `
      Le compte des écuelles // Counting the Bowls
      Vingt au départ // Twenty Set Out
      De vieux amis // Old Friends
    `,
    pitch: `Un convoi de vingt personnes quitte {town} pour {city}, et cherche une escorte. Les trois précédents sont arrivés sans une perte ; pourtant leurs familles, là-bas, disent que ce ne sont pas les bons. // A caravan of twenty is leaving {town} for {city}, and wants an escort. The last three arrived without a loss; yet the families at the other end say that these are the wrong people.`,
    friend: `
      le rémouleur // the knife-grinder
      .says « Belle journée pour marcher. » // “Fine day for walking.”
      la veuve au châle bleu // the widow in the blue shawl
      .says « On est mieux ensemble. » // “We are better off together.”
      le muletier // the muleteer
      .says « Tu te souviens, au gué ? » // “Remember, back at the ford?”
    `,
    truth: `
      Une Horreur glisse dans chaque convoi des mannequins d’osier, avec le souvenir de les avoir toujours connus, puis retire autant de vrais voyageurs, qu’on oublie. {villain}, qui guide les convois, les mène à son gîte : elle lui a promis de lui rendre quelqu’un, dont {villain:il|elle} ne sait plus que la place à table. // A Horror slips wicker people into each caravan, with the memory of having always known them, then takes out as many real travelers, who are forgotten. {villain}, who guides the caravans, leads them to its lair: it has promised to give somebody back, of whom {villain:he|she} remembers only a place at table.
      .proof une alliance, alors que {villain:il|elle} jure n’avoir jamais eu personne // a wedding ring, though {villain:he|she} swears to never having had anybody
      .plea Je ne sais même pas qui. Mais il y a deux oreillers chez moi. // I do not even know who. But there are two pillows at home.
      Une Horreur glisse dans chaque convoi des mannequins d’osier, avec le souvenir de les avoir toujours connus, puis retire autant de vrais voyageurs, qu’on oublie. {villain}, qui guide les convois, choisit lesquels, et revend leurs bagages : personne ne réclame jamais. // A Horror slips wicker people into each caravan, with the memory of having always known them, then takes out as many real travelers, who are forgotten. {villain}, who guides the caravans, chooses which, and sells their baggage: nobody ever asks for it.
      .proof la liste des voyageurs, avec un prix en face de chacun // the list of travelers, with a price against each
      .plea Citez-moi une seule personne à qui ils manquent. // Name me one person who misses them.
      Une Horreur glisse dans chaque convoi des mannequins d’osier, avec le souvenir de les avoir toujours connus, puis retire autant de vrais voyageurs, qu’on oublie. {villain}, qui guide les convois, lui a déjà cédé ses deux jambes et un bras, refaits en osier, et paie en voyageurs pour garder le reste. // A Horror slips wicker people into each caravan, with the memory of having always known them, then takes out as many real travelers, who are forgotten. {villain}, who guides the caravans, has already lost both legs and an arm to it, remade in wicker, and pays in travelers to keep the rest.
      .proof un pot d’huile de lin, et des brins d’osier de rechange // a pot of linseed oil, and spare withies
      .plea La prochaine fois, c’est la tête. // Next time it is the head.
    `,
    after: `Une trentaine de mannequins vivent déjà à {city}, entourés d’affection. {~L’un d’eux vient d’entrer au conseil.|Parmi les rescapés, quelqu’un appelle un héros par son petit nom, et s’étonne de n’être pas reconnu : le groupe comptait un membre de plus.} // Some thirty wicker people already live in {city}, much loved. {~One has just joined the council.|Among the rescued, somebody calls a hero by a pet name, and is hurt not to be known: the party used to have one more member.}`,
  },
  beats: [
    {
      kind: 'talk',
      cast: ['patron', 'villain', 'witness'],
      row: `L’appel // Roll Call
        .read On charge les mules dans le petit jour. Il y a deux frères qui ne se parlent pas, une apprentie qui n’a jamais voyagé, un nain et ses six fromages. Près de la marmite, quelqu’un distribue des écuelles numérotées, et vous donne les vôtres d’un air sévère : « J’en ai vingt, avec les vôtres. Je veux en revoir vingt. » // The mules are being loaded in the half-light. There are two brothers who do not speak, an apprentice who has never traveled, a dwarf and his six cheeses. By the cookpot somebody is handing out numbered bowls, and sternly gives you yours: “I have twenty, counting you. I want twenty back.”
        .real Tout est normal, pour la dernière fois. Faites aimer l’apprentie, et ne mentionnez surtout pas {friend}. {patron} paie ; {witness} cuisine ; {villain} guide, et ne demande le nom de personne. // All is well, for the last time. Make them fond of the apprentice, and on no account mention {friend}. {patron} pays; {witness} cooks; {villain} guides, and asks nobody’s name.
        .one Renseignements : en cuisine, {witness} se méfie de cet itinéraire, et promet de tout dire à la halte. // Investigation: at the cookpot, {witness} distrusts this route, and promises to say more at the halt.
        .two Survie : la carte de {villain} fait un coude que rien ne justifie, et {witness} y a marqué la halte d’une croix. // Survival: the map of {villain} makes a bend that nothing accounts for, and {witness} has put a cross on the halt.
        .fail Si les héros refusent, le convoi prend de toute façon la même route qu’eux, et campe à côté. // If the heroes decline, the caravan takes the same road as they do anyway, and camps alongside.`,
    },
    {
      kind: 'journey',
      from: 'usual',
      away: true,
      situation: { kind: 'journey', km: 50, terrain: 'swamp', patrolled: true },
      row: `La route basse // The Low Road
        .lead Le convoi prendra la route basse, le long des oseraies, plus longue d’un jour. // The caravan will take the low road, along the osier beds, which is a day longer.
        .read Des saules têtards défilent dans la brume, tous fraîchement taillés, dans un pays où personne n’habite. La route serait longue sans {friend}, qui marche près de vous depuis le départ et vous a déjà rendu tant de services. {friend.says} // Pollard willows file past in the mist, all freshly cut, in a land where nobody lives. The road would be long without {friend}, who has walked beside you since the start and has done you so many good turns. {friend.says}
        .real Parlez de {friend} comme d’une vieille connaissance. Si un joueur proteste, son héros, lui, s’en souvient très bien. Ne parlez plus jamais de l’apprentie. // Speak of {friend} as an old acquaintance. If a player objects, their hero remembers perfectly well. Never mention the apprentice again.
        .one Perception : à chaque halte, {witness} recompte sa vaisselle, de plus en plus pâle. // Notice: at each halt {witness} counts the crockery again, paler each time.
        .two {witness} glisse un mot dans la soupe d’un héros. // {witness} slips a note into one hero’s soup.
        .fail Un jour de perdu, et un voyageur de plus : il ne reste qu’un frère, qui a toujours été fils unique. // A day is lost, and one more traveler: there is only one brother now, who has always been an only child.`,
    },
    {
      kind: 'search',
      away: true,
      cast: ['witness'],
      row: `La vaisselle // The Washing-Up
        .lead À la halte des saules, {witness} veut montrer quelque chose aux héros, à l’écart. // At the willow halt, {witness} wants to show the heroes something, in private.
        .read Vingt écuelles sont alignées dans l’herbe. Vous êtes vingt autour du feu, tout va bien. Mais trois reviennent pleines à chaque repas. Et il y a sur une mule un sac d’apprentie, avec une lettre commencée, qui n’est à personne. De l’autre côté du feu, {friend} vous fait un signe amical. {friend.says} // Twenty bowls are lined up in the grass. There are twenty of you around the fire, so all is well. But three come back full from every meal. And on one mule there is an apprentice’s bag, with a letter begun, that belongs to nobody. Across the fire, {friend} gives you a friendly wave. {friend.says}
        .real Trois voyageurs sont en osier, dont {friend}, que les héros croient connaître depuis le départ. Ils ne mangent pas, ne pèsent rien, n’ont que trois phrases. Les joueurs se souviennent de l’apprentie, leurs héros non : laissez-les s’en servir. // Three travelers are wicker, among them {friend}, whom the heroes believe they have known from the start. They do not eat, weigh nothing, and have only three sentences. The players remember the apprentice and their heroes do not: let them use that.
        .learn Des voyageurs ont été remplacés, et oubliés. {villain} les emmène la nuit, et cache {truth.proof}. // Travelers have been replaced, and forgotten. {villain} leads them off by night, and is hiding {truth.proof}.
        .one Survie : certains ne laissent pas d’empreintes ; d’autres traces partent à deux, et reviennent seules. // Survival: some leave no footprints; other tracks go out in pairs, and come back alone.
        .two Discrétion : fouiller le sac de {villain}, ou veiller en feignant de dormir. // Stealth: go through the pack of {villain}, or lie awake feigning sleep.
        .fail Au matin, la soupe est faite par quelqu’un de charmant, qui l’a toujours faite. Un héros trouve dans sa poche une écuelle, où un chemin est gravé au couteau. // In the morning the soup is made by somebody charming, who has always made it. One hero finds a bowl in their pack, with a path scratched into it.`,
    },
    {
      kind: 'fight',
      from: 'long',
      away: true,
      foes: { troops: ['hollow_neighbor'], ground: 'field', minor: true },
      row: `Entre amis // Among Friends
        .lead Les faux voyageurs ne laisseront personne quitter le camp, et d’autres attendent dans les saules. // The false travelers will let nobody leave the camp, and more are waiting in the willows.
        .read Ils se lèvent ensemble, avec un petit craquement de panier. Vous vous rappelez chaque bon moment passé avec eux. Au premier rang, {friend} ouvre les bras. {friend.says} // They stand up together, with a small creak of basketwork. You remember every good moment that you have spent with them. In front is {friend}, with open arms. {friend.says}
        .real Avant de frapper un ami pour la première fois : Âme ou Secoué. Les vrais voyageurs s’interposent, jusqu’à ce qu’une peau se déchire. Chaque mannequin détruit rend un souvenir. // Before first striking a friend: Spirit or Shaken. The real travelers get in the way, until a skin tears. Each wicker body destroyed gives a memory back.
        .one Perception : de chaque mannequin part un long brin vivant, qui court dans l’herbe. // Notice: from each wicker body runs one long living withy, away through the grass.
        .two Intimidation : {villain} montre le chemin. // Intimidation: {villain} shows the way.
        .fail Leurs amis les portent tendrement jusqu’à l’oseraie. // Their friends carry them tenderly to the osier bed.`,
    },
    {
      kind: 'task',
      away: true,
      tellsWeakness: true,
      situation: { kind: 'task', trait: 'smarts' },
      row: `L’oseraie // The Osier Bed
        .lead Les disparus sont vivants, dans l’oseraie, à un quart d’heure du camp. // The missing are alive, in the osier bed, a quarter of an hour from the camp.
        .read Les saules ont été tressés sur pied, en forme de nasses. Dans chacune, quelqu’un est assis. Votre regard glisse sur eux comme sur des inconnus dans une foule. Une jeune fille vous appelle par vos noms, d’une voix usée, et vous avez déjà oublié qu’elle a parlé. // The willows have been woven where they grow, into the shape of eel traps. Somebody is sitting in each. Your eyes slide off them as off strangers in a crowd. A girl calls you by your names, in a worn-out voice, and you have already forgotten that she spoke.
        .real Une nasse ne s’ouvre que si l’on se rappelle qui est dedans. Chaque détail du départ qu’un joueur retrouve vaut +1, et le sac de l’apprentie +2. Les plus anciens captifs ont eu le temps d’observer leur geôlière. // A trap opens only when somebody remembers who is in it. Each detail of the departure that a player recalls is worth +1, and the apprentice’s bag +2. The oldest captives have had time to study their jailer.
        .one Intellect : mener la tâche à bien, et les captifs disent tout ce qu’ils ont vu. // Smarts: see the task through, and the captives tell all that they have seen.
        .two Perception : l’un d’eux l’a écrit dans la vase, cent fois, pour qu’on le lise malgré l’oubli. // Notice: one of them has written it in the mud, a hundred times, to be read in spite of the forgetting.
        .fail Les héros se demandent ce qu’ils font là, et un bruit de vannerie se rapproche. Les captifs serviront de boucliers. // The heroes wonder what they are doing here, and a sound of basket-making draws near. The captives will be used as shields.`,
    },
    {
      kind: 'fight',
      away: true,
      cast: ['villain'],
      foes: { leader: 'horror', troops: ['hollow_neighbor'], ground: 'bank' },
      row: `L’atelier // The Workshop
        .lead Une Horreur tresse au bord de l’eau, et ses prochains ouvrages ont la taille des héros. // A Horror is weaving at the water’s edge, and its next pieces are the size of the heroes.
        .read Des carcasses d’osier sèchent sur la berge, une par héros. Elles n’ont pas encore de visage, mais vous reconnaissez vos épaules, votre façon de pencher la tête. Vous éprouvez déjà pour elles une grande sympathie. // Wicker frames are drying on the bank, one for each hero. They have no faces yet, but you know your own shoulders, your way of tilting your head. You already feel very warmly toward them.
        .real Tant que sa carcasse est debout, un héros Secoué est oublié des autres, qui ne peuvent pas l’aider. Une action la brise. {villain} reste à l’écart : « {truth.plea} » // While their frame stands, a Shaken hero is forgotten by the others, who cannot help them. One action breaks it. {villain} stays out of it: “{truth.plea}”
        .fail Le convoi arrive à {city} au complet, héros compris. Les vrais ont une nuit pour sortir de leurs nasses, et personne ne les cherche. // The caravan reaches {city} with nobody missing, heroes included. The real ones have a night to get out of their traps, and nobody is looking for them.`,
    },
  ],
});
