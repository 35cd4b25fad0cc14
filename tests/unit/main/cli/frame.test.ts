import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../../support/cli';
import { tempFolder } from '../../support/folder';
import { writtenCampaign } from '../../support/written';

function fileOf(campaign) {
  const file = join(tempFolder(), 'C.json');
  writeFileSync(file, JSON.stringify(campaign));
  return file;
}

test('with no subcommand it opens the app, on a file if one is named', async () => {
  const file = fileOf(writtenCampaign());
  expect([(await cli()).opened, (await cli(file)).opened]).toEqual([[undefined], [file]]);
});

test.each([
  [['chek'], '“chek” is not a subcommand. Did you mean check?', 'Vouliez-vous dire check'],
  [['tresure', '--rank', '2'], 'Did you mean treasure?', 'Vouliez-vous dire treasure'],
  [
    ['--json', '--seed', '1', 'forcast', '--runs', '9'],
    'Did you mean forecast?',
    'Vouliez-vous dire forecast',
  ],
  [['gone.json'], '“gone.json” is neither a command nor a file', 'ni une commande ni un fichier'],
  [['check'], '<file> is missing', 'Il manque <file>'],
  [['check', 'a', 'b'], 'Too many arguments', 'Trop d’arguments'],
  [['check', 'a', '--loud'], 'Unknown option: --loud', 'Option inconnue'],
  [
    ['check', 'a', '--seed', '1.5'],
    '--seed does not accept “1.5”: it must be a whole number',
    'un nombre entier',
  ],
  [['check', 'nowhere.json'], '“nowhere.json” cannot be found', 'introuvable'],
])('%j gets one line and status 2', async (args, en, fr) => {
  for (const [language, words] of Object.entries({ en, fr })) {
    const { status, out, err } = await cli(...args, '--lang', language);
    expect([status, out, err.split('\n').length]).toEqual([2, '', 2]);
    expect(err).toContain(words);
  }
});

test('check says what a campaign holds, warns of a dangling reference, and changes nothing', async () => {
  const file = fileOf({ ...writtenCampaign('See [[character-bbbbbbbbbbbb Grom]].'), name: 'Kaër\u001b[2J' });
  const before = readFileSync(file);
  expect(JSON.parse((await cli('check', file, '--json', '--lang', 'en')).out)).toMatchObject({
    notes: 1,
    events: 1,
    warnings: ['“Épée” points at something that is no longer in the campaign.'],
  });
  expect((await cli('check', file, '--lang', 'en')).out).toContain(
    '“Kaër[2J” is valid (format 2).\n1 note, 1 log event',
  );
  expect(readFileSync(file)).toEqual(before);
});
