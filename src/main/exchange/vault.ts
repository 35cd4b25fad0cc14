import { basename } from 'node:path';
import type { VaultPreview } from '@shared/bridge/exchange';
import { creaturesIn, type Offer } from '@shared/features/vault/creatures';
import { planImport, type VaultPlan } from '@shared/features/vault/plan';
import type { VaultReport } from '@shared/features/vault/report';
import type { Vault } from '@shared/features/vault/vault';
import { vaultWords } from '@shared/features/vault/words';
import { refuse } from '@shared/text/refusal';
import type { Host } from '@main/host/host';
import { digest } from '@main/storage/digest';
import { newId } from '@main/storage/new-id';
import { copyPictures, readVault } from '@main/storage/vault';
import { withProgress } from './progress';

/** What was previewed is what is imported, even if the files change meanwhile. */
let previewed: { folder: string; vault: Vault; offers: Offer[] } | null = null;

function plan({ writer, language }: Host, vault: Vault): VaultPlan {
  return planImport(writer.campaign, vault, { digest, newId, language });
}

export async function previewVault(host: Host, folder: string): Promise<VaultPreview | null> {
  const read = (onprogress: (done: number, total: number) => void): Promise<Vault> =>
    readVault(folder, onprogress);
  const vault = await withProgress(host, vaultWords.reading(basename(folder)), read, 'files');
  if (!vault) return null;
  const offers = creaturesIn(host.writer.campaign, vault.pages, host.language);
  previewed = { folder, vault, offers };
  const { notes, report } = plan(host, vault);
  const folders = new Map<string, number>();
  for (const { folder } of vault.pages) {
    const top = folder.split('/')[0]!;
    folders.set(top, (folders.get(top) ?? 0) + 1);
  }
  return {
    kind: 'vault',
    folder,
    name: vault.name,
    report,
    changes: notes.length > 0,
    folders: Array.from(folders, ([name, notes]) => ({ name, notes })),
    offers: offers.map(({ profile, path, warnings }) => ({ name: profile.name, path, warnings })),
  };
}

export function importVault(host: Host, folder: string, taken: number[]): Promise<VaultReport | null> {
  const { vault, offers } =
    previewed?.folder === folder ? previewed : refuse('not_read', vaultWords.readAgain);
  const work = (onprogress: (done: number, total: number) => void): Promise<VaultReport> =>
    host.turns.add(async () => {
      await copyPictures(folder, vault, host.writer.file, onprogress);
      const { notes, report } = plan(host, vault);
      const creatures = taken.flatMap((index) => offers[index]?.profile ?? []);
      host.writer.run('vault.import', { vault: vault.name, notes, creatures });
      previewed = null;
      return report;
    });
  return withProgress(host, vaultWords.copying, work, 'files');
}
