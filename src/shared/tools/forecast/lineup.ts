import type { Sheet } from '@shared/rules/character/sheet';
import type { Condition } from '@shared/rules/combat/condition';
import type { Fighter } from '@shared/rules/combat/context';
import type { Fight, Environment } from '@shared/rules/combat/schema';
import type { Settings } from '@shared/rules/content/settings';
import type { Spell } from '@shared/rules/content/spell';
import type { Region } from '@shared/rules/content/spell-state';
import type { Magic } from '@shared/rules/magic/schema';

export interface Entrant extends Pick<Fighter, 'id' | 'name' | 'hero' | 'bond'> {
  base: Sheet;
  condition: Condition;
  magic: Magic;
}

/** What a spell may conjure. `block` is its stat block, as JSON. */
export interface Conjurable {
  name: string;
  block: string;
  sheet: Sheet;
}

/** A fight ready to be played many times. Plain data, so that it can be sent to a worker. */
export interface Lineup {
  settings: Settings;
  environment: Environment;
  /** The spells that the entrants know, and where they cast them. */
  spells: Spell[];
  region: Region;
  creatures: Conjurable[];
  gmBennies: number;
  serial: number;
  now: number;
  /** At round 0 when it has not started. */
  fight: Fight;
  entrants: Entrant[];
}
