import { ofName } from '@shared/text/common';
import { text, type Text } from '@shared/text/text';

export const PASSIONS = [
  'astendar',
  'chorrolis',
  'floranuus',
  'garlen',
  'jaspree',
  'lochost',
  'mynbruje',
  'thystonius',
  'upandal',
  'dis',
  'raggok',
  'vestrial',
] as const;
export type Passion = (typeof PASSIONS)[number];

/** Those whom the Scourge drove mad. */
export const MAD_PASSIONS: readonly Passion[] = ['dis', 'raggok', 'vestrial'];

export const passionIdeals: Record<Passion, Text> = {
  astendar: text('amour et arts', 'love and art'),
  chorrolis: text('richesse et commerce', 'wealth and trade'),
  floranuus: text('fête et victoire', 'revelry and victory'),
  garlen: text('foyer et guérison', 'hearth and healing'),
  jaspree: text('terres et vie sauvage', 'land and wild things'),
  lochost: text('liberté et révolte', 'freedom and revolt'),
  mynbruje: text('justice et vérité', 'justice and truth'),
  thystonius: text('lutte et bravoure', 'struggle and valor'),
  upandal: text('construction et ouvrage', 'building and craft'),
  dis: text('servitude et labeur vain', 'bondage and pointless toil'),
  raggok: text('vengeance et rancœur', 'revenge and bitterness'),
  vestrial: text('tromperie', 'deceit'),
};

export function passionName(passion: Passion): string {
  return passion[0]!.toUpperCase() + passion.slice(1);
}

/** "Questrice d’Astendar". */
export function servantOf(title: Text, passion: Passion): Text {
  const name = passionName(passion);
  return text(`${title.fr} ${ofName(name)}`, `${title.en} of ${name}`);
}
