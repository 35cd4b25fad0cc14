/** Rank 1. Like every key knowledge, a row is an answer, with its question and its deed. */
export const NAMING_TALES = `
  {name}. Ce nom lui fut donné la nuit de son achèvement. // {name}. It was so named on the night it was finished.
    .question Quel est le nom de {item} ? // What is the name of {item}?
    .deed Veiller {item} une nuit entière, puis prononcer son nom au lever du jour. // Keep vigil over {item} for a whole night, then speak its name at sunrise.
  {name}, dans un couplet que presque plus personne ne chante. // {name}, in a verse that hardly anyone still sings.
    .question Sous quel nom les vieilles chansons connaissent-elles {item} ? // By what name do the old songs know {item}?
    .deed Chanter ce couplet devant au moins cent personnes. // Sing that verse before a hundred people or more.
  {name}. On en devine encore la trace sur {item.part}. // {name}. A trace of it can still be made out on {item.part}.
    .question Quel nom a-t-on effacé de {item} ? // What name was rubbed off {item}?
    .deed Rendre son nom à {item}, en l’y traçant de sa propre main. // Give {item} back its name, in one’s own hand.
  {name}. Qu’on le prononce, et un frisson court sur {item.part}. // {name}. Speak it, and a shiver runs along {item.part}.
    .question À quel nom {item} répond-{item:il|elle} ? // What name does {item} answer to?
    .deed Crier ce nom face à un adversaire plus fort que soi. // Shout that name in the face of a stronger foe.
  Son nom, dans une écriture d’avant le Châtiment : {name}. // Its name, in a script from before the Scourge: {name}.
    .question Que disent les signes tracés sur {item} ? // What do the signs on {item} say?
    .deed Apprendre cette écriture, assez pour y signer son propre nom. // Learn that script well enough to sign one’s own name in it.
  {name}. Ils le disaient tout bas, et le nom lui est resté. // {name}. They said it under their breath, and the name stuck.
    .question Comment ses ennemis appelaient-ils {item} ? // What did its enemies call {item}?
    .deed Mettre un ennemi en fuite rien qu’en lui montrant {item}. // Put a foe to flight just by showing {item}.
  {name}. Ils s’inclinent en le disant. // {name}. They bow as they say it.
    .question Quel nom les esprits donnent-ils à {item} ? // What name do spirits give {item}?
    .deed Présenter {item} à un esprit, et obtenir sa bénédiction. // Show {item} to a spirit, and win its blessing.
  {name}, et non « la Camelote », comme le fit croire un propriétaire prudent. // {name}, and not “Old Junk”, as a careful owner let people think.
    .question Quel vrai nom se cache sous le sobriquet de {item} ? // What true name lies behind the nickname of {item}?
    .deed Refuser de vendre {item} à qui en offre une fortune. // Refuse to sell {item} to someone who offers a fortune.
  {name}. Le nom vient d’un enfant, qui jouait dans l’atelier. // {name}. A child thought of it, while playing in the workshop.
    .question Quel nom porte {item}, et qui le lui donna ? // What is {item} called, and who named it?
    .deed Exaucer le vœu d’un enfant, si absurde soit-il. // Grant a child’s wish, however absurd.
  {name}, entre un sac de fèves et deux chèvres. // {name}, between a sack of beans and two goats.
    .question Sous quel nom {item} figure-t-{item:il|elle} dans un vieux testament ? // Under what name is {item} listed in an old will?
    .deed Coucher {item} sur son propre testament, et prévenir l’héritier. // Put {item} in one’s own will, and tell the heir.
  {name}. L’écho le renvoie, quoi que l’on ait crié. // {name}. The echo gives it back, whatever was shouted.
    .question Que répond l’écho à qui porte {item} ? // What does the echo answer to whoever bears {item}?
    .deed Descendre au fond d’un gouffre pour y répondre à l’écho. // Go to the bottom of a chasm to answer the echo.
  {name}. Un édit jamais abrogé punit encore de dix pièces d’argent qui le prononce. // {name}. An edict never repealed still fines whoever says it ten silver pieces.
    .question Quel nom fut-il interdit de donner à {item} ? // What name was it forbidden to give {item}?
    .deed Le prononcer devant un magistrat, et payer l’amende. // Say it before a magistrate, and pay the fine.
  {name}. Les lettres se lisent dans son ombre, au soleil couchant. // {name}. The letters can be read in its shadow, at sunset.
    .question Où {item} cache-t-{item:il|elle} son nom, et quel est-il ? // Where does {item} hide its name, and what is it?
    .deed Confier à {item} un secret que l’on n’a dit à personne. // Tell {item} a secret that one has told nobody.
  {name}. Son dernier porteur le répétait en dormant. // {name}. Its last bearer used to say it while asleep.
    .question Quel mot revient dans les rêves de qui garde {item} ? // What word recurs in the dreams of whoever keeps {item}?
    .deed Dormir avec {item} dans un lieu que l’on dit hanté. // Sleep with {item} in a place said to be haunted.
`;

