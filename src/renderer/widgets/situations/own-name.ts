import type { Campaign } from '@shared/document/schema';
import { situationNames } from '@shared/rules/situations/words';
import { t } from '@renderer/ui/language.svelte';

/** An encounter's name, unless it only repeats the heading of its situation, as an improvised one's does. */
export function ownName(encounter: Campaign['encounters'][string] | undefined): string {
  if (!encounter) return '';
  const { name, situation } = encounter;
  return situation && name === t(situationNames[situation.kind]) ? '' : name;
}
