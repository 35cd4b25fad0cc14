import type { Scene } from '@shared/document/journal-schema';
import { app, go, run } from '@renderer/state';
import { makeAndName } from '@renderer/ui';
import { FIGHTING } from './playing';

export async function createSession(): Promise<void> {
  await makeAndName(
    () => run('session.create', {}),
    (id) => go({ screen: 'sessions', id }),
  );
}

export async function startAndOpenSession(id: string): Promise<void> {
  await run('session.start', { id });
  go({ screen: 'sessions', id });
}

export async function fightScene(session: string, id: string): Promise<void> {
  const encounter = await run('scene.fight', { session, id });
  if (encounter) showFight(session, encounter);
}

/** In place of the view for playing, if that game session is running. */
export function showFight(session: string, encounter: string): void {
  const inPlay = app.campaign.currentSession === session;
  go(inPlay ? { screen: 'sessions', id: session, view: FIGHTING } : { screen: 'encounters', id: encounter });
}

/** Keeps what was drawn with the present scene. False when no game session is in play. */
export async function joinScene(drawn: Scene['drawn'][number]): Promise<boolean> {
  if (!app.campaign.currentSession) return false;
  await run('scene.keep', drawn);
  return true;
}

/** Starts a fight or takes it up again, and shows it. */
export async function startFight(id: string): Promise<void> {
  await run('fight.start', { encounter: id });
  go({ screen: 'encounters', id });
}
