import { z } from 'zod';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Text } from '@shared/text/text';
import type { Blanks, FieldTree, TextTree } from './fields';

export const gameSchema = z.enum(['savage_of_legend', 'roll_for_shoes']);
export type Game = z.infer<typeof gameSchema>;

/**
 * All that the app must know of a kind of thing. Every thing has a name, which is searched, and tags, which are
 * searched and secret. Each other field of free text belongs in `prose`, `unsearched` or `secret`.
 */
export interface Descriptor<Thing, Screen extends string = string> {
  games: Game[];
  /** As a label, then after a figure. */
  words: { name: Text; one: Text; many: Text };
  /** The screens that list it, with their names. */
  screens: Record<Screen, Text>;
  /** The texts that search looks through. */
  prose: TextTree<Thing>;
  /** Codes, choices, and copies of what is found elsewhere. */
  unsearched: FieldTree<Thing>;
  /** What the players never get, with what they get in its place. */
  secret: Blanks<Thing>;
  /** Takes out what is secret only at times. `readers` are the characters whose knowledge counts. */
  withhold?(thing: Thing, readers: readonly string[]): Thing;
  /** A copy, or what a pack holds, without what ties it to this table. */
  detach?(thing: Thing): Thing;
  /** The things that it names and can do without, which a pack does not bring along. */
  mentions?(thing: Thing): (string | null)[];
  /** The things that it goes with, into any pack that holds them. */
  keepers?(thing: Thing): (string | null | undefined)[];
  /** The things that it is part of, into a pack that is made of them. */
  homes?(thing: Thing): (string | null)[];
  /** What it is called in a list, if that is more than its name. */
  title?(thing: Thing): Text;
  /** A few words that say what it is. */
  brief?(thing: Thing, rulebook: Rulebook): Text;
  /** The Markdown whose opening is shown when a link to it is pointed at. */
  gist?(thing: Thing): string;
  /** Where it opens, if not always on its first screen. */
  screenOf?(thing: Thing): NoInfer<Screen>;
}

export function describeKind<
  Schema extends z.ZodType<{ id: string; name: string; tags: string[] }>,
  Screen extends string,
>(
  schema: Schema,
  descriptor: Descriptor<NoInfer<z.output<Schema>>, Screen>,
): Descriptor<z.output<Schema>, Screen> & { schema: Schema } {
  return { schema, ...descriptor };
}
