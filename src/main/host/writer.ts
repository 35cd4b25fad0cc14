import { EventEmitter } from 'node:events';
import type { CampaignChange, Steps } from '@shared/bridge/app';
import type { Campaign } from '@shared/document/schema';
import { CampaignHistory, type Change } from '@shared/runtime/history';
import type { CommandInput, CommandName, CommandResult } from '@shared/runtime/registry';
import { refuse } from '@shared/text/refusal';
import type { Language, Text } from '@shared/text/text';
import { newId } from '@main/storage/new-id';
import type { CampaignStore } from '@main/storage/store';
import { hostWords } from './words';

/** The open campaign, and its only writer. Without one, whatever needs it is refused. */
export class CampaignWriter extends EventEmitter<{ opened: []; changed: [CampaignChange] }> {
  private current: { store: CampaignStore; history: CampaignHistory } | null = null;

  constructor(private readonly language?: () => Language) {
    super();
  }

  get isOpen(): boolean {
    return this.current !== null;
  }

  get store(): CampaignStore {
    return this.open.store;
  }

  get file(): string {
    return this.store.file;
  }

  get campaign(): Campaign {
    return this.open.history.campaign;
  }

  get steps(): Steps {
    const history = this.current?.history;
    return { undoLabel: history?.undoLabel ?? null, redoLabel: history?.redoLabel ?? null };
  }

  holds(store: CampaignStore): boolean {
    return this.current?.store === store;
  }

  /** Changes the open campaign, or closes it. The previous store is the caller's to close. */
  take(store: CampaignStore | null): void {
    this.current = store && { store, history: new CampaignHistory(store.campaign) };
    this.emit('opened');
  }

  /** Goes on with the same campaign and undo steps, in another file. */
  moveTo(store: CampaignStore): void {
    this.open.store = store;
    store.save(this.campaign);
    this.emit('opened');
  }

  /** Runs a command as one undo step, or throws its `Refusal`. Commands of one `edit` share their step. */
  run<Name extends CommandName>(name: Name, input: CommandInput<Name>, edit?: string): CommandResult<Name> {
    const surroundings = { newId, now: new Date().toISOString(), language: this.language?.() };
    const ran = this.open.history.run(name, input, surroundings, edit);
    if (!ran.ok) refuse(ran.reason.code, ran.reason.text);
    this.publish('run', ran);
    return ran.result as CommandResult<Name>;
  }

  step(direction: 'undo' | 'redo'): Text | null {
    const change = this.open.history[direction]();
    if (change) this.publish(direction, change);
    return change?.label ?? null;
  }

  private get open(): NonNullable<CampaignWriter['current']> {
    return this.current ?? refuse('no_campaign', hostWords.noCampaign);
  }

  private publish(cause: CampaignChange['cause'], { label, patches }: Change): void {
    if (patches.length === 0) return;
    this.store.save(this.campaign);
    this.emit('changed', { cause, label, patches, ...this.steps });
  }
}
