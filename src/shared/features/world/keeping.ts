import type { z } from 'zod';
import { writeLink } from '@shared/document/prose/links';
import type { Loot } from '@shared/rules/combat/schema';
import { inBoth, type Language, type Text } from '@shared/text/text';
import type { Known } from '@shared/tools/generate/kit/world';
import type { TableResult } from '@shared/tools/generate/tables/drawn';
import type { TableId } from '@shared/tools/generate/tables/words';
import { writeLines } from '@shared/tools/generate/tables/writing';
import type { additionSchema } from './commands';

type Addition = z.input<typeof additionSchema>;
type Named = { id: string; name: string };

/** An id that `world.add` will replace. */
export const draftId = (kind: string, index: number): string => `${kind}-${`draft${index}`.padEnd(12, 'x')}`;

/** Turns the names of those things into links, wherever they stand as whole words. */
export function withNamesLinked(text: string, things: readonly Named[]): string {
  if (things.length === 0) return text;
  const names = things.map(({ name }) => name).sort((first, second) => second.length - first.length);
  const any = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
  return text.replace(new RegExp(`(?<![\\p{L}\\d])(?:${any})(?![\\p{L}\\d])`, 'gu'), (name) =>
    writeLink(things.find((thing) => thing.name === name)!.id, name),
  );
}

export function namesOf(known: readonly Known[]): Named[] {
  return known.map(({ id, en }) => ({ id, name: en }));
}

/** A draw as ordinary things: a note, and for a town its inn within it and its people, at home and tied. */
export function additionOf(
  table: TableId,
  outcome: TableResult,
  language: Language,
  involved: readonly Known[],
): Addition {
  const { inn, residents = [] } = outcome;
  const places = [outcome, ...(inn ? [inn] : [])].map((one, index) => ({
    one,
    id: draftId('note', index),
    name: one.title[language],
  }));
  const people = residents.map((resident, index) => ({
    ...resident,
    id: draftId('character', index),
    name: resident.npc.name,
  }));
  const linked = [...places.slice(1), ...people, ...namesOf(involved)];
  const link = (line: Text): Text => inBoth((one) => withNamesLinked(line[one], linked));
  const kind = table === 'town' || table === 'inn' ? 'place' : table === 'rumor' ? 'plot' : 'lore';
  return {
    notes: places.map(({ one, id, name }, index) => ({
      id,
      name,
      kind,
      body: withNamesLinked(writeLines(one.lines, language), linked),
      within: index > 0 ? places[0]!.id : null,
    })),
    characters: people.map(({ id, npc, tie, keepsInn }) => ({
      ...npc,
      persona: { ...npc.persona, motive: link(npc.persona.motive), secret: link(npc.persona.secret) },
      id,
      relations: { home: places[Number(keepsInn)]!.id, ties: [{ to: people[tie.to]!.id, as: tie.as }] },
    })),
  };
}

export function lootOf(
  { silver, items }: NonNullable<TableResult['loot']>,
  language: Language,
): Omit<Loot, 'treasures'> {
  return { silver, items: items.map((item) => ({ ...item, name: item.name[language] })) };
}
