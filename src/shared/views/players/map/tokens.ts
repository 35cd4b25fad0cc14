import type { Token } from '@shared/features/maps/tokens';
import { emblemOf, seenEmblemOf } from '@shared/rules/character/emblem';
import { faceOf, type Suit } from '@shared/rules/combat/cards';
import { isOut } from '@shared/rules/combat/fighter';
import type { Emblem } from '@shared/rules/content/emblems';
import type { Area } from '@shared/rules/map/schema';

/** A token as it is drawn. */
export interface TokenLook {
  name: string;
  area: Area;
  picture: string | null;
  emblem: Emblem;
  side: Token['side'];
  /** Among its group, or 0. */
  number: number;
  card: { suit: Suit | 'joker'; rank: number } | null;
  shaken: boolean;
  wounds: number;
  out: boolean;
  acting: boolean;
}

export type PlacedToken = Token & { at: NonNullable<Token['at']> };

export function isPlaced(token: Token): token is PlacedToken {
  return token.at !== null;
}

export function areaOfToken({ at, size }: PlacedToken): Area {
  return { x: at.x, y: at.y, width: size, height: size };
}

/** `turn` is the group that acts. */
export function lookOf(token: PlacedToken, turn: string | null | undefined): TokenLook {
  const { name, side, character, fighter } = token;
  const out = fighter !== null && isOut(fighter);
  const card = out ? null : (fighter?.group?.card ?? null);
  const { shaken, wounds } = fighter?.condition ?? character.condition;
  return {
    name,
    area: areaOfToken(token),
    picture: character.picture,
    emblem: emblemOf(character),
    side,
    number: fighter?.member?.number ?? 0,
    card: faceOf(card),
    shaken: shaken && !out,
    wounds: out ? 0 : wounds,
    out,
    acting: !out && !!turn && fighter?.group?.id === turn,
  };
}

/** Of anybody but a hero, the players see no portrait, and only whether they are wounded. */
export function seenLookOf(token: PlacedToken, turn: string | null | undefined): TokenLook {
  const look = lookOf(token, turn);
  if (token.character.role === 'hero') return look;
  const side = look.side === 'heroes' ? 'heroes' : 'foes';
  return {
    ...look,
    side,
    picture: null,
    emblem: seenEmblemOf(token.character),
    wounds: Math.min(1, look.wounds),
  };
}
