import { z } from 'zod';
import type { Point } from '@shared/rules/combat/squares';
import { idSchema } from '@shared/rules/content/fields';
import { showingSchema, type Showing } from '@shared/views/players/showing';
import type { PlayerView } from '@shared/views/players/view';
import { nothing, request } from './request';

/** All that the player window is sent: nothing while it is blanked. */
export type Sent = PlayerView | null;

export interface OpenPlayerWindow {
  fullScreen: boolean;
  showing: Showing | null;
  sent: Sent;
  width: number;
  height: number;
  /** Whether text is held back whose editing a crash of the GM's window cut short. */
  interrupted: boolean;
  /** That of its screen in inches, if the screen is laid flat under miniatures. */
  diagonal: number | null;
  /** The square of the GM's map from which the one in `sent` is counted. */
  origin: Point;
}

/** How the player window stands, or null while it is closed. It is not part of the campaign. */
export type PlayerWindowState = OpenPlayerWindow | null;

const editSchema = z.string().max(100);
const frameSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});

export const playerWindowRequests = {
  /** A command that saves text still being typed. What it changes is kept from the players until its edit ends. */
  'edit.run': request(
    z.object({ name: z.string(), input: z.unknown(), edit: editSchema }),
  ).answers<unknown>(),
  /** Without an edit, it ends them all, those that a crash of the window interrupted included. */
  'edit.end': request(z.object({ edit: editSchema.optional() })).answers(),
  'playerWindow.state': request(nothing).answers<PlayerWindowState>(),
  'playerWindow.open': request(z.object({ open: z.boolean() })).answers(),
  'playerWindow.fullScreen': request(z.object({ fullScreen: z.boolean() })).answers(),
  'playerWindow.blank': request(z.object({ blank: z.boolean() })).answers(),
  /** Opens the player window if need be. Null takes down what was shown. */
  'playerWindow.show': request(z.object({ showing: showingSchema.nullable() })).answers(),
  /** Points the window at a part of a map, in squares. Null follows what is revealed. */
  'playerWindow.steer': request(z.object({ map: idSchema, frame: frameSchema.nullable() })).answers(),
  'playerWindow.layFlat': request(z.object({ diagonal: z.number().min(10).max(200).nullable() })).answers(),
};

export interface PlayerWindowEvents {
  'playerWindow.changed': PlayerWindowState;
}
