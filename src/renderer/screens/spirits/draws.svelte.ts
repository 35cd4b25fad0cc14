import { rulebookOf } from '@shared/document/rulebook';
import { worldOf } from '@shared/features/world/holdings';
import { Run } from '@shared/tools/generate/kit/run';
import {
  drawSpirit,
  type SpiritChoices,
  type SpiritDraft,
  type SpiritField,
} from '@shared/tools/generate/spirit';
import { withGifts } from '@shared/tools/generate/spirit/gifts';
import { app, freshSeed } from '@renderer/state';

const HISTORY_LENGTH = 8;
const LINES: SpiritField[] = ['trueName', 'look', 'temper', 'wish', 'well', 'badly', 'refused'];

/** The generator's state. It stays in the window, and outlives a visit to another screen. */
class Draws {
  private seen = new Run(worldOf(app.campaign));
  draft = $state.raw(this.next());
  locks = $state.raw<SpiritField[]>([]);
  earlier = $state.raw<SpiritDraft[]>([]);
  gifted = $state(true);
  wildCard = $state(false);

  private next(choices?: SpiritChoices, fields?: readonly SpiritField[]): SpiritDraft {
    const kept = fields && this.draft.draw.keep(fields);
    const draft = drawSpirit(freshSeed(), choices, { kept, seen: this.seen });
    return withGifts(draft, rulebookOf(app.campaign));
  }

  /** The campaign may have changed, or be another, since the last visit. */
  revisit(): void {
    this.seen = new Run(worldOf(app.campaign));
  }

  show(draft: SpiritDraft): void {
    this.earlier = [this.draft, ...this.earlier.filter((one) => one !== draft)].slice(0, HISTORY_LENGTH);
    this.draft = draft;
  }

  reroll(): void {
    this.show(this.next({}, this.locks));
  }

  lock(field: SpiritField, locked: boolean): void {
    this.locks = [...this.locks.filter((one) => one !== field), ...(locked ? [field] : [])];
  }

  /** Sets a field and locks it. What is unlocked and went with the old kind or Power is drawn again. */
  choose<Field extends keyof SpiritChoices>(field: Field, value: SpiritDraft[Field]): void {
    const staying: Record<keyof SpiritChoices, SpiritField[]> = {
      kind: ['power'],
      power: ['kind', ...LINES],
      trueName: ['kind', 'power', 'gifts', ...LINES],
    };
    this.draft = this.next({ [field]: value }, [...staying[field], ...this.locks]);
    this.lock(field, true);
  }
}

export const draws = new Draws();
