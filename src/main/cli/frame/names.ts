/** In the order of the help. Each is the default export of the file of its name, one folder up. */
export const SUBCOMMAND_NAMES = [
  'npc',
  'spirit',
  'treasure',
  'horror',
  'kaer',
  'draw',
  'adventure',
  'rules',
  'roll',
  'odds',
  'import',
  'notes',
  'forecast',
  'map',
  'demo',
  'check',
];

/** The common flags that take a value. They may come before the subcommand. */
export const takesValue = (flag: string | undefined): boolean => flag === '--lang' || flag === '--seed';
