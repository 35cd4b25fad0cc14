import type { NewId } from '@shared/document/ids';
import { descriptorOf, detached } from '@shared/document/kinds/each-kind';
import { withNames } from '@shared/document/prose/links';
import { CALLS, readCall } from '@shared/document/prose/table-calls';
import { allThings, idsIn, refOf, withIds } from '@shared/document/references';
import { newCampaign, type Campaign, type Thing, type ThingKind } from '@shared/document/schema';
import { undrafted, thingsOf } from '@shared/document/things';
import { HOMEBREW_SECTIONS, type Homebrew } from '@shared/rules/content/homebrew';
import { unowned } from '@shared/rules/treasure/schema';
import type { Text } from '@shared/text/text';

// A pack is a small campaign, so it is validated and migrated like one.

type Entry = Homebrew[keyof Homebrew][number];

export type PackItem =
  | { kind: ThingKind; id: string; name: string; value: Thing }
  | { kind: 'homebrew'; section: keyof Homebrew; id: string; name: Text; value: Entry };

export function itemsOf(campaign: Campaign): PackItem[] {
  return [
    ...allThings(campaign).map(({ kind, id, thing }) => ({ kind, id, name: thing.name, value: thing })),
    ...HOMEBREW_SECTIONS.flatMap((section) =>
      campaign.homebrew[section].map((value) => ({
        kind: 'homebrew' as const,
        section,
        id: value.id,
        name: value.name,
        value,
      })),
    ),
  ];
}

function put(campaign: Campaign, item: PackItem): void {
  if (item.kind === 'homebrew') (campaign.homebrew[item.section] as Entry[]).push(item.value);
  else thingsOf(campaign, item.kind)[item.id] = item.value;
}

function travelling(item: PackItem): PackItem {
  return item.kind === 'homebrew' ? item : { ...item, value: detached(item.kind, item.value) };
}

/**
 * A treasure that travels with its bearer stays theirs, with what they know of it and their thread.
 * What the players have learnt of it comes only with a hero.
 */
function borne(item: PackItem, from: Campaign, travels: (id: string) => boolean): PackItem {
  const treasure = from.treasures[item.id];
  if (item.kind !== 'treasure' || !treasure?.bearer || !travels(treasure.bearer)) return item;
  const ties = Object.entries(treasure.ties)
    .filter(([id]) => travels(id))
    .map(([id, tie]) => [id, { ...tie, brokenAt: null }] as const);
  const isHeros = from.characters[treasure.bearer]?.role === 'hero';
  const { nameKnown, legendKnown, revealed } = isHeros ? treasure : unowned(treasure);
  const kept = { ...treasure, nameKnown, legendKnown, revealed };
  return { ...item, value: { ...kept, work: null, spent: {}, ties: Object.fromEntries(ties) } };
}

/** What an item needs in order to work. A link in its prose is a mention, not a need, unless it rolls on a table. */
function needsOf(item: PackItem): string[] {
  const { id, value } = item;
  const mentioned = (item.kind !== 'homebrew' && descriptorOf(item.kind).mentions?.(item.value)) || [];
  const tablesOf = (words: string): string[] =>
    words.match(CALLS)?.flatMap((call) => readCall(call)?.id ?? []) ?? [];
  const unlinked: unknown = JSON.parse(JSON.stringify(value), (_key, field: unknown) =>
    typeof field === 'string' ? [withNames(field), tablesOf(field)] : field,
  );
  return [...idsIn(unlinked as object)].filter(
    (other) => other !== id && !mentioned.includes(other) && (refOf(other) || other.startsWith('homebrew-')),
  );
}

/** For each id, the items that name it among their `keepers`, or their `homes`. */
function heldBy(items: readonly PackItem[], tie: 'keepers' | 'homes'): Map<unknown, string[]> {
  const held = new Map<unknown, string[]>();
  for (const item of items) {
    const holders =
      item.kind === 'homebrew'
        ? [tie === 'keepers' && 'discipline' in item.value && item.value.discipline]
        : (descriptorOf(item.kind)[tie]?.(item.value) ?? []);
    for (const holder of holders) if (holder) held.set(holder, [...(held.get(holder) ?? []), item.id]);
  }
  return held;
}

