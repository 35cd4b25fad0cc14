import { z } from 'zod';
import { creaturesIn } from '@shared/features/vault/creatures';
import { planImport } from '@shared/features/vault/plan';
import { wordCounts, wordFates, wordWarnings } from '@shared/features/vault/wording';
import { vaultWords } from '@shared/features/vault/words';
import { joined, text } from '@shared/text/text';
import { digest } from '@main/storage/digest';
import { newId } from '@main/storage/new-id';
import { copyPictures, readVault } from '@main/storage/vault';
import { changeCampaign } from './frame/into';
import { subcommand } from './frame/subcommand';

export default subcommand({
  summary: text(
    'Importe un coffre Obsidian ou un dossier de notes',
    'Import an Obsidian vault or a folder of notes',
  ),
  arguments: '<folder>',
  flags: {
    '--into <campaign>': text(
      'la campagne à modifier, après une sauvegarde',
      'the campaign to change, after a backup',
    ),
    '--creatures': text(
      'fait aussi des créatures des profils trouvés',
      'also make creatures of the stat blocks found',
    ),
  },
  input: z.object({
    folder: z.string().min(1),
    into: z.string().min(1),
    creatures: z.boolean().default(false),
  }),
  async run({ folder, into, creatures }, { language, print }) {
    const vault = await readVault(folder);
    const { report, offers } = await changeCampaign(into, language, async (opened) => {
      await copyPictures(folder, vault, opened.file);
      const { notes, report } = planImport(opened.campaign, vault, { digest, newId, language });
      const offers = creatures ? creaturesIn(opened.campaign, vault.pages, language) : [];
      opened.run('vault.import', {
        vault: vault.name,
        notes,
        creatures: offers.map(({ profile }) => profile),
      });
      return { report, offers };
    });
    const doubts = offers.flatMap(({ profile, warnings }) =>
      warnings.map((one) => joined([profile.name, one], ' — ')),
    );
    const warnings = [...wordWarnings(report), ...doubts];
    const counts = [...wordCounts(report), ...(creatures ? [vaultWords.creatures(offers.length)] : [])];
    print(
      { ...report, creatures: offers.length, warnings: warnings.map((warning) => warning[language]) },
      () =>
        joined(
          [joined(counts), joined(wordFates(report)), ...warnings.map((one) => joined(['!', one], ' '))],
          '\n',
        ),
    );
  },
});
