import { z } from 'zod';
import { command } from '@shared/document/command';
import { play } from '@shared/document/play/play';
import { viewRules } from '@shared/document/play/view';
import type { Campaign } from '@shared/document/schema';
import { need, undrafted } from '@shared/document/things';
import { fighterOf } from '@shared/rules/combat/fighter';
import { squareSchema, type Square } from '@shared/rules/combat/squares';
import { idSchema } from '@shared/rules/content/fields';
import { hasRoom, partyTo, planMove, takenBy } from '@shared/rules/map/move-plan';
import { makeMove, putToken } from '@shared/rules/map/moves';
import type { BattleMap } from '@shared/rules/map/schema';
import { refuse } from '@shared/text/refusal';
import { arrange, takenAmong } from '../arranging';
import { boardSchema, type Board } from '../inputs';
import { rosterToken, tokensOn, type Token } from '../tokens';
import { mapRefusals, mapSteps } from '../words';

const tokenIds = z.array(idSchema).max(1000);

function open(campaign: Campaign, board: Board): { map: BattleMap; all: Token[] } {
  const map = undrafted(need(campaign, 'map', board.map));
  if (board.encounter !== null && need(campaign, 'encounter', board.encounter).map !== map.id)
    refuse('other_map', mapRefusals.otherMap);
  return { map, all: tokensOn(campaign, board) };
}

function tokensAmong(all: readonly Token[], ids: readonly string[]): Token[] {
  return [...new Set(ids)].map(
    (id) => all.find((one) => one.id === id) ?? refuse('no_token', mapRefusals.noToken),
  );
}

/** Writes down where tokens stand: on their fighters, their lines of the roster, or the map itself. */
function setDown(campaign: Campaign, board: Board, places: Map<Token, Square | null>): void {
  const encounter = board.encounter === null ? null : need(campaign, 'encounter', board.encounter);
  const rules = encounter?.fight ? viewRules(campaign, encounter.id) : null;
  for (const [{ id }, at] of places) {
    const entry = encounter?.roster.find((one) => id.startsWith(`${one.id}/`));
    if (rules && at) putToken(rules, fighterOf(rules, id), at);
    else if (rules) for (const { member } of partyTo(rules, fighterOf(rules, id))) delete member!.at;
    else if (entry)
      entry.squares = Array.from({ length: entry.count }, (_, index) =>
        rosterToken(entry, index) === id ? at : (undrafted(entry.squares?.[index]) ?? null),
      );
    else if (at) campaign.maps[board.map]!.party[id] = at;
    else delete campaign.maps[board.map]!.party[id];
  }
}

/** Draws up both sides of an encounter that has yet to start. Whoever finds no room waits beside the map. */
export function deploy(campaign: Campaign, board: Board & { encounter: string }): void {
  const { map, all } = open(campaign, board);
  const waiting = all.filter(({ at }) => !at);
  setDown(
    campaign,
    board,
    arrange(map, undrafted(need(campaign, 'encounter', board.encounter)), all, waiting),
  );
}

export const tokenCommands = {
  /** Sets tokens down, by default all who have no place yet. It costs no movement, and nobody strikes. */
  'token.place': command({
    input: boardSchema.extend({ tokens: tokenIds.optional(), at: squareSchema.optional() }),
    label: () => mapSteps.place,
    run(campaign, { tokens, at, ...board }) {
      const { map, all } = open(campaign, board);
      const placing = tokens ? tokensAmong(all, tokens) : all.filter((token) => !token.at);
      const encounter = board.encounter === null ? null : undrafted(campaign.encounters[board.encounter]!);
      const places = arrange(map, encounter, all, placing, at);
      for (const [{ name }, place] of places) if (!place) refuse('no_space', mapRefusals.noSpace(name));
      setDown(campaign, board, places);
    },
  }),
  /** On a fighter's turn it walks there, with all that follows. At any other time it is simply put there. */
  'token.move': command({
    input: boardSchema.extend({ token: idSchema, to: squareSchema }),
    label: () => mapSteps.move,
    run(campaign, { token: id, to, ...board }, context) {
      const { map, all } = open(campaign, board);
      const token = tokensAmong(all, [id])[0]!;
      const { name, size } = token;
      if (!token.fighter || !token.at) {
        if (!hasRoom(map, takenAmong(all.filter((one) => one !== token)), { ...to, size }))
          refuse('no_space', mapRefusals.noSpace(name));
        return setDown(campaign, board, new Map([[token, to]]));
      }
      play(campaign, board.encounter, context, (rules) => {
        const mover = fighterOf(rules, id);
        if (!hasRoom(map, takenBy(rules, mover), { ...rules.space.placeOf(mover)!, ...to }))
          refuse('no_space', mapRefusals.noSpace(name));
        makeMove(rules, planMove(rules, map, mover, to) ?? refuse('no_way', mapRefusals.noWay(name)));
      });
    },
  }),
  /** They fight on as they would with no map. */
  'token.lift': command({
    input: boardSchema.extend({ tokens: tokenIds }),
    label: () => mapSteps.lift,
    run(campaign, { tokens, ...board }) {
      const lifted = tokensAmong(open(campaign, board).all, tokens);
      setDown(campaign, board, new Map(lifted.map((token) => [token, null])));
    },
  }),
};
