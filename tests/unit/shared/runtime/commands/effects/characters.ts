import { creature } from '../../../../support/characters';

const pupil = { id: 'Pupil' };
const sheet = (w, name, read) => () => read(w.find(name).sheet);
const pack =
  (w, name = 'Ada') =>
  () =>
    w.character(name).possessions.map(({ gear, count }) => `${count} ${gear}`);
const healing = { what: 'skill', id: 'healing' };

function carrying(w) {
  w.run('possession.add', { id: 'Ada', gear: 'arrows', count: 9 });
  w.run('possession.add', { id: 'Ada', gear: 'dagger', count: 3 });
  return { id: 'Ada', item: w.character('Ada').possessions[1].id };
}

export const characters = {
  'character.add': (w) => [
    { characters: [creature({}, { name: 'Wolf' })] },
    () => w.latest('characters').name,
    'Wolf',
  ],
  'people.add': (w) => [
    { people: [{ character: creature({}, { name: 'Rider' }), mount: creature({}, { name: 'Horse' }) }] },
    () => w.campaign.characters[w.latest('characters').bond?.master]?.name,
    'Rider',
  ],
  'exchange.creatures': (w) => [
    { profiles: [creature({}, { name: 'Wolf' })] },
    () => w.latest('characters').name,
    'Wolf',
  ],
  'character.edit': (w) => [
    { id: 'Ada', change: { silver: 12 } },
    () => [w.character('Ada').silver, w.character('Ada').role],
    [12, 'hero'],
  ],
  'character.persona'(w) {
    w.run('character.persona', { id: 'Ada', change: { gender: 'female' } });
    const { persona } = w.character('Ada');
    return [
      { id: 'Ada', change: { history: 'A smith' } },
      () => w.character('Ada').persona,
      { ...persona, history: 'A smith' },
    ];
  },
  'relation.home'(w) {
    const home = w.run('note.create', { name: 'Haven', kind: 'place' });
    return [{ id: 'Ada', home }, () => w.character('Ada').relations.home, home];
  },
  'relation.faction'(w) {
    const faction = w.run('note.create', { name: 'The Eye', kind: 'faction' });
    return [{ id: 'Ada', faction, member: true }, () => w.character('Ada').relations.factions, [faction]];
  },
  'relation.found': (w) => [
    { id: 'Ada', kind: 'place', name: 'Haven' },
    () => w.campaign.notes[w.character('Ada').relations.home]?.name,
    'Haven',
  ],
  'relation.tie': (w) => [
    { id: 'Ada', to: 'Pupil', as: { fr: 'maître de', en: 'teacher of' } },
    () => w.character('Ada').relations.ties.map(({ as }) => as.en),
    ['teacher of'],
  ],
  'relation.untie'(w) {
    w.run('relation.tie', { id: 'Ada', to: 'Pupil' });
    return [{ id: 'Ada', to: 'Pupil' }, () => w.character('Ada').relations.ties, []];
  },
  'character.block': (w) => [
    { id: 'Ada', change: { stated: { pace: 9 } } },
    sheet(w, 'Ada', ({ pace, circle }) => [pace, circle]),
    [9, 9],
  ],
  'character.typeIn'(w) {
    w.run('character.block', { id: 'Ada', change: { race: 'humans', circle: 0 } });
    return [{ id: 'Ada', language: 'en' }, () => w.character('Ada').build.kind, 'ledger'];
  },
  'character.die': (w) => [
    { id: 'Ada', trait: 'melee_weapons', die: { faces: 10, bonus: 0 } },
    sheet(w, 'Ada', ({ parry }) => parry),
    7,
  ],
  'character.ledger': (w) => [
    { ...pupil, change: { race: 'elves' } },
    () => w.character('Pupil').build.race,
    'elves',
  ],
  'character.step'(w) {
    w.run('character.add', {
      characters: [
        { name: 'Novice', role: 'hero', wildCard: true, build: { kind: 'ledger', race: 'humans' } },
      ],
    });
    return [
      { id: 'Novice', trait: 'spirit', step: 3 },
      sheet(w, 'Novice', ({ attributes }) => attributes.spirit.faces),
      8,
    ];
  },
  'character.qualify'(w) {
    const build = { kind: 'ledger', race: 'humans', discipline: 'troubadour' };
    w.run('character.add', { characters: [{ name: 'Novice', role: 'hero', wildCard: true, build }] });
    return [{ id: 'Novice' }, sheet(w, 'Novice', ({ skills }) => skills.persuasion?.faces), 6];
  },
  'character.knowledge': (w) => [
    { ...pupil, knowledge: 'Bees', known: true },
    sheet(w, 'Pupil', ({ knowledges }) => knowledges.includes('Bees')),
    true,
  ],
  'character.opening': (w) => [
    { ...pupil, change: { circle: 6 } },
    sheet(w, 'Pupil', ({ circle }) => circle),
    7,
  ],
  'character.buy': (w) => [
    { ...pupil, advances: [healing] },
    sheet(w, 'Pupil', ({ skills }) => skills.healing?.faces),
    4,
  ],
  'character.refund'(w) {
    w.run('character.buy', { ...pupil, advances: [healing] });
    const places = [w.character('Pupil').build.purchases.length - 1];
    return [
      { ...pupil, places, advance: healing },
      sheet(w, 'Pupil', ({ skills }) => 'healing' in skills),
      false,
    ];
  },
  'character.award': (w) => [{ ...pupil, xp: 3 }, () => w.character('Pupil').build.xp, 23],
  'character.ghost'(w) {
    w.give('Pupil', 0);
    return [
      pupil,
      () => [w.character('Pupil').orichalcum, w.character('Pupil').build.training?.hours],
      [-1, 8],
    ];
  },
  'character.train': (w) => [pupil, sheet(w, 'Pupil', ({ rank }) => rank), 2],

  'possession.add': (w) => [{ id: 'Ada', gear: 'dagger', count: 2 }, pack(w), ['2 dagger']],
  'possession.edit': (w) => [{ ...carrying(w), change: { count: 5 } }, pack(w), ['9 arrows', '5 dagger']],
  'possession.wield': (w) => [carrying(w), pack(w), ['3 dagger', '9 arrows']],
  'possession.drop': (w) => [{ ...carrying(w), count: 1 }, pack(w), ['9 arrows', '2 dagger']],
  'possession.give': (w) => [
    { ...carrying(w), to: 'Mage' },
    () => [pack(w)(), pack(w, 'Mage')()],
    [['9 arrows'], ['3 dagger']],
  ],
  'possession.pay': (w) => [
    { id: 'Ada', to: 'Mage', coin: 'silver', count: 4 },
    () => ['Ada', 'Mage'].map((name) => w.character(name).silver),
    [-4, 4],
  ],
};
