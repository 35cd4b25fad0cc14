import { app, screen } from 'electron';
import type { Sent, PlayerWindowState } from '@shared/bridge/player-window';
import type { Campaign } from '@shared/document/schema';
import type { Area } from '@shared/rules/map/schema';
import type { Showing } from '@shared/views/players/showing';
import { watchShowing } from '@shared/views/players/taking-down';
import { playerView } from '@shared/views/players/view';
import { heldTextOf } from '@main/host/held-text';
import type { Host } from '@main/host/host';
import { openDisplayWindow, type DisplayWindow } from '@main/windows/display';
import { desktopOf, openingOn, playerKey, type PlayerKey } from './habits';
import { Steering } from './steering';

const desktop = desktopOf(
  process.platform,
  process.env.XDG_SESSION_TYPE,
  app.commandLine.getSwitchValue('ozone-platform'),
);

/** The window turned toward the table. It is sent the players' view whenever that changes, and nothing else. */
export class PlayerWindow {
  private display: DisplayWindow<Sent> | null = null;
  private showing: Showing | null = null;
  private isOver: ((campaign: Campaign) => boolean) | null = null;
  private fullScreen = false;
  private blank = false;
  private sent: Sent = null;
  private announced = '';
  private due = false;
  private readonly steering: Steering;

  constructor(private readonly host: Host) {
    this.steering = new Steering(host.profile);
    host.writer.on('changed', () => this.refreshSoon());
    host.writer.on('opened', () => this.show(null));
    heldTextOf(host).on('changed', () => this.refreshSoon());
    host.on('setting', () => this.refreshSoon());
    host.window.on('closed', () => this.setOpen(false));
  }

  get state(): PlayerWindowState {
    if (!this.display) return null;
    const { showing, fullScreen, sent } = this;
    const { width, height } = this.display.window.getContentBounds();
    const { interrupted } = heldTextOf(this.host);
    const diagonal = this.steering.diagonalOf(this.display.window);
    const origin = this.steering.originOf(sent?.map?.id ?? '');
    return { showing, fullScreen, sent, width, height, interrupted, diagonal, origin };
  }

  setOpen(open: boolean): void {
    if (!open) return this.display?.window.destroy();
    if (this.display) return;
    const own = screen.getDisplayMatching(this.host.window.getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== own.id);
    const { options, inactive } = openingOn(desktop, other?.workArea);
    this.display = openDisplayWindow('player', { ...options, show: false, backgroundColor: '#13161d' });
    this.fullScreen = options.fullscreen ?? false;
    const { window, loaded } = this.display;
    // It fails only when the window is closed before it has loaded.
    loaded.catch(() => {});
    if (inactive) window.showInactive();
    else window.show();
    window.on('enter-full-screen', () => this.noteFullScreen(true));
    window.on('leave-full-screen', () => this.noteFullScreen(false));
    window.on('resize', () => this.announce());
    // It may have gone to another display.
    window.on('move', () => this.refreshSoon());
    window.webContents.on('before-input-event', (event, press) => {
      const key = playerKey(desktop, press);
      if (!key) return;
      // The menu of macOS would act on it too.
      event.preventDefault();
      this.obey(key);
    });
    window.on('closed', () => {
      this.display = this.showing = this.sent = null;
      this.blank = false;
      this.announce();
    });
    this.refresh();
  }

  setFullScreen(fullScreen: boolean): void {
    this.display?.window.setFullScreen(fullScreen);
  }

  setBlank(blank: boolean): void {
    if (!this.display) return;
    this.blank = blank;
    this.refresh();
  }

  show(showing: Showing | null): void {
    const { writer } = this.host;
    this.showing = showing;
    this.isOver = showing && writer.isOpen ? watchShowing(writer.campaign, showing) : null;
    if (showing) this.setOpen(true);
    this.refresh();
  }

  steer(map: string, frame: Area | null): void {
    this.steering.steer(map, frame);
    this.refresh();
  }

  layFlat(diagonal: number | null): void {
    if (this.display) this.steering.layFlat(this.display.window, diagonal);
    this.refresh();
  }

  private obey(key: PlayerKey): void {
    if (key === 'blank') this.setBlank(!this.blank);
    else this.setFullScreen(key === 'toggle full screen' && !this.fullScreen);
  }

  private noteFullScreen(fullScreen: boolean): void {
    this.fullScreen = fullScreen;
    this.announce();
  }

  private announce(): void {
    const { state } = this;
    const json = JSON.stringify(state);
    if (json !== this.announced) this.host.send('playerWindow.changed', state);
    this.announced = json;
  }

  /** After the GM's own window has had its answer. */
  private refreshSoon(): void {
    if (this.due || !this.display) return;
    this.due = true;
    setImmediate(() => {
      this.due = false;
      this.refresh();
    });
  }

  private refresh(): void {
    if (!this.display) return;
    const { host } = this;
    if (host.writer.isOpen && this.isOver?.(host.writer.campaign)) this.showing = this.isOver = null;
    const point = this.steering.pointing(this.display.window);
    const view = this.blank
      ? null
      : playerView(host.writer.isOpen ? heldTextOf(host).campaign : null, this.showing, host.language, point);
    if (JSON.stringify(view) !== JSON.stringify(this.sent)) this.display.show(view);
    this.sent = view;
    this.announce();
  }
}
