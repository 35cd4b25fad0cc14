import type { LucideIcon } from '@lucide/svelte';
import type { Emblem } from '@shared/rules/content/emblems';
import type { Text } from '@shared/text/text';

/** Wording in both languages, or a user's own words. */
export type Words = Text | string;
export type Icon = LucideIcon;
export type Tone = 'neutral' | 'accent' | 'danger' | 'warning' | 'success' | 'info' | 'magic';

/** What a `Face` shows. */
export interface Likeness {
  picture?: string | null;
  emblem: Emblem;
}

export interface Option<Value = string> {
  value: Value;
  label: Words;
  /** A second line in a picker, a tooltip elsewhere. */
  hint?: Words;
  group?: Words;
  /** A key that does the same, shown in a picker. */
  key?: string;
  icon?: Icon;
  /** In a picker, it takes the place of the icon. */
  face?: Likeness;
  disabled?: boolean;
}

export interface MenuItem {
  label: Words;
  run: () => unknown;
  icon?: Icon;
  /** Shown beside the item, and bound for as long as the menu's button is on screen. */
  key?: string;
  danger?: boolean;
  disabled?: boolean;
}

/** One line of a number's breakdown. An `ignored` part lost to another that it does not stack with. */
export interface BreakdownLine {
  label: Words;
  value: number;
  ignored?: boolean;
}
