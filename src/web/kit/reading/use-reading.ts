import { useEffect } from 'react';
import type { HistoryWording } from '../history';
import { advance, type Baseline, changesBetween, type FactChange, type Shown } from './baseline';

/** A record that the user may approve, and what others have changed since the user began to read it. */
export interface Reading {
  id: string;
  version: Shown['version'];
  changes: FactChange[];
  wording: HistoryWording['fields'];
  /** Tells the records of a bulk action apart. */
  name?: string;
  /** Call it once the user has read the changes. */
  catchUp: () => void;
}

/** Kept outside React, because a reviewer may leave the page to read more, and then come back. */
const baselines = new Map<string, Baseline>();

/** `wording` is keyed by field. A field such as `licenses.A-1` also takes the wording of `licenses`. */
export function useReadings(
  records: (Shown & { name?: string })[],
  wording: HistoryWording['fields'],
): Reading[] {
  const current = records.map((shown) => ({
    shown,
    baseline: advance(baselines.get(shown.id), shown),
  }));
  useEffect(() => {
    for (const { shown, baseline } of current) baselines.set(shown.id, baseline);
  });

  return current.map(({ shown, baseline }) => ({
    id: shown.id,
    version: shown.version,
    name: shown.name,
    changes: changesBetween(baseline.read, shown.facts),
    wording,
    catchUp() {
      const latest = baselines.get(shown.id)?.latest ?? shown;
      baselines.set(shown.id, advance({ read: shown.facts, latest: shown }, latest));
    },
  }));
}

/** Call it where the record is first drawn, and give the result to `StatusActions` or `Form`. */
export function useReading(
  shown: Shown | undefined,
  wording: HistoryWording['fields'],
): Reading | undefined {
  return useReadings(shown ? [shown] : [], wording)[0];
}
