import type { Persona } from '@shared/rules/character/schema';
import { chance } from '@shared/rules/dice/draw';
import { joined } from '@shared/text/text';
import type { Draw } from '../kit/draw';
import type { KnownWorld } from '../kit/world';
import { STORIES } from './book';
import type { Identity } from './identity';
import { BODIES } from './tables/bodies';

type Lines = Pick<Persona, 'look' | 'manner' | 'voice' | 'motive' | 'secret'>;

const HAIRLESS = ['obsidmens', 'tskrangs'];
const SLOTS = { people: ['{person}'], places: ['{place}', '{where}'], factions: ['{faction}'] };

/** Each race has its own table, so a locked look gives way when the race is changed. */
export function bodySlot(race: string): string {
  return Object.hasOwn(BODIES, race) ? race : 'anybody';
}

function slotsOf(world: KnownWorld): string[] {
  return (['people', 'places', 'factions'] as const).flatMap((kind) =>
    world[kind].length > 0 ? SLOTS[kind] : [],
  );
}

/** Either the motive or the secret is one that has room for the campaign's own, while such a one is unused. */
function involveTheCampaign(draw: Draw): void {
  const slots = slotsOf(draw.seen.world);
  if (slots.length === 0) return;
  const line = chance(draw.dice('involved'), 0.5) ? 'motive' : 'secret';
  const common = STORIES[line].rows.filter(({ needs, bars }) => needs.length + bars.length === 0);
  const rows = draw.seen.rarest(common).filter(({ text }) => slots.some((slot) => text.fr.includes(slot)));
  if (rows.length > 0) draw.row(line, { rows, repeats: false });
}

export function drawLines(draw: Draw, { race, discipline, occupation, passion }: Identity): Lines {
  draw.tag(
    race.id,
    discipline ? 'adept' : 'folk',
    ...[discipline?.id, occupation, passion].flatMap((tag) => tag ?? []),
  );
  if (HAIRLESS.includes(race.id)) draw.tag('hairless');
  involveTheCampaign(draw);
  return {
    look: joined([draw.text(bodySlot(race.id)), draw.text('detail')], ' '),
    manner: draw.text('manner'),
    voice: joined([draw.text('timbre'), draw.text('saying')], ' '),
    motive: draw.text('motive'),
    secret: draw.text('secret'),
  };
}