/** Rank 2. Each ends on the plot's motive, which ties the making to the Ranks above. */
export const MAKINGS = `
  {signature}. {motive}
    .question Qui a façonné {item}, et pour quelle raison ? // Who made {item}, and why?
    .deed Retrouver l’atelier de {maker} et y travailler une journée. // Find the workshop of {maker} and work there for a day.
  {material}, que {maker} rapporta de {origin}. {motive} // {material}, which {maker} brought back from {origin}. {motive}
    .question Quelle matière rare donne sa magie à {item} ? // What rare material gives {item} its magic?
    .deed Porter {item} jusqu’à {origin} et y laisser une offrande. // Carry {item} to {origin} and leave an offering there.
  {maker} y laissa sept années et l’usage de sa main gauche. {motive} // It cost {maker} seven years and the use of {maker:his|her} left hand. {motive}
    .question Quel prix fut payé pour enchanter {item} ? // What price was paid to enchant {item}?
    .deed Rendre un grand service à la descendance de {maker}, sans rien accepter en retour. // Do a great service for the descendants of {maker}, and take nothing in return.
  à {origin}, où {maker} travailla tout un hiver sans voir personne. {motive} // At {origin}, where {maker} worked a whole winter and saw nobody. {motive}
    .question Où {item} fut-{item:il|elle} enchanté{item:|e}, et par qui ? // Where was {item} enchanted, and by whom?
    .deed Passer une nuit à {origin}, sans autre compagnie que {item}. // Spend a night at {origin}, with only {item} for company.
  C’est celui de {maker}, qui ne signa que trois œuvres. {motive} // That of {maker}, who signed only three works. {motive}
    .question De qui est le poinçon caché sur {item} ? // Whose mark is hidden on {item}?
    .deed Retrouver une autre œuvre de {maker}, et poser {item} à côté. // Find another work of {maker}, and lay {item} beside it.
  Treize. {maker} brisa les douze premiers de ses mains. {motive} // Thirteen. {maker} broke the first twelve with {maker:his|her} own hands. {motive}
    .question Combien d’essais fallut-il pour réussir {item} ? // How many tries did it take to make {item}?
    .deed Retrouver un débris de ces essais et le joindre à {item}. // Find a shard of those tries and join it to {item}.
  Une entaille sur {item.part}, où {maker} glissa {material}. {motive} // A nick in {item.part}, into which {maker} slipped {material}. {motive}
    .question Quel défaut fut laissé exprès dans {item} ? // What flaw was left in {item} on purpose?
    .deed Avouer sa pire faute à celui qui en a souffert. // Confess one’s worst fault to the one who suffered by it.
  Le gardien de {origin}, que {maker} servit un an et un jour en échange. {motive} // The warden of {origin}, whom {maker} served a year and a day in return. {motive}
    .question Quel esprit prêta sa force à {item} ? // What spirit lent {item} its strength?
    .deed Rendre à son tour un service au gardien de {origin}. // Do the warden of {origin} a service in one’s turn.
  {maker}, alors simple apprenti{maker:|e}. Son maître signa l’ouvrage et en eut toute la gloire. {motive} // {maker}, then a mere apprentice. The master signed the work and took all the credit. {motive}
    .question Qui fit vraiment {item}, sous la signature d’un autre ? // Who really made {item}, under another’s signature?
    .deed Faire inscrire le nom de {maker} au registre de sa guilde. // Have the name of {maker} entered in the guild’s register.
  Le seul héritage de {maker}, détruit pour l’occasion malgré les cris de sa famille. {motive} // The only heirloom of {maker}, destroyed for the purpose while the family howled. {motive}
    .question Que fallut-il sacrifier pour faire {item} ? // What had to be sacrificed to make {item}?
    .deed Détruire un bien auquel on tient, pour en faire un outil utile à un autre. // Destroy a cherished possession, to make of it a tool for somebody else.
  Une seule nuit. Au matin, {maker} avait vieilli de dix ans et ne se souvenait de rien. {motive} // A single night. By morning {maker} had aged ten years and remembered nothing. {motive}
    .question En combien de temps {item} fut-{item:il|elle} achevé{item:|e} ? // How long did {item} take to finish?
    .deed Accomplir entre le crépuscule et l’aube ce que tous jugent l’affaire d’un mois. // Do between dusk and dawn what everybody thinks a month’s work.
  Ne plus jamais rien fabriquer. {maker} tint parole, et finit ses jours à garder des oies. {motive} // Never to make anything again. {maker} was true to it, and ended {maker:his|her} days keeping geese. {motive}
    .question Quel serment de sang scella {item} ? // What blood oath sealed {item}?
    .deed Renoncer un mois durant à ce que l’on fait le mieux. // Give up for a month what one does best.
  Une mendiante, qui tint la lampe de {maker} et disparut sans laisser de traces. C’était peut-être une Passion. {motive} // A beggar, who held the lamp for {maker} and left no footprints. She may have been a Passion. {motive}
    .question Qui d’autre était là quand naquit {item} ? // Who else was there when {item} was made?
    .deed Loger et nourrir le prochain inconnu qui le demande. // House and feed the next stranger who asks.
`;

