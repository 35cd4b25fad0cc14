import type { Scene, Session } from '@shared/document/journal-schema';
import { regionOfPlace } from '@shared/document/places';
import { heroesOf } from '@shared/document/play/muster';
import { sheetOf } from '@shared/document/play/sheets';
import { rulebookOf } from '@shared/document/rulebook';
import { characterSchema, type Character } from '@shared/document/schema';
import { kindNames, sessionTitle } from '@shared/document/words';
import { identityLabel } from '@shared/rules/character/labels';
import { traitDie } from '@shared/rules/character/sheet';
import type { Encounter, RosterEntry } from '@shared/rules/combat/schema';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { writeDie } from '@shared/rules/dice/die';
import { regionNames } from '@shared/rules/magic/words';
import { situationLines, type PlanLine } from '@shared/rules/situations/describe';
import type { Situation } from '@shared/rules/situations/schema';
import { SITUATION_TERMS } from '@shared/tools/reference/glossary/situations';
import { pagesOf } from '@shared/tools/reference/situation-rulings';
import { joined, type Text } from '@shared/text/text';
import { proseFor, type Audience } from '@shared/views/players/prose';
import { shoesSheet } from '@shared/views/players/shoes';
import { gmCard } from '@shared/views/players/treasure-card';
import { mapPage } from './map';
import type { PageBlock } from './printout';
import { linesFor, printedSheet, toughnessOf, wordsFor } from './sheet';
import { printWords } from './words';

function heading(
  reading: Audience,
  level: 1 | 2 | 3,
  text: Text | string,
  aside: Text | string = '',
): PageBlock {
  return { type: 'heading', level, text: wordsFor(reading, text), aside: wordsFor(reading, aside) };
}

function prose(reading: Audience, source: string): PageBlock[] {
  return source.trim() ? [{ type: 'prose', html: proseFor(reading, source) }] : [];
}

function partyTable({ campaign, language }: Audience): PageBlock[] {
  const heads = [
    printWords.heroes,
    sheetTerms.discipline,
    sheetTerms.pace,
    sheetTerms.parry,
    sheetTerms.toughness,
    traitNames.notice,
  ];
  const rows = heroesOf(campaign).map((id) => {
    const [hero, sheet] = [campaign.characters[id]!, sheetOf(campaign, id)];
    const identity = identityLabel(hero, rulebookOf(campaign))[language];
    return [
      hero.name,
      identity,
      `${sheet.pace}`,
      `${sheet.parry}`,
      toughnessOf(sheet),
      writeDie(traitDie(sheet, 'notice')),
    ];
  });
  return rows.length > 0 ? [{ type: 'table', heads: heads.map((head) => head[language]), rows }] : [];
}

function castOf({ campaign }: Audience, { character, profile }: RosterEntry): Character | undefined {
  return profile ? characterSchema.parse(profile) : campaign.characters[character ?? ''];
}

/** Everyone in an encounter but the heroes, once each. */
function fightersOf(reading: Audience, { roster }: Encounter): Character[] {
  const cast = roster.flatMap((entry) => castOf(reading, entry) ?? []).filter(({ role }) => role !== 'hero');
  return [...new Map(cast.map((who) => [who.id, who])).values()];
}

/** Its figures, and the rules to run it from paper. */
function situationBlocks(reading: Audience, plan: Situation | undefined): PageBlock[] {
  if (!plan) return [];
  const rules = SITUATION_TERMS.filter(({ id }) => pagesOf(plan).includes(`terms/${id}`)).flatMap(
    ({ summary, lines }): PlanLine[] => [
      [kindNames.rule, summary],
      ...lines.map(({ label, value }): PlanLine => [label, value]),
    ],
  );
  return [situationLines(plan), rules].map((lines) => ({ type: 'lines', lines: linesFor(reading, lines) }));
}

