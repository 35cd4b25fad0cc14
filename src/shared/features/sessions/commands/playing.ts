import { z } from 'zod';
import { command, type CommandContext } from '@shared/document/command';
import { sceneSchema, type Scene } from '@shared/document/journal-schema';
import { fightOf } from '@shared/document/play/view';
import { cluesIn, withClue } from '@shared/document/prose/clues';
import type { Campaign } from '@shared/document/schema';
import { need } from '@shared/document/things';
import { campaignWords } from '@shared/document/words';
import { peopleCommands } from '@shared/features/world/people';
import { idSchema } from '@shared/rules/content/fields';
import { undrafted } from '@shared/document/things';
import { refuse } from '@shared/text/refusal';
import { presentScene } from '../sessions';
import { sessionWords } from '../words';
import { needScene, sceneRefSchema } from './scenes';

const addPeople = peopleCommands['people.add'];

/** The scene in which the GM is improvising, which has thereby been played. A game session with none gets one. */
function sceneInPlay(campaign: Campaign, { newId }: CommandContext): Scene {
  const session =
    campaign.sessions[campaign.currentSession ?? ''] ?? refuse('not_playing', sessionWords.nonePlaying);
  if (session.scenes.length === 0) session.scenes.push(sceneSchema.parse({ id: newId('scene') }));
  const scene = presentScene(session)!;
  session.present = scene.id;
  scene.played = true;
  return scene;
}

export const playingCommands = {
  /** Makes a scene the present one. */
  'scene.turn': command({
    input: sceneRefSchema,
    label: (ref, campaign) => sessionWords.turnTo(needScene(campaign, ref).name),
    merge: ({ session }) => session,
    run(campaign, ref) {
      need(campaign, 'session', ref.session).present = needScene(campaign, ref).id;
    },
  }),
  /** Marks a scene as played, and turns to the next that is not. Outside a fight, nobody is still Shaken by then. */
  'scene.finish': command({
    input: sceneRefSchema,
    label: (ref, campaign) => sessionWords.finishScene(needScene(campaign, ref).name),
    run(campaign, ref) {
      const session = need(campaign, 'session', ref.session);
      const scene = needScene(campaign, ref);
      scene.played = true;
      for (const { id, condition } of Object.values(undrafted(campaign.characters)))
        if (condition.shaken && !fightOf(campaign, id)) campaign.characters[id]!.condition.shaken = false;
      const later = session.scenes.slice(session.scenes.indexOf(scene));
      session.present = ([...later, ...session.scenes].find(({ played }) => !played) ?? scene).id;
    },
  }),
  /** Adds a scene after the present one, and turns to it. */
  'scene.improvise': command({
    input: z.object({ session: idSchema }),
    label: () => sessionWords.addScene,
    run(campaign, input, { newId }) {
      const session = need(campaign, 'session', input.session);
      const after = session.scenes.findIndex(({ id }) => id === presentScene(session)?.id);
      const scene = sceneSchema.parse({ id: newId('scene') });
      session.scenes.splice(after + 1, 0, scene);
      return (session.present = scene.id);
    },
  }),
  /** Keeps a name, or a line of a table, with the present scene. */
  'scene.keep': command({
    input: sceneSchema.shape.drawn.unwrap().element,
    label: ({ title }) => sessionWords.keepDrawn(title),
    run(campaign, drawn, context) {
      sceneInPlay(campaign, context).drawn.push(drawn);
    },
  }),
  /** Makes NPCs, and puts them in the present scene. */
  'scene.welcome': command({
    input: addPeople.input,
    label: ({ people }) => sessionWords.keepDrawn(people[0]!.character.name),
    run(campaign, input, context) {
      const scene = sceneInPlay(campaign, context);
      const ids = addPeople.run(campaign, input, context);
      scene.npcs.push(...ids);
      return ids;
    },
  }),
  /** `at` is where the clue's box stands, in a scene's text or in the plan. */
  'clue.mark': command({
    input: z.object({
      session: idSchema,
      scene: idSchema.nullable(),
      at: z.int().min(0),
      found: z.boolean(),
    }),
    label: ({ found }) => (found ? sessionWords.clueFound : sessionWords.clueNotFound),
    run(campaign, { session, scene: id, at, found }) {
      const holder = id ? needScene(campaign, { session, id }) : need(campaign, 'session', session);
      const clue = cluesIn(holder.notes).find((one) => one.at === at);
      holder.notes = withClue(holder.notes, clue ?? refuse('missing', campaignWords.missing), found);
    },
  }),
};
