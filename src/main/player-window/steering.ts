import { screen, type BrowserWindow, type Display } from 'electron';
import type { Point } from '@shared/rules/combat/squares';
import type { Area } from '@shared/rules/map/schema';
import type { Pointing } from '@shared/views/players/map/seen-map';
import type { UserProfile } from '@main/storage/profile';

const displayOf = (window: BrowserWindow): Display => screen.getDisplayMatching(window.getBounds());

/** Windows gives a display another id after a restart, so it goes by its name and its pixels. */
function keyOf({ label, size, scaleFactor }: Display): string {
  return `${label} ${Math.round((size.width * scaleFactor) / 10)}`;
}

/** Which part of each map the players' screen shows, and how large. */
export class Steering {
  private readonly frames = new Map<string, Area>();
  /** The corner of what each map first showed. It stays, so that the drawing does not stir as more is revealed. */
  private readonly origins = new Map<string, Point>();

  constructor(private readonly profile: UserProfile) {}

  steer(map: string, frame: Area | null): void {
    if (frame) this.frames.set(map, frame);
    else this.frames.delete(map);
  }

  /** In inches, if the window is on a screen that is laid flat. */
  diagonalOf(window: BrowserWindow): number | null {
    return this.profile.data.flatScreens[keyOf(displayOf(window))] ?? null;
  }

  layFlat(window: BrowserWindow, diagonal: number | null): void {
    const flatScreens = { ...this.profile.data.flatScreens, [keyOf(displayOf(window))]: diagonal };
    this.profile.change({ flatScreens });
  }

  originOf(map: string): Point {
    return this.origins.get(map) ?? { x: 0, y: 0 };
  }

  pointing(window: BrowserWindow): Pointing {
    return (map, box) => {
      const diagonal = this.diagonalOf(window);
      const { width, height } = displayOf(window).size;
      if (!this.origins.has(map)) this.origins.set(map, { x: box.x, y: box.y });
      // Under miniatures, the map must not slide as more of it is revealed.
      if (diagonal && !this.frames.has(map)) this.frames.set(map, box);
      return {
        origin: this.originOf(map),
        frame: this.frames.get(map) ?? null,
        inch: diagonal && Math.hypot(width, height) / diagonal,
      };
    };
  }
}
