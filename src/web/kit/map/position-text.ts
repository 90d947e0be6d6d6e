import { position, type Position } from '../../../shared/fields';

const DECIMAL = String.raw`(-?\d{1,3}(?:\.\d+)?)`;
const DECIMAL_COMMA = String.raw`(-?\d{1,3},\d+)`;

/** In a link, the pin (`!3d…!4d…`) comes before the middle of the view (`@…`). */
const PAIRS = [
  `^\\(?${DECIMAL}\\s*[,;\\s]\\s*${DECIMAL}\\)?$`,
  `^${DECIMAL_COMMA}(?:\\s*;\\s*|,?\\s+)${DECIMAL_COMMA}$`,
  `^https?:.*!3d${DECIMAL}!4d${DECIMAL}`,
  `^https?:.*(?:@|[?&](?:q|ll|query)=|#map=\\d+/)${DECIMAL}(?:,|%2C|/)${DECIMAL}`,
].map((pattern) => new RegExp(pattern));

/** Turkish has K, G, D and B for north, south, east and west. */
const ANGLE = String.raw`(\d{1,3}(?:\.\d+)?)°\s*(?:(\d{1,2}(?:\.\d+)?)['′]\s*)?(?:(\d{1,2}(?:\.\d+)?)["″]\s*)?`;
const DEGREES = new RegExp(`^${ANGLE}([NSKG])[,\\s]*${ANGLE}([EWDB])$`, 'i');

function angleOf([degrees, minutes = '0', seconds = '0', side = '']: (
  | string
  | undefined
)[]): number {
  return (
    (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600) *
    (/[SGWB]/i.test(side) ? -1 : 1)
  );
}

/** To six decimals, which is about 10 cm. */
export function positionAt(latitude: number, longitude: number): Position {
  return { latitude: Number(latitude.toFixed(6)), longitude: Number(longitude.toFixed(6)) };
}

export function readPosition(text: string): Position | undefined {
  const angles = DEGREES.exec(text);
  // "38,64" is one number with a decimal comma, not two.
  const pair = /^-?\d+,\d+$/.test(text)
    ? undefined
    : PAIRS.map((pattern) => pattern.exec(text)).find(Boolean);
  const [latitude = NaN, longitude = NaN] = angles
    ? [angleOf(angles.slice(1, 5)), angleOf(angles.slice(5))]
    : (pair?.slice(1).map((part) => Number(part.replace(',', '.'))) ?? []);
  return position.safeParse(positionAt(latitude, longitude)).data;
}

export function writePosition({ latitude, longitude }: Position): string {
  return `${latitude}, ${longitude}`;
}
