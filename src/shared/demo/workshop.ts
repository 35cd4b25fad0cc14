import { idsFrom, type NewId } from '@shared/document/ids';
import { newCampaign, type Campaign, type Game } from '@shared/document/schema';
import { seededDice } from '@shared/rules/dice/dice';
import { execute } from '@shared/runtime/execute';
import type { CommandInput, CommandName, CommandResult } from '@shared/runtime/registry';

const SEED = 1506;
const NOW = '2026-01-01T20:00:00.000Z';

export type RunCommand = <Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
) => CommandResult<Name>;

/** A new campaign, filled in by the app's own commands. The same commands always give the same campaign. */
export class Workshop {
  readonly newId: NewId = idsFrom(seededDice(SEED, 1));
  campaign: Campaign;

  constructor(game: Game) {
    this.campaign = newCampaign({ id: this.newId('campaign'), name: '', game, seed: SEED });
  }

  readonly run: RunCommand = (name, input) => {
    const { campaign, result } = execute(this.campaign, name, input, { newId: this.newId, now: NOW });
    this.campaign = campaign;
    return result as CommandResult<typeof name>;
  };
}
