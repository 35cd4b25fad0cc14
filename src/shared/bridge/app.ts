import type { Patch } from 'immer';
import { z } from 'zod';
import { changeOf } from '@shared/document/change';
import { gameSchema, type Game } from '@shared/document/schema';
import { lineSchema } from '@shared/rules/content/fields';
import type { Language, Text } from '@shared/text/text';
import { preferencesSchema, type Preferences } from './preferences';
import { nothing, pathSchema, request } from './request';
import type { SaveStatus } from './safety';

export interface RecentCampaign {
  file: string;
  name: string;
  game: Game;
  openedAt: string;
}

/** Everything outside the campaign that the window shows. */
export interface Setting {
  preferences: Preferences;
  /** The preferred language, with "system" resolved. */
  language: Language;
  recent: RecentCampaign[];
  /** Where new campaigns are put. */
  folder: string;
}

export interface Steps {
  undoLabel: Text | null;
  redoLabel: Text | null;
}

export interface OpenCampaign extends Steps {
  file: string;
  /** The whole campaign, as UTF-8 JSON. Text crosses between processes many times faster than objects do. */
  bytes: Uint8Array;
  /** What `app.remember` last stored for this campaign, such as the screen that was open. */
  remembered: Record<string, string>;
}

export interface CampaignChange extends Steps {
  cause: 'run' | 'undo' | 'redo';
  label: Text;
  patches: Patch[];
}

export interface Start {
  version: string;
  setting: Setting;
  /** The campaign named on the command line, or the one that was open last time. */
  campaign: OpenCampaign | null;
  save: SaveStatus;
}

/** Menu entries that the window carries out. */
export type MenuAction =
  'new' | 'undo' | 'redo' | 'palette' | 'dice' | 'settings' | 'bin' | 'backups' | 'keys' | 'back' | 'forward';

export const appRequests = {
  'app.start': request(nothing).answers<Start>(),
  'app.prefer': request(changeOf(preferencesSchema)).answers(),
  /** Keeps a piece of the window's state with the open campaign, outside its file and its undo steps. */
  /** The longest value is a paste of stat blocks that waits to be imported. */
  'app.remember': request(z.object({ key: z.string().max(100), value: z.string().max(2_500_000) })).answers(),
  'app.draftsSent': request(nothing).answers(),
  'app.logError': request(z.string().transform((message) => message.slice(0, 10_000))).answers(),
  'app.reveal': request(z.enum(['campaign', 'log'])).answers(),
  'campaign.create': request(z.object({ name: lineSchema, game: gameSchema })).answers(),
  /** Without a file, the GM picks one. The answer is whether a campaign was opened. */
  'campaign.open': request(z.object({ file: pathSchema.optional() })).answers<boolean>(),
  'campaign.close': request(nothing).answers(),
  /** Takes a file off the list of recent campaigns. */
  'campaign.forget': request(z.object({ file: pathSchema })).answers(),
  'campaign.run': request(z.object({ name: z.string(), input: z.unknown() })).answers<unknown>(),
  /** The answer is the label of the step, or null if there was none. */
  'campaign.undo': request(nothing).answers<Text | null>(),
  'campaign.redo': request(nothing).answers<Text | null>(),
};

export interface AppEvents {
  'app.setting': Setting;
  'app.menu': MenuAction;
  /** The campaign is about to close: send every draft as a command, then ask `app.draftsSent`. */
  'app.draftsWanted': null;
  /** Something asked of the native menu or the command line was refused. */
  'app.refused': Text;
  /** Another campaign, or none, takes the window. */
  'campaign.opened': OpenCampaign | null;
  'campaign.changed': CampaignChange;
}
