import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Position } from '../shared/fields';
import { INTL_LOCALES, numberFormat } from '../shared/format';
import type { Locale } from '../shared/language';
import type { RuntimeSettings } from '../shared/runtime';
import { Icon } from './icons';
import { metresBetween, type Point, viewOf } from './map-view';
import { MapLink } from './parts';
import { useSite } from './site';

export interface Spot {
  name: string;
  address?: string | null;
  position: Position | null;
}

type Placed = Spot & { position: Position };

export interface Streets {
  tiles: NonNullable<RuntimeSettings['mapTiles']>;
  isOn: boolean;
  /** The address of this page with the streets switched the other way. */
  switchAt: string;
}

interface MeetingProps {
  points: Spot[];
  stops: Spot[];
  /** The centre of the product's destination. */
  centre: Spot | null;
  streets: Streets | null;
}

/** Anything further off would shrink the map until it said nothing about the meeting point. */
const NEARBY_METRES = 6000;
/** A town's centre still tells a traveller where the meeting point lies, from this far. */
const IN_REACH_METRES = 60_000;
const SAME_PLACE_METRES = 100;
/** Marks that are closer than this, in pixels, would cover each other's names. */
const CROWDED = { x: 130, y: 30 };

const isPlaced = (spot: Spot | null): spot is Placed => Boolean(spot?.position);
const at = ({ x, y }: Point): CSSProperties => ({ left: x, top: y });

function formatDistance(metres: number, locale: Locale): string {
  const [unit, value] = metres < 1000 ? ['meter', metres] : ['kilometer', metres / 1000];
  const options = { style: 'unit', unit, maximumSignificantDigits: 2 } as const;
  return numberFormat(INTL_LOCALES[locale], options).format(value);
}

/**
 * Without streets it is a plan to scale, of the meeting points among the town's centre and the nearby
 * stops. Tiles come from another host, so they are drawn only for a visitor who has asked for them.
 */
function Plan({
  first,
  points,
  stops,
  centre,
  streets,
}: MeetingProps & { first: Placed }): ReactNode {
  const { t, guest, locale } = useSite();
  const within = (metres: number) => (each: Placed) =>
    metresBetween(each.position, first.position) <= metres;
  const meetings = points.filter(isPlaced);
  const town = isPlaced(centre)
    ? [{ ...centre, name: t('centreOf', { name: centre.name }), sign: '' }]
    : [];
  const near = [
    ...town,
    ...stops.flatMap((stop, index) => (isPlaced(stop) ? { ...stop, sign: index + 1 } : [])),
  ].filter(within(NEARBY_METRES));
  const isAlone = meetings.length === 1 && near.every(within(SAME_PLACE_METRES));
  const around = streets?.isOn ? [] : isAlone ? town.filter(within(IN_REACH_METRES)) : near;
  const view = viewOf(
    [first.position, ...[...meetings, ...around].map((each) => each.position)],
    streets?.isOn === true,
  );

  const drawn = meetings.map(({ position }) => view.place(position));
  const marks = around.flatMap((each) => {
    const point = view.place(each.position);
    const isOff = ({ x, y }: Point, by: Point): boolean =>
      Math.abs(x - point.x) > by.x || Math.abs(y - point.y) > by.y;
    if (!drawn.every((other) => isOff(other, { x: 14, y: 14 }))) return [];
    const isNamed = drawn.every((other) => isOff(other, CROWDED));
    // A stop can do with its number.
    if (!isNamed && !each.sign) return [];
    drawn.push(point);
    return { ...each, point, isNamed };
  });

  // One pin on an empty grid says nothing.
  if (!streets?.isOn && drawn.length === 1) return null;

  return (
    <div className="map" role="img" aria-label={`${guest.MEETING}: ${first.name}`}>
      <div className="middle">
        {streets?.isOn &&
          view.tiles.map(({ column, row, ...point }) => (
            <img
              key={`${point.x} ${point.y}`}
              alt=""
              style={at(point)}
              referrerPolicy="origin"
              src={streets.tiles.url
                .replace('{s}', 'a')
                .replace('{r}', '')
                .replace('{z}', String(view.zoom))
                .replace('{x}', String(column))
                .replace('{y}', String(row))}
            />
          ))}
        {marks.map(({ name, sign, point, isNamed }) => (
          <span key={sign} className="mark" style={at(point)}>
            {sign}
            {isNamed && <span>{name}</span>}
          </span>
        ))}
        {meetings.map(({ name, position }, index) => (
          <span key={index} className="pin" style={at(view.place(position))}>
            <span>{name}</span>
          </span>
        ))}
      </div>
      <span className="scale" style={{ width: view.scale.pixels }}>
        {formatDistance(view.scale.metres, locale)}
      </span>
      <span className="north">{t('north')}</span>
    </div>
  );
}

function directionsTo({ name, address, position }: Spot): string | undefined {
  const destination = position
    ? `${position.latitude},${position.longitude}`
    : address && `${name}, ${address}`;
  return destination
    ? `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(destination.toWellFormed())}`
    : undefined;
}

function Address({ point, centre }: { point: Spot; centre: Spot | null }): ReactElement {
  const { t, locale } = useSite();
  const { name, address, position } = point;
  const directions = directionsTo(point);
  const metres = position && centre?.position && metresBetween(position, centre.position);
  const distance =
    centre && metres && metres >= SAME_PLACE_METRES && metres <= IN_REACH_METRES
      ? t('fromCentre', { name: centre.name, distance: formatDistance(metres, locale) })
      : undefined;
  return (
    <li>
      <Icon name="pin" />
      <div>
        <strong>{name}</strong>
        {address && <p>{address}</p>}
        {position && (
          <p className="quiet">
            {distance && `${distance} · `}
            {position.latitude.toFixed(5)}, {position.longitude.toFixed(5)}
          </p>
        )}
        <p className="row">
          {directions && (
            <a href={directions} rel="noopener noreferrer nofollow">
              {t('directions')}
            </a>
          )}
          {position && <MapLink {...position} />}
        </p>
      </div>
    </li>
  );
}

export function MeetingPoints(props: MeetingProps): ReactElement {
  const { t } = useSite();
  const { points, centre, streets } = props;
  const first = points.find(isPlaced);
  return (
    <div className="stack" id="meeting">
      <ul className="key-facts single">
        {points.map((point, index) => (
          <Address key={index} point={point} centre={centre} />
        ))}
      </ul>
      {first && <Plan {...props} first={first} />}
      {first && streets && (
        <p className="row quiet">
          <a className="button" rel="nofollow" href={`${streets.switchAt}#meeting`}>
            {t(streets.isOn ? 'hideStreets' : 'showStreets')}
          </a>
          {streets.isOn
            ? streets.tiles.attribution
            : t('streetsFrom', { host: new URL(streets.tiles.url.replace('{s}.', '')).host })}
        </p>
      )}
    </div>
  );
}
