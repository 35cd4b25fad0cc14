import type { Campaign } from '@shared/document/schema';
import { findThing } from '@shared/document/things';
import type { Text } from '@shared/text/text';
import { characterSteps } from '../words';

export function characterName(campaign: Campaign, id: string): string {
  return findThing(campaign, { kind: 'character', id })?.name ?? '';
}

export function editLabel({ id }: { id: string }, campaign: Campaign): Text {
  return characterSteps.edit(characterName(campaign, id));
}
