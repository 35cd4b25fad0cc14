import { tokensOn } from '@shared/features/maps/tokens';
import type { Point } from '@shared/rules/combat/squares';
import { refuse } from '@shared/text/refusal';
import { planOf, type Plan } from '@shared/views/players/map/plan';
import { seenPlan } from '@shared/views/players/map/seen-plan';
import { planFrom } from '@shared/views/players/map/shifted';
import { isPlaced, lookOf, type TokenLook } from '@shared/views/players/map/tokens';
import { proseFor, type Audience } from '@shared/views/players/prose';
import { compareNames, text } from '@shared/text/text';

export interface PrintedMap {
  name: string;
  /** As HTML. */
  story: string;
  plan: Plan;
  tokens: TokenLook[];
  /** `opens` is the name of its note or its encounter. */
  pins: { at: Point; label: string; opens: string; html: string }[];
}

const nothingRevealed = text(
  'Rien de ce plan n’est encore révélé aux joueurs. Révélez-en une partie, ou levez son brouillard.',
  'Nothing of this map is revealed to the players yet. Reveal some of it, or lift its fog.',
);

/** A page for a map, if there is one. With an encounter, the GM's shows where everybody stands. */
export function mapPage(
  reading: Audience,
  id: string | null | undefined,
  encounter: string | null = null,
): { type: 'map'; map: PrintedMap }[] {
  const { campaign } = reading;
  const map = campaign.maps[id ?? ''];
  if (!map) return [];
  if (reading.audience === 'players') {
    const seen = seenPlan(map) ?? refuse('nothing_revealed', nothingRevealed);
    const plan = planFrom(seen.box, seen);
    return [{ type: 'map', map: { name: map.name, story: '', plan, tokens: [], pins: [] } }];
  }
  const pins = map.pins
    .map(({ at, label, opens, room, text: words }) => {
      const note = campaign.notes[opens ?? ''];
      const name = (note ?? campaign.encounters[opens ?? ''])?.name ?? '';
      // A kaer's room bears its number in its name, and its note opens on how it looks.
      const [, look = ''] = (room && /^> (.*)/.exec(note?.body ?? '')) ?? [];
      return {
        at,
        label,
        opens: name.startsWith(`${label}. `) ? name.slice(label.length + 2) : name,
        html: proseFor(reading, look ? `${look} ${words}` : words),
      };
    })
    .sort((one, other) => compareNames(one.label, other.label));
  const standing = encounter === null ? [] : tokensOn(campaign, { map: map.id, encounter }).filter(isPlaced);
  const tokens = standing.map((token) => lookOf(token, null));
  return [
    {
      type: 'map',
      map: { name: map.name, story: proseFor(reading, map.story), plan: planOf(map), tokens, pins },
    },
  ];
}