/** The chosen items and what lies within them, with all that these need or keep. */
export function withDependencies(campaign: Campaign, ids: readonly string[]): PackItem[] {
  const all = itemsOf(campaign);
  const items = new Map(all.map((item) => [item.id, item]));
  const [kept, housed] = [heldBy(all, 'keepers'), heldBy(all, 'homes')];
  const wanted = new Set(ids);
  // First, or one resident would bring a home, and that home the whole country.
  for (const id of wanted) for (const part of housed.get(id) ?? []) wanted.add(part);
  const packed: PackItem[] = [];
  for (const id of wanted) {
    const item = items.get(id);
    if (!item) continue;
    packed.push(travelling(item));
    for (const other of [...needsOf(packed.at(-1)!), ...(kept.get(id) ?? [])]) wanted.add(other);
  }
  return packed.map((item) => borne(item, campaign, (id) => wanted.has(id) && items.has(id)));
}

export function makePack(campaign: Campaign, ids: readonly string[]): Campaign {
  const pack = newCampaign({ id: campaign.id, name: campaign.name, game: campaign.game, seed: 0 });
  for (const item of withDependencies(campaign, ids)) put(pack, item);
  return pack;
}

/** `present` is skipped. `copy` differs from what the campaign has under that id, so it arrives beside it. */
export type Fate = 'new' | 'present' | 'copy';

export interface Arrival {
  item: PackItem;
  fate: Fate;
  /** What it needs that neither the pack nor the campaign has. */
  lacks: (ThingKind | 'homebrew')[];
}

function sorted(_key: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** The hour at which a treasure was taken up is that of another clock. */
const contentOf = ({ value }: PackItem): string => JSON.stringify({ ...value, heldSince: 0 }, sorted);

export function arrivalsOf(campaign: Campaign, pack: Campaign): Arrival[] {
  const held = new Map(itemsOf(campaign).map((item) => [item.id, item]));
  const binned = new Set([
    ...Object.keys(campaign.bin),
    ...Object.values(campaign.homebrewBin)
      .flat()
      .map(({ id }) => id),
  ]);
  const items = itemsOf(pack).map(travelling);
  const arriving = new Set(items.map(({ id }) => id));
  const arrivals = items.map((item): Arrival => {
    const twin = held.get(item.id);
    const same = twin && contentOf(travelling(twin)) === contentOf(item);
    const missing = needsOf(item).filter((id) => !arriving.has(id) && !held.has(id));
    return {
      item,
      fate: same ? 'present' : twin || binned.has(item.id) ? 'copy' : 'new',
      lacks: [...new Set(missing.map((id) => refOf(id)?.kind ?? ('homebrew' as const)))],
    };
  });
  const added = new Set(arrivals.flatMap(({ item, fate }) => (fate === 'present' ? [] : [item.id])));
  return arrivals.map((arrival) => {
    const item = borne(arrival.item, pack, (id) => added.has(id));
    if (item === arrival.item) return arrival;
    return { ...arrival, item, fate: arrival.fate === 'present' ? 'copy' : arrival.fate };
  });
}

/** Adds a pack to a campaign and overwrites nothing. Gives what was added. */
export function mergePack(campaign: Campaign, pack: Campaign, newId: NewId): PackItem[] {
  const arrivals = arrivalsOf(undrafted(campaign), pack).filter(({ fate }) => fate !== 'present');
  const renamed = new Map(
    arrivals.flatMap(({ item, fate }) => (fate === 'copy' ? [[item.id, newId(item.kind)] as const] : [])),
  );
  return arrivals.map(({ item }) => {
    const id = renamed.get(item.id) ?? item.id;
    const added = { ...item, id, value: { ...withIds(item.value, renamed), id } } as PackItem;
    put(campaign, added);
    if (campaign.treasures[id]?.bearer) campaign.treasures[id].heldSince = campaign.clock.minutes;
    return added;
  });
}
