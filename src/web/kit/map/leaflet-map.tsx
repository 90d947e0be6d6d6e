import 'leaflet/dist/leaflet.css';
import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import * as L from 'leaflet';
import { useCallback, useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { asHtml } from '../../../shared/content/words';
import type { Position } from '../../../shared/fields';
import type { RuntimeSettings } from '../../../shared/runtime';
import { useTexts } from '../language';
import classes from './map.module.css';
import { outlinesQuery } from './outlines';
import { positionAt } from './position-text';
import { mapTexts } from './texts';

export interface MapMarker {
  position: Position;
  name: string;
  /** A letter or a number inside it. */
  mark?: string;
  quiet?: boolean;
}

export interface MapProps {
  markers: MapMarker[];
  /** Joins the markers in their order. */
  joined?: boolean;
  /** Where to look while there is no marker. */
  around?: Position | null;
  /** Makes a click, or dragging a marker, choose a position. */
  onPick?: (position: Position) => void;
}

const TURKIYE: L.LatLngTuple = [39, 35];
const MARKER_SIZE = 26;

const latLngOf = ({ latitude, longitude }: Position): L.LatLngTuple => [latitude, longitude];

function positionOf(point: L.LatLng): Position {
  const { lat, lng } = point.wrap();
  return positionAt(lat, lng);
}

function markerFor(
  { position: at, name, mark = '', quiet }: MapMarker,
  onPick: MapProps['onPick'],
): L.Marker {
  const icon = L.divIcon({
    className: clsx(classes.marker, quiet && classes.quiet),
    iconSize: [MARKER_SIZE, MARKER_SIZE],
    html: asHtml(mark),
  });
  // Markers take no keyboard focus, because the form beside the map edits the same places by
  // keyboard.
  const marker = L.marker(latLngOf(at), {
    icon,
    draggable: onPick !== undefined,
    autoPan: true,
    keyboard: false,
  });
  if (name) marker.bindTooltip(asHtml(name), { direction: 'top', offset: [0, -MARKER_SIZE / 2] });
  return marker.on('dragend', () => onPick?.(positionOf(marker.getLatLng())));
}

/** Keeps a layer on the map for as long as the calling effect lasts. */
function showing(map: L.Map, layer: L.Layer): () => void {
  layer.addTo(map);
  return () => void layer.remove();
}

export function LeafletMap({
  markers,
  joined,
  around,
  onPick,
  tiles,
}: MapProps & { tiles: RuntimeSettings['mapTiles'] }): ReactElement {
  const t = useTexts(mapTexts);
  const outlines = useQuery(outlinesQuery).data;
  const [map, setMap] = useState<L.Map>();
  const pick = useEffectEvent((at: Position) => onPick?.(at));
  const canPick = onPick !== undefined;

  const mount = useCallback((element: HTMLDivElement) => {
    const made = L.map(element, {
      center: TURKIYE,
      zoom: 5,
      minZoom: 2,
      maxZoom: 19,
      zoomControl: false,
      scrollWheelZoom: false,
      worldCopyJump: true,
      zoomAnimation: false,
    });
    made.attributionControl.setPrefix('Leaflet');
    L.control.scale({ imperial: false }).addTo(made);
    // The wheel scrolls the page, and zooms the map only once the map has the focus.
    made
      .on('focus', () => made.scrollWheelZoom.enable())
      .on('blur', () => made.scrollWheelZoom.disable());
    setMap(made);
    return () => void made.remove();
  }, []);

  useEffect(() => {
    if (!map) return;
    const zoom = L.control.zoom({ zoomInTitle: t.zoomIn, zoomOutTitle: t.zoomOut }).addTo(map);
    const onClick = ({ latlng }: L.LeafletMouseEvent): void => pick(positionOf(latlng));
    map.on('click', onClick);
    return () => {
      zoom.remove();
      map.off('click', onClick);
    };
  }, [map, t]);

  useEffect(() => {
    if (!map) return;
    if (tiles)
      return showing(
        map,
        L.tileLayer(tiles.url, {
          maxZoom: 19,
          attribution: asHtml(tiles.attribution),
          referrerPolicy: 'origin',
        }),
      );
    return (
      outlines &&
      showing(
        map,
        L.polygon(outlines, {
          className: classes.outline,
          interactive: false,
          attribution: 'Natural Earth',
        }),
      )
    );
  }, [map, outlines, tiles]);

  // The markers are compared by content, because a form creates new objects on every keystroke.
  const drawn = JSON.stringify({ markers, around });
  useEffect(() => {
    if (!map) return;
    const shown = JSON.parse(drawn) as Pick<MapProps, 'markers' | 'around'>;
    const points = shown.markers.map((each) => latLngOf(each.position));
    const layers = shown.markers.map((each) =>
      markerFor(each, canPick ? (at) => pick(at) : undefined),
    );
    const line = joined
      ? [L.polyline(points, { className: classes.path, interactive: false })]
      : [];

    const [only] = points;
    if (points.length > 1)
      map.fitBounds(points, { padding: [40, 40], maxZoom: 15, animate: false });
    else if (only && !(map.getZoom() > 5 && map.getBounds().contains(only)))
      map.setView(only, Math.max(map.getZoom(), 7), { animate: false });
    else if (!only && shown.around) map.setView(latLngOf(shown.around), 7, { animate: false });
    return showing(map, L.layerGroup([...line, ...layers]));
  }, [map, drawn, joined, canPick]);

  return <div ref={mount} className={classes.map} role="application" aria-label={t.map} />;
}
