import { command } from '@shared/document/command';
import { need } from '@shared/document/things';
import { encounterCommands } from '@shared/features/encounters/commands/encounter';
import { fightCommands } from '@shared/features/encounters/commands/fight';
import { preparationSchema, situationCommands } from '@shared/features/situations/commands';
import { situationSteps } from '@shared/features/situations/words';
import { isOpposed } from '@shared/rules/situations/procedures';
import { refuse } from '@shared/text/refusal';
import { sessionWords } from '../words';
import { needScene, sceneRefSchema } from './scenes';
import { startSession } from './sessions';

/** Each answers with the encounter's id. */
export const sceneFightCommands = {
  'scene.prepareFight': command({
    input: sceneRefSchema,
    label: () => sessionWords.newEncounter,
    run(campaign, ref, context) {
      const scene = needScene(campaign, ref);
      const add = encounterCommands['encounter.add'];
      const recruits = scene.npcs.filter((id) => campaign.characters[id]).map((character) => ({ character }));
      scene.encounter = add.run(campaign, add.input.parse({ name: scene.name, recruits }), context);
      const encounter = need(campaign, 'encounter', scene.encounter);
      encounter.environment.place = scene.place;
      encounter.loot.treasures = [...scene.treasures];
      return encounter.id;
    },
  }),
  /** Unless others are named, the scene's NPCs are the foes. */
  'scene.prepareSituation': command({
    input: sceneRefSchema.extend(preparationSchema.shape),
    label: () => situationSteps.prepare,
    run(campaign, { session, id, ...preparation }, context) {
      const scene = needScene(campaign, { session, id });
      const { situation, name, recruits } = preparation;
      const cast = isOpposed(situation) ? scene.npcs.filter((npc) => campaign.characters[npc]) : [];
      const prepare = situationCommands['situation.prepare'];
      const input = prepare.input.parse({
        ...preparation,
        name: name || scene.name,
        recruits: recruits.length > 0 ? recruits : cast.map((character) => ({ character })),
      });
      scene.encounter = prepare.run(campaign, input, context);
      scene.kind ??= situation.kind === 'social' ? 'talk' : situation.kind;
      need(campaign, 'encounter', scene.encounter).environment.place = scene.place;
      return scene.encounter;
    },
  }),
  /** Starts the game session too if it is only planned, so that the fight is part of its log. */
  'scene.fight': command({
    input: sceneRefSchema,
    label: (ref, campaign) =>
      campaign.encounters[needScene(campaign, ref).encounter ?? '']?.situation
        ? situationSteps.start
        : sessionWords.fight,
    run(campaign, ref, context) {
      const session = need(campaign, 'session', ref.session);
      const scene = needScene(campaign, ref);
      const encounter = need(
        campaign,
        'encounter',
        scene.encounter ?? refuse('no_encounter', sessionWords.noEncounter),
      );
      if (!campaign.currentSession && !session.endedOn) startSession(campaign, session, context);
      scene.played = true;
      session.present = scene.id;
      encounter.environment.place ??= scene.place;
      fightCommands['fight.start'].run(campaign, { encounter: encounter.id }, context);
      return encounter.id;
    },
  }),
};
