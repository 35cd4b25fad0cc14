import type { Dice } from '@shared/rules/dice/dice';
import { chance, pick, pickWeighted } from '@shared/rules/dice/draw';
import type { RoomForm } from '@shared/rules/map/kaer-room';
import type { Cell, Lattice } from './lattice';
import type { RoomOutline, BuildingStyle } from './styles';

/** A room reaches so many squares from its middle one: `long` with the axis, and `wide` across it. */
export interface RoomDesign {
  form: RoomForm;
  outline: RoomOutline;
  long: number;
  wide: number;
}

/** No more than its table can name apart, with rows to spare for rerolls. */
const mostOf = (form: RoomForm): number => (form === 'chamber' ? 16 : 5);

const ON_AXIS: Partial<Record<RoomForm, number>> = { hall: 3, rotunda: 3, garden: 1, cistern: 1 };
const INNER: Partial<Record<RoomForm, number>> = { chamber: 4, quarters: 3, hall: 1, garden: 1, rotunda: 1 };
const OUTER: Partial<Record<RoomForm, number>> = { chamber: 9, quarters: 1, cistern: 0.5, rotunda: 1 };

function designOf(dice: Dice, form: RoomForm, style: BuildingStyle, onAxis: boolean): RoomDesign {
  const more = onAxis ? 1 + style.grandeur : 0;
  const vary = (): number => dice.roll(2) - 1;
  const sized = (outline: RoomOutline, long: number, wide: number): RoomDesign => {
    const isEven = outline === 'round' || outline === 'lobed';
    const radius = Math.max(Math.ceil((long + wide) / 2), outline === 'lobed' ? 4 : 2);
    return { form, outline, long: isEven ? radius : long, wide: isEven ? radius : wide };
  };
  const any = pick(dice, style.outlines);
  const straight = any === 'round' || any === 'lobed' ? 'apsed' : any;
  const small = any === 'round' || any === 'lobed' ? 'round' : any === 'cross' ? 'notched' : 'plain';
  switch (form) {
    case 'gate':
      return sized(pick(dice, ['plain', 'notched', 'apsed'] as const), 2, 4 + vary());
    case 'wards':
      return sized(any, 3, 3 + vary());
    case 'hall':
      return sized(straight, 4 + vary() + style.grandeur * Number(onAxis), 3 + more);
    case 'rotunda':
      return sized('round', 3 + more, 3 + more);
    case 'garden':
    case 'cistern':
      return sized(any, 3 + more, 3 + more + vary());
    case 'quarters':
      return sized('plain', 4, 3);
    case 'heart':
      return sized(pick(dice, style.hearts), 5 + style.grandeur, 6 + style.grandeur);
    case 'chamber':
    case 'vault':
      return sized(small, 2, small === 'round' ? 2 : 2 + vary());
  }
}

/** Twin rooms share an outline. Every kaer has a gate, wards, a hall, a garden and a heart. */
export function designRooms(
  dice: Dice,
  { cells, heart }: Lattice,
  style: BuildingStyle,
): Map<Cell, RoomDesign> {
  const designs = new Map<Cell, RoomDesign>();
  const count = (form: RoomForm): number => [...designs.values()].filter((one) => one.form === form).length;
  const choose = (weights: typeof INNER, coming: number, unlike?: RoomForm): RoomForm =>
    pickWeighted(dice, Object.keys(weights) as RoomForm[], (form) =>
      form === unlike || count(form) + coming > mostOf(form)
        ? 0
        : weights[form]! * (form === style.favourite ? 2.5 : 1),
    ) ?? 'chamber';

  let before: RoomForm | undefined;
  for (const cell of cells.filter(({ wing }) => wing === 0)) {
    const fixed = cell === heart ? 'heart' : (['gate', 'wards', 'hall'] as const)[cell.row];
    before = fixed ?? (cell.row > heart.row ? 'vault' : choose(ON_AXIS, 1, before));
    designs.set(cell, designOf(dice, before, style, true));
  }

  const right = cells.filter(({ wing }) => wing > 0);
  const beside = right.filter(({ wing }) => wing === 1);
  const green = pick(dice, beside);
  for (const cell of [green, ...right.filter((one) => one !== green)]) {
    const twin = cells.find(({ row, wing }) => row === cell.row && wing === -cell.wing)!;
    const form = cell === green ? 'garden' : choose(cell.wing === 1 ? INNER : OUTER, 2);
    const design = designOf(dice, form, style, false);
    const isWatered = form === 'garden' && count('cistern') < mostOf('cistern') && chance(dice, 0.7);
    const facing = count('hall') === 0 ? 'hall' : isWatered ? 'cistern' : form;
    designs.set(cell, design).set(twin, { ...design, form: facing });
  }
  return designs;
}
