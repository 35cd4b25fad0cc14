import { z } from 'zod';
import { applyChange, changeOf, sameFields } from '@shared/document/change';
import { command, type CommandContext } from '@shared/document/command';
import { sessionSchema, type Session } from '@shared/document/journal-schema';
import type { Campaign } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { sessionTitle } from '@shared/document/words';
import { awardXp } from '@shared/features/characters/advancement';
import { startGameSession } from '@shared/features/encounters/recovery';
import { idSchema, lineSchema, TEXT_LIMITS } from '@shared/rules/content/fields';
import { refuse } from '@shared/text/refusal';
import { LANGUAGES, type Language } from '@shared/text/text';
import { foreseeAward, learners } from '../awards';
import { cluesNewTo, missedClues, passClues } from '../clues';
import { sessionEvents } from '../events';
import { draftRecap } from '../recap';
import { addSession, sessionsInOrder } from '../sessions';
import { sessionWords } from '../words';

const language = z.enum(LANGUAGES);

function drafted(
  campaign: Campaign,
  session: Session,
  wanted: Language,
  { features }: CommandContext,
): string {
  const recap = draftRecap(undrafted(campaign), undrafted(session), wanted, features.wordEvent);
  return recap.slice(0, TEXT_LIMITS.prose);
}

/** One that was played before is only reopened: nothing is reset, but a recap left as drafted, which would go stale. */
export function startSession(campaign: Campaign, session: Session, context: CommandContext): void {
  const playing = campaign.sessions[campaign.currentSession ?? ''];
  if (playing) refuse('already_playing', sessionWords.alreadyPlaying(sessionTitle(playing)));
  if (session.recap && LANGUAGES.some((one) => drafted(campaign, session, one, context) === session.recap))
    session.recap = '';
  campaign.currentSession = session.id;
  session.endedOn = null;
  if (session.startedOn) return;
  session.startedOn = context.now;
  context.record(sessionEvents.started.of({ number: session.number, name: session.name }));
  if (campaign.game === 'savage_of_legend') startGameSession(campaign, context);
}

function award(
  campaign: Campaign,
  session: Session,
  xp: Record<string, number>,
  context: CommandContext,
): void {
  for (const hero of learners({ characters: undrafted(campaign.characters) })) {
    const earned = xp[hero.id];
    if (!earned) continue;
    const given = foreseeAward(hero, earned);
    const earlier = session.awards.find(({ character }) => character === hero.id);
    if (earlier)
      Object.assign(earlier, { ...given, xp: earlier.xp + earned, circleBefore: earlier.circleBefore });
    else session.awards.push(given);
    awardXp(campaign, hero.id, earned, context);
  }
}

/** Unplayed scenes open the next game session, which is made if there is none. Clues not found join its plan. */
function carryOver(
  campaign: Campaign,
  session: Session,
  wanted: Language,
  { newId }: CommandContext,
): { carried: number; clues: number; into: string | null } {
  const scenes = undrafted(session.scenes);
  const unplayed = scenes.filter((scene) => !scene.played);
  const later = sessionsInOrder(campaign).filter(
    ({ id, number }) => id !== session.id && number >= session.number,
  );
  const open = later.find(({ endedOn }) => !endedOn);
  // One that was reopened has passed its clues on before, and they may have been found since.
  const heirs = later.filter((other) => other === open || (other.endedOn && other.number > session.number));
  const clues = cluesNewTo(heirs, missedClues(undrafted(session)));
  if (unplayed.length + clues.length === 0) return { carried: 0, clues: 0, into: null };
  const next = open ?? addSession(campaign, newId('session'), '');
  session.scenes = scenes.filter((scene) => scene.played);
  next.scenes.unshift(...unplayed);
  passClues(clues, next, wanted);
  return { carried: unplayed.length, clues: clues.length, into: next.id };
}

export const sessionCommands = {
  'session.create': command({
    input: z.object({ name: lineSchema.default('') }),
    label: () => sessionWords.create,
    run: (campaign, { name }, { newId }) => addSession(campaign, newId('session'), name).id,
  }),
  'session.edit': command({
    input: z.object({
      id: idSchema,
      change: changeOf(sessionSchema.pick({ number: true, notes: true, recap: true })),
    }),
    label: ({ id }, campaign) => sessionWords.edit(campaign.sessions[id]?.name ?? ''),
    merge: sameFields,
    run: (campaign, { id, change }) => applyChange(need(campaign, 'session', id), change),
  }),
  'session.start': command({
    input: z.object({ id: idSchema }),
    label: () => sessionWords.start,
    run: (campaign, { id }, context) => startSession(campaign, need(campaign, 'session', id), context),
  }),
  'session.end': command({
    input: z.object({
      id: idSchema,
      xp: z.record(idSchema, z.int().min(0).max(99)).default({}),
      /** The scenes that were played, if not those marked so. */
      played: z.array(idSchema).optional(),
      language,
    }),
    label: () => sessionWords.end,
    run(campaign, { id, xp, played, language }, context) {
      const session = need(campaign, 'session', id);
      if (campaign.currentSession !== id) refuse('not_playing', sessionWords.notPlaying);
      if (played) for (const scene of session.scenes) scene.played = played.includes(scene.id);
      award(campaign, session, xp, context);
      context.record(sessionEvents.ended.of({ number: session.number, name: session.name }));
      session.endedOn = context.now;
      campaign.currentSession = null;
      const carried = carryOver(campaign, session, language, context);
      session.recap ||= drafted(campaign, session, language, context);
      return carried;
    },
  }),
  'session.redraft': command({
    input: z.object({ id: idSchema, language }),
    label: () => sessionWords.redraft,
    run(campaign, { id, language }, context) {
      const session = need(campaign, 'session', id);
      session.recap = drafted(campaign, session, language, context);
    },
  }),
};
