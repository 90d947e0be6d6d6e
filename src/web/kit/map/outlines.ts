import { queryOptions } from '@tanstack/react-query';
import { feature } from 'topojson-client';
import atlasUrl from 'world-atlas/countries-50m.json?url';

type Ring = [latitude: number, longitude: number][];

/** A ring that crosses the 180th meridian would otherwise be drawn right across the world. */
function unbroken(ring: number[][]): Ring {
  let previous = ring[0]?.[0] ?? 0;
  return ring.map(([longitude = 0, latitude = 0]) => {
    previous = longitude + 360 * Math.round((previous - longitude) / 360);
    return [latitude, previous];
  });
}

/** The world's countries from Natural Earth, served by Kervan itself. */
export const outlinesQuery = queryOptions({
  queryKey: ['outlines'],
  staleTime: 'static',
  gcTime: Infinity,
  structuralSharing: false,
  async queryFn(): Promise<Ring[][]> {
    const atlas = (await (await fetch(atlasUrl)).json()) as Parameters<typeof feature>[0];
    const { countries } = atlas.objects;
    const features =
      countries?.type === 'GeometryCollection' ? feature(atlas, countries).features : [];
    return features
      .flatMap(({ geometry }) =>
        geometry.type === 'Polygon'
          ? [geometry.coordinates]
          : geometry.type === 'MultiPolygon'
            ? geometry.coordinates
            : [],
      )
      .map((rings) => rings.map(unbroken));
  },
});
