import { writeLink } from '@shared/document/prose/links';
import { rosterToken } from '@shared/features/maps/tokens';
import { bandOf } from '@shared/features/situations/foes';
import { designFrom } from '@shared/rules/content/treasure';
import { DAY, HOUR } from '@shared/rules/content/units';
import type { CommandInput } from '@shared/runtime/registry';
import type { Language, Text } from '@shared/text/text';
import { TERMS } from '@shared/tools/reference/rules';
import { belfryMap, STATIONS } from './belfry';
import { supportingCast } from './cast';
import { CLAPPER } from './clapper';
import { FORK } from './fork';
import { heroes } from './heroes';
import { CREW, LOOT, MAP, NAMES, PROSE, REMINDER, SCENES, TAGS, type DemoName } from './words';
import type { Workshop } from './workshop';

type NotePart = DemoName & keyof typeof PROSE;
type Recruit = NonNullable<CommandInput<'encounter.add'>['recruits']>[number];

/** The files of the demo's pictures, for whoever copies them beside the campaign. */
export type DemoPictures = Record<'map' | 'horror' | 'treasure', string>;

const NOTES: [NotePart, Pick<CommandInput<'note.create'>, 'kind' | 'region'> & { within?: DemoName }][] = [
  ['village', { kind: 'place', region: 'open' }],
  ['landing', { kind: 'place', within: 'village' }],
  ['kaer', { kind: 'place', region: 'tainted' }],
  ['cistern', { kind: 'place', within: 'kaer', region: 'safe' }],
  ['belfry', { kind: 'place', within: 'kaer', region: 'corrupt' }],
  ['guild', { kind: 'faction' }],
  ['names', { kind: 'plot' }],
  ['drought', { kind: 'plot' }],
  ['rhyme', { kind: 'lore' }],
];

/** Five heroes, and an evening's adventure for them. */
export function writeAdventure(workshop: Workshop, language: Language, pictures?: DemoPictures): void {
  const { run, newId } = workshop;
  const ids = {} as Record<DemoName, string>;
  const name = (part: DemoName): string => NAMES[part][language];
  const prose = (words: Text): string =>
    words[language]
      .replace(/\{(\w+)\}/g, (_key, part: DemoName) => writeLink(ids[part], name(part)))
      .replace(/\{terms\/(\w+)\}/g, (_key, term: string) =>
        writeLink(`terms/${term}`, TERMS.find(({ id }) => id === term)!.name[language]),
      );

  run('campaign.rename', { name: name('campaign') });
  run('clock.date', { year: 1506, month: 8, day: 13 });
  run('clock.advance', { minutes: 11 * HOUR });
  run('clock.remind', { text: REMINDER[language], minutes: DAY - 19 * HOUR });
  const smith = run('character.add', { characters: heroes(language, newId) }).at(-1)!;

  // Everything is made before any text is written, since the texts link to each other.
  for (const [part, { within, ...note }] of NOTES)
    ids[part] = run('note.create', { ...note, name: name(part), within: within ? ids[within] : null });
  const cast = Object.entries(supportingCast(language)).map(
    ([part, profile]) => [part as NotePart, profile] as const,
  );
  for (const [part, profile] of cast)
    ids[part] = run('character.add', { characters: [{ ...profile, name: name(part) }] })[0]!;
  const design = designFrom(CLAPPER, language);
  design.ranks[0]!.source = ids.rhyme;
  design.ranks[1]!.source = ids.spirit;
  design.ranks[2]!.source = ids.cistern;
  ids.treasure = run('treasure.create', { design });
  ids.fork = run('treasure.create', { design: designFrom(FORK, language), bearer: smith });
  run('treasure.discover', { id: ids.fork, key: 1, characters: [smith], finding: 'answers' });
  run('treasure.weave', { id: ids.fork, character: smith, rank: 1 });
  run('table.resetPools', {});

  for (const [part] of NOTES) run('note.edit', { id: ids[part], change: { body: prose(PROSE[part]) } });
  for (const [part] of cast) run('character.edit', { id: ids[part], change: { notes: prose(PROSE[part]) } });

  for (const [tag, places] of [
    [TAGS.shore, ['village', 'landing', 'guild']],
    [TAGS.kaer, ['kaer', 'cistern', 'belfry']],
  ] as const)
    for (const place of places) run('thing.tag', { kind: 'note', id: ids[place], tags: [tag[language]] });
  if (pictures) {
    const body = `${prose(PROSE.village)}\n\n![${MAP[language]}](${pictures.map})`;
    run('note.edit', { id: ids.village, change: { body } });
    run('note.edit', { id: ids.kaer, change: { picture: pictures.map } });
    run('character.edit', { id: ids.horror, change: { picture: pictures.horror } });
    run('treasure.edit', { id: ids.treasure, change: { picture: pictures.treasure } });
  }

  function encounter(part: keyof typeof LOOT, place: DemoName, silver: number, recruits: Recruit[]): string {
    const id = run('encounter.add', { name: name(part), recruits });
    const items = [{ gear: null, name: LOOT[part][language], count: 1 }];
    run('encounter.environment', { encounter: id, change: { place: ids[place] } });
    run('encounter.edit', { encounter: id, notes: prose(PROSE[part]), loot: { silver, items } });
    ids[part] = id;
    return id;
  }

  const session = run('session.create', { name: name('session') });
  run('session.edit', { id: session, change: { notes: prose(PROSE.session) } });
  const scenes = {
    landing: {
      npcs: [ids.ferrywoman, ids.agent],
      encounter: encounter('ambush', 'landing', 40, [{ character: ids.drowned, count: 6 }]),
    },
    cistern: { npcs: [ids.spirit], treasures: [ids.treasure] },
    belfry: {
      npcs: [ids.horror],
      encounter: encounter('showdown', 'belfry', 300, [
        { character: ids.horror },
        { character: ids.drowned, count: 4 },
        { character: ids.drowned, count: 6, arrives: 3 },
      ]),
    },
  };
  for (const place of ['landing', 'cistern', 'belfry'] as const) {
    const { name, notes } = SCENES[place];
    run('scene.add', {
      session,
      name: name[language],
      notes: prose(notes),
      kind: place === 'cistern' ? 'talk' : 'fight',
      place: ids[place],
      ...scenes[place],
    });
  }

  const map = run('map.create', {
    holder: { kind: 'encounter', id: ids.showdown },
    map: belfryMap(prose, ids, newId),
  });
  run('map.attach', { holder: { kind: 'note', id: ids.belfry }, map });
  const board = { map, encounter: ids.showdown };
  for (const [line, entry] of workshop.campaign.encounters[ids.showdown]!.roster.entries())
    for (const [index, at] of STATIONS.foes[line]!.entries())
      run('token.place', { ...board, tokens: [rosterToken(entry, index)], at });
  run('token.place', { ...board, tokens: [smith], at: STATIONS.smith });
  run('token.place', { ...board, at: STATIONS.heroes });

  const chase = run('scene.add', {
    session,
    name: SCENES.chase.name[language],
    notes: prose(SCENES.chase.notes),
    place: ids.village,
    npcs: [ids.agent],
  });
  run('scene.prepareSituation', {
    session,
    id: chase,
    language,
    situation: { kind: 'chase', mode: 'river', ships: { heroes: 'reed_dart', foes: 'grain_barge' } },
    recruits: [{ character: ids.agent }, ...bandOf('river_pirate', 3, language, CREW)],
  });
}
