import { Skeleton, Stack, Switch } from '@mantine/core';
import { lazy, Suspense, type ReactElement } from 'react';
import { runtime } from '../../api/runtime';
import { useTexts } from '../language';
import { definePreference, usePreference } from '../preferences';
import type { MapProps } from './leaflet-map';
import { mapTexts } from './texts';

const LazyMap = lazy(async () => ({ default: (await import('./leaflet-map')).LeafletMap }));

const streetsPreference = definePreference('map-streets', ['false', 'true']);

/** Outlines by default: the browser asks nothing of another host until the user turns streets on. */
export function MapView(props: MapProps): ReactElement {
  const t = useTexts(mapTexts);
  const hasStreets = usePreference(streetsPreference) === 'true';
  const { mapTiles } = runtime;

  return (
    <Stack gap="xs">
      <Suspense fallback={<Skeleton h="22rem" radius="lg" aria-busy />}>
        <LazyMap {...props} tiles={hasStreets ? mapTiles : null} />
      </Suspense>
      {mapTiles && (
        <Switch
          label={t.streets}
          description={t.streetsHint(new URL(mapTiles.url.replace('{s}.', '')).host)}
          checked={hasStreets}
          onChange={() => streetsPreference.set(hasStreets ? 'false' : 'true')}
        />
      )}
    </Stack>
  );
}
