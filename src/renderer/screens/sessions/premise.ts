import { worldOf } from '@shared/features/world/holdings';
import { Seen } from '@shared/tools/generate/kit/seen';
import { drawPremise, type Premise } from '@shared/tools/generate/shoes/premise';
import { app, freshSeed, go, run } from '@renderer/state';
import { t } from '@renderer/ui';
import { PREPARING } from '@renderer/widgets/sessions/playing';

export async function inventPremise(session?: string): Promise<void> {
  const world = worldOf(app.campaign);
  const played = Object.values(app.campaign.sessions).flatMap(({ scenes }) =>
    scenes.map(({ notes }) => notes),
  );
  const seen = new Seen({ ...world, texts: [...world.texts, ...played] });
  const drawn = Object.entries(drawPremise({ seed: freshSeed(), seen }));
  const premise = Object.fromEntries(drawn.map(([part, words]) => [part, t(words)])) as Record<
    keyof Premise,
    string
  >;
  const id = await run('session.premise', { session, premise });
  if (id) go({ screen: 'sessions', id, view: PREPARING });
}