/** Why a power grows at Rank 2. */
export const MAKERS_ECHOES = `
  {makerName} avait mis cela en réserve pour qui saurait son nom. // {makerName} put this by for whoever should learn {maker:his|her} name.
  Qui connaît la main de {makerName} trouve enfin la bonne prise. // Whoever knows the hand of {makerName} finds the right grip at last.
  {makerName} avait bridé ce pouvoir, par crainte des maladroits. // {makerName} had curbed this power, for fear of the clumsy.
  L’entêtement de {makerName} y est passé, et commence à se sentir. // The stubbornness of {makerName} went into it, and is starting to show.
  Il suffit de jurer comme jurait {makerName} pour en tirer davantage. // One need only swear as {makerName} swore to get more from it.
  Le filament rejoint celui que {makerName} y laissa pendre. // The thread meets the one that {makerName} left hanging there.
  {makerName} y avait caché {material}, qui se réveille. // {makerName} had hidden {material} in it, now waking.
  On entend {makerName} compter la mesure, et tout tombe plus juste. // One hears {makerName} counting time, and everything falls truer.
  Ce que {makerName} apprit à {origin} remonte à la surface. // What {makerName} learnt at {origin} comes to the surface.
  Flatté{item:|e} qu’on se souvienne de {makerName}, {item} fait un effort. // Flattered that {makerName} is remembered, {item} makes an effort.
  Une rune que {makerName} n’avait pas finie s’achève d’elle-même. // A rune that {makerName} left unfinished completes itself.
  Les nuits blanches de {makerName} rendent enfin ce qu’elles ont coûté. // The sleepless nights of {makerName} pay back at last what they cost.
`;
