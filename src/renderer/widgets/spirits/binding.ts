import { anchorKindOf } from '@shared/features/magic/bound';
import { app, freshSeed, run } from '@renderer/state';
import { t } from '@renderer/ui';

/** Binds a spirit, with a way to free it that the campaign does not hold yet. */
export async function bindSpirit(id: string, to: string): Promise<void> {
  const [{ drawRelease }, { Seen }, { worldOf }] = await Promise.all([
    import('@shared/tools/generate/spirit/release'),
    import('@shared/tools/generate/kit/seen'),
    import('@shared/features/world/holdings'),
  ]);
  const spirit = app.campaign.characters[id]?.magic.spirit;
  const anchor = anchorKindOf(app.campaign, to);
  if (!spirit || !anchor) return;
  const release = t(drawRelease(freshSeed(), spirit.kind, anchor, new Seen(worldOf(app.campaign))));
  await run('spirit.edit', { id, change: { binding: { to, release } } });
}

export function freeSpirit(id: string): Promise<unknown> {
  return run('spirit.edit', { id, change: { binding: null } });
}
