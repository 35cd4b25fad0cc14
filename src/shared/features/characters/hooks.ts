import type { CommandContext } from '@shared/document/command';
import type { Campaign } from '@shared/document/schema';
import { needsTraining } from '@shared/rules/character/legality';
import type { TrainingWorld } from '@shared/rules/magic/ghost';
import { GHOST_NIGHT_HOURS, train } from './advancement';
import { characterEvents } from './events';

export function trainingWorld(campaign: Campaign, context: CommandContext): TrainingWorld {
  return {
    answerGhostRitual(roller, came) {
      const pupil = campaign.characters[roller.id];
      if (pupil?.build.kind !== 'ledger' || !needsTraining(pupil)) return;
      const { name, build } = pupil;

      context.record(
        characterEvents.ghost.of({
          name,
          came,
          portalMinutes: 5 - roller.sheet.rank,
        }),
      );
      if (came) train(campaign, name, build, GHOST_NIGHT_HOURS, null, context);
    },
    refundGhostRitual({ id }) {
      const pupil = campaign.characters[id];
      if (pupil) pupil.orichalcum++;
    },
  };
}
