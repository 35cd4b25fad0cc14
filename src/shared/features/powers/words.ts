import { ofName } from '@shared/text/common';
import { text, type Text } from '@shared/text/text';

export const featSteps = {
  use: (name: string): Text => text(`Pouvoir ${ofName(name)}`, `${name}’s power`),
  uses: text('Utilisations d’un pouvoir', 'Uses of a power'),
  near: text('Qui est à portée', 'Who is in range'),
  reveal: text('Révéler une malédiction', 'Reveal a curse'),
  lift: text('Lever une malédiction', 'Lift a curse'),
};
