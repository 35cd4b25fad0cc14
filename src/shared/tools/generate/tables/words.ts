import { text, type Text } from '@shared/text/text';

export const TABLE_IDS = ['name', 'inn', 'rumor', 'town', 'road', 'weather', 'trap', 'hoard'] as const;
export type TableId = (typeof TABLE_IDS)[number];

export const tableNames: Record<TableId, Text> = {
  name: text('Nom', 'Name'),
  inn: text('Auberge', 'Inn'),
  rumor: text('Rumeur', 'Rumor'),
  town: text('Village ou bourg', 'Village or town'),
  road: text('Route', 'Road'),
  weather: text('Météo', 'Weather'),
  trap: text('Piège', 'Trap'),
  hoard: text('Butin', 'Hoard'),
};

/** The other words by which a table is looked for. */
export const tableAliases: Record<TableId, Text> = {
  name: text('noms prénom', 'names'),
  inn: text('auberges taverne', 'inns tavern'),
  rumor: text('rumeurs ragot', 'rumors rumours gossip'),
  town: text('ville hameau', 'settlement hamlet'),
  road: text('voyage chemin', 'travel journey'),
  weather: text('temps ciel', 'sky'),
  trap: text('pièges', 'traps'),
  hoard: text('magot coffre', 'loot chest'),
};

/** The kinds that a table's draw may be held to. Each is a tag for its rows. */
export const variantNames: Record<TableId, Record<string, Text>> = {
  name: {
    dwarves: text('Nain', 'Dwarf'),
    elves: text('Elfe', 'Elf'),
    humans: text('Humain', 'Human'),
    obsidmens: text('Obsidien', 'Obsidiman'),
    orks: text('Ork', 'Ork'),
    windlings: text('Sylphelin', 'Windling'),
    trolls: text('Troll', 'Troll'),
    tskrangs: text('T’skrang', 'T’skrang'),
  },
  inn: { poor: text('Miteuse', 'Shabby'), decent: text('Honnête', 'Decent'), rich: text('Cossue', 'Grand') },
  rumor: {},
  town: {
    river: text('Sur le fleuve', 'On the river'),
    hills: text('En montagne', 'In the mountains'),
    plain: text('En plaine', 'On the plains'),
    forest: text('En forêt', 'In the forest'),
  },
  road: {
    obstacle: text('Obstacle', 'Obstacle'),
    meeting: text('Rencontre', 'Meeting'),
    fortune: text('Aubaine', 'Windfall'),
    omen: text('Mauvais signe', 'Bad sign'),
  },
  weather: {
    fair: text('Beau temps', 'Fair'),
    rain: text('Pluie', 'Rain'),
    storm: text('Tempête', 'Storm'),
    heat: text('Chaleur', 'Heat'),
    cold: text('Froid', 'Cold'),
    fog: text('Brouillard', 'Fog'),
  },
  trap: {
    kaer: text('Kaer ou ruine', 'Kaer or ruin'),
    outdoors: text('En plein air', 'Outdoors'),
    house: text('Demeure', 'House'),
  },
  hoard: { purse: text('Bourse', 'Purse'), cache: text('Cache', 'Cache'), trove: text('Fortune', 'Fortune') },
};

export const lineLabels = {
  who: text('Qui', 'Who'),
  nickname: text('Surnom', 'Nickname'),
  room: text('La salle', 'The room'),
  keeper: text('Au comptoir', 'At the counter'),
  fare: text('À table', 'Fare'),
  bed: text('La nuit', 'Beds'),
  tonight: text('Ce soir', 'Tonight'),
  house: text('À remarquer', 'Worth noticing'),
  teller: text('Qui le dit', 'Who says so'),
  rumor: text('On raconte', 'They say'),
  site: text('Le lieu', 'The place'),
  sight: text('On y voit', 'To be seen'),
  custom: text('Coutume', 'Custom'),
  trouble: text('Le souci', 'The trouble'),
  where: text('Où', 'Where'),
  event: text('Ce qui arrive', 'What happens'),
  sky: text('Le ciel', 'The sky'),
  play: text('En jeu', 'In play'),
  later: text('Ensuite', 'Later'),
  clue: text('Indice', 'Clue'),
  effect: text('Effet', 'Effect'),
  bypass: text('Pour passer', 'To get past'),
  twist: text('De plus', 'Besides'),
  coins: text('Monnaie', 'Coins'),
  valuables: text('À revendre', 'To sell'),
  gear: text('Équipement', 'Gear'),
  curio: text('Curiosité', 'Curio'),
};

export const residentRoleNames = {
  chief: text('Qui commande', 'In charge'),
  keeper: text('L’aubergiste', 'The host'),
  notable: text('Qui compte', 'Of note'),
  outsider: text('De passage', 'The outsider'),
};
