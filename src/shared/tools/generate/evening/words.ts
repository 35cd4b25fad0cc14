import { text } from '@shared/text/text';

export const LENGTHS = ['short', 'usual', 'long'] as const;
export type Length = (typeof LENGTHS)[number];

export const GENRES = ['mystery', 'horror', 'expedition', 'intrigue'] as const;
export type Genre = (typeof GENRES)[number];

/** Who asks for help, who is behind it all, and who knows. */
export const ROLES = ['villain', 'patron', 'witness'] as const;
export type Role = (typeof ROLES)[number];

export const eveningLengthNames = {
  short: text('4 scènes', '4 scenes'),
  usual: text('5 scènes', '5 scenes'),
  long: text('6 scènes', '6 scenes'),
};

export const genreNames = {
  mystery: text('Enquête', 'Mystery'),
  horror: text('Horreur', 'Horror'),
  expedition: text('Expédition', 'Expedition'),
  intrigue: text('Intrigue', 'Intrigue'),
};

export const castRoleNames = {
  villain: text('Adversaire', 'Villain'),
  patron: text('Commanditaire', 'Patron'),
  witness: text('Témoin', 'Witness'),
};
