import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { localTime } from '../../../../shared/fields';
import type { Schemas } from '../../../api/client';
import { defineTexts, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';

type Departure = Schemas['ManifestDeparture'];
type Entry = Schemas['ManifestEntry'];

const texts = defineTexts({
  en: {
    only: (count: number) => `Showing ${count} ${count === 1 ? 'reservation' : 'reservations'}`,
    owing: 'with something to collect',
    incomplete: 'with missing guest details',
    showAll: 'Show all',
  },
  tr: {
    only: (count) => `${count} rezervasyon gösteriliyor`,
    owing: 'tahsilatı olanlar',
    incomplete: 'misafir bilgileri eksik olanlar',
    showAll: 'Tümünü göster',
  },
});

const TESTS = {
  owing: ({ balanceOpen }: Entry) => balanceOpen,
  incomplete: ({ missingAnswers }: Entry) => missingAnswers.length > 0,
};

interface Narrowing {
  only?: keyof typeof TESTS;
  time?: string;
  /** Undefined while the whole manifest is shown. */
  entriesOf?: (departure: Departure) => Entry[];
}

/** The home page's figures open the manifest on just the parties that they count. */
export function useNarrowing(): Narrowing {
  const [params] = useUrlParams();
  const only = (['owing', 'incomplete'] as const).find((name) => name === params.only);
  const time = localTime.safeParse(params.time).data;
  if (!only && !time) return {};
  return {
    only,
    time,
    entriesOf: (departure) =>
      time && departure.time !== time
        ? []
        : departure.entries.filter((entry) => !only || TESTS[only](entry)),
  };
}

export function NarrowingNotice({ departures }: { departures: Departure[] }): ReactNode {
  const t = useTexts(texts);
  const format = useFormat();
  const [, setParams] = useUrlParams();
  const { only, time, entriesOf } = useNarrowing();
  if (!entriesOf) return null;
  const conditions = [time && format.time(time), only && t[only]].filter(Boolean);
  return (
    <Alert role="status" py="xs">
      <Group justify="space-between" gap="xs">
        <Text>
          {t.only(departures.flatMap(entriesOf).length)}: {conditions.join(', ')}
        </Text>
        <Button
          data-screen-only
          variant="default"
          size="xs"
          onClick={() => setParams({ only: undefined, time: undefined })}
        >
          {t.showAll}
        </Button>
      </Group>
    </Alert>
  );
}