function encounterBlocks(reading: Audience, { id, notes, roster, loot }: Encounter): PageBlock[] {
  const { gear } = rulebookOf(reading.campaign);
  const sides = (['foes', 'heroes', 'others'] as const).map((side): [Text, Text] => [
    printWords.sides[side],
    joined(
      roster.flatMap((entry) => {
        const who = entry.side === side && castOf(reading, entry);
        return who && who.role !== 'hero' ? [printWords.rosterLine(who.name, entry)] : [];
      }),
    ),
  ]);
  const spoils = joined([
    ...(loot.silver > 0 ? [printWords.silver(loot.silver)] : []),
    ...loot.items.map((item) =>
      joined(
        [item.name || (gear.get(item.gear ?? '')?.name ?? '?'), item.count > 1 ? ` ×${item.count}` : ''],
        '',
      ),
    ),
    ...loot.treasures.flatMap((id) => reading.campaign.treasures[id]?.name ?? []),
  ]);
  return [
    ...prose(reading, notes),
    ...situationBlocks(reading, reading.campaign.encounters[id]?.situation),
    {
      type: 'lines',
      lines: linesFor(reading, [...sides, [printWords.loot, spoils]]).filter(({ text }) => text),
    },
  ];
}

/** `printed` holds what earlier scenes showed, and with which scene, so that nothing is printed twice. */
function sceneBlocks(
  reading: Audience,
  scene: Scene,
  number: number,
  printed: Map<string, number>,
): PageBlock[] {
  const { campaign } = reading;
  const earlier: [string, Text][] = [];
  const fresh = <Thing extends { id: string; name: string }>(things: (Thing | undefined)[]): Thing[] =>
    things.flatMap((thing) => {
      if (!thing) return [];
      const where = printed.get(thing.id);
      if (where === undefined) printed.set(thing.id, number);
      else if (where < number && !earlier.some(([name]) => name === thing.name))
        earlier.push([thing.name, printWords.seeScene(where)]);
      return where === undefined ? [thing] : [];
    });

  const encounter = campaign.encounters[scene.encounter ?? ''];
  const places = fresh([campaign.notes[scene.place ?? encounter?.environment.place ?? '']]);
  const cast = fresh([
    ...scene.npcs.map((id) => campaign.characters[id]),
    ...(encounter ? fightersOf(reading, encounter) : []),
  ]);
  const actors = fresh(scene.npcs.map((id) => campaign.actors[id]));
  const treasures = fresh(
    [...scene.treasures, ...(encounter?.loot.treasures ?? [])].map((id) => campaign.treasures[id]),
  );
  const maps = fresh([encounter, ...places].map((holder) => campaign.maps[holder?.map ?? '']));
  return [
    heading(reading, 2, `${number}. ${scene.name}`),
    ...prose(reading, scene.notes),
    ...places.flatMap(({ id, name, body }) => {
      const region = regionOfPlace(campaign, id);
      return [
        heading(reading, 3, name, printWords.place(region && regionNames[region])),
        ...prose(reading, body),
      ];
    }),
    ...(encounter
      ? [heading(reading, 3, encounter.name, kindNames.encounter), ...encounterBlocks(reading, encounter)]
      : []),
    { type: 'lines', lines: linesFor(reading, earlier) },
    { type: 'npcs', cards: cast.map((who) => printedSheet(reading, who)) },
    { type: 'shoes', sheets: actors.map(shoesSheet) },
    { type: 'treasures', cards: treasures.map((treasure) => gmCard(treasure, rulebookOf(campaign))) },
    ...maps.flatMap(({ id }) => mapPage(reading, id, encounter?.map === id ? encounter.id : null)),
  ];
}

export function encounterSheet(reading: Audience, encounter: Encounter): PageBlock[] {
  const { campaign } = reading;
  const treasures = encounter.loot.treasures.flatMap((id) => campaign.treasures[id] ?? []);
  return [
    heading(reading, 1, encounter.name, campaign.notes[encounter.environment.place ?? '']?.name),
    ...encounterBlocks(reading, encounter),
    ...partyTable(reading),
    { type: 'npcs', cards: fightersOf(reading, encounter).map((who) => printedSheet(reading, who)) },
    { type: 'treasures', cards: treasures.map((treasure) => gmCard(treasure, rulebookOf(campaign))) },
    ...mapPage(reading, encounter.map, encounter.id),
  ];
}

/** A game session as the GM runs it, secrets and all. */
export function booklet(reading: Audience, session: Session): PageBlock[] {
  const printed = new Map<string, number>();
  return [
    heading(reading, 1, sessionTitle(session)),
    ...prose(reading, session.notes),
    ...partyTable(reading),
    ...session.scenes.flatMap((scene, index) => sceneBlocks(reading, scene, index + 1, printed)),
    ...(session.recap.trim()
      ? [heading(reading, 2, printWords.recap), ...prose(reading, session.recap)]
      : []),
  ];
}
