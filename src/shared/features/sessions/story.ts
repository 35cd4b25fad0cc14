import { characterEvents } from '@shared/features/characters/events';
import { clockEvents } from '@shared/features/clock/events';
import { shoesEvents } from '@shared/features/shoes/events';
import { treasureEvents } from '@shared/features/treasures/events';
import { combatEvents } from '@shared/rules/combat/events';
import type { EventDeclaration } from '@shared/rules/content/log-event';
import { magicEvents } from '@shared/rules/magic/events';
import type { Text } from '@shared/text/text';

/** What the recap must know of an event that belongs to the story, rather than to its dice. */
export interface StoryEvent {
  /** Who does or receives something. */
  people: string[];
  /** What else it names: a teacher, gear, a spell, a skill. */
  about?: Text | string | null;
  /** The name that the event holds as `item`. */
  treasure?: string;
  /** The name that the event holds as `what`. */
  spirit?: Text | string;
  /** Worth telling only of somebody who has a name of their own. */
  fate?: boolean;
  /** The players may not know of it. */
  secret?: boolean;
}

type BeatReader = (event: { type: string }) => StoryEvent | null;

function beat<Fields>(
  declaration: EventDeclaration<Fields>,
  tell: (fields: Fields) => StoryEvent | null,
): BeatReader {
  return (event) => {
    const fields = declaration.read(event);
    return fields && tell(fields);
  };
}

function ofTreasure({ item, who }: { item: string; who: string | string[] }): StoryEvent {
  return { people: [who].flat(), treasure: item };
}

const BEATS = [
  beat(characterEvents.trained, ({ name, teacher }) => ({ people: [name], about: teacher })),
  beat(characterEvents.ghost, ({ name }) => ({ people: [name] })),
  beat(treasureEvents.given, ({ item, to }) => ofTreasure({ item, who: to ?? [] })),
  beat(treasureEvents.discovered, ofTreasure),
  beat(treasureEvents.woven, ofTreasure),
  beat(treasureEvents.enchanted, ofTreasure),
  beat(shoesEvents.learnt, ({ name, skill }) => ({ people: [name], about: skill.name })),
  beat(clockEvents.reminded, () => ({ people: [], secret: true })),
  beat(combatEvents.news, ({ news, name, what }) => {
    const told = { people: [name], about: what };
    if (news === 'dead' || news === 'injury_permanent') return { ...told, fate: true };
    return news === 'looted' ? told : null;
  }),
  beat(magicEvents.news, ({ news, name, what }) => {
    const told = { people: [name], about: what };
    if (news === 'marked' || news === 'mark_isolated' || news === 'unmarked')
      return { ...told, secret: true };
    if (news === 'summoned' || news === 'uncontrolled') return { ...told, spirit: what };
    return news === 'learnt' || news === 'pattern_destroyed' ? told : null;
  }),
];

export function beatOf(event: { type: string }): StoryEvent | null {
  return BEATS.reduce<StoryEvent | null>((found, read) => found ?? read(event), null);
}
