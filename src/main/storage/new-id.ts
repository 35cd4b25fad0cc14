import { randomInt } from 'node:crypto';
import { idsFrom } from '@shared/document/ids';

export const newId = idsFrom({ roll: (faces) => randomInt(faces) + 1 });
