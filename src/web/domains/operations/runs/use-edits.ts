import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { RunKind } from '../../../../shared/run-kinds';
import { api, bodyOf } from '../../../api/client';
import { moved } from '../../../kit/inputs/order-buttons';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { type Board, type BoardView, clockTime, idsOf, type Run } from './board-context';
import { planTexts } from './texts';

type Edits = NonNullable<BoardView['edits']>;

export function stopTimesOf({ stops, timeZone, startsAt }: Run): { key: string; time: string }[] {
  return stops.map(({ key, at }) => ({ key, time: clockTime(at ?? startsAt, timeZone) }));
}

export function saveStops(
  { id, version }: Pick<Run, 'id' | 'version'>,
  stops: { key: string; time: string }[],
): Promise<Board> {
  return bodyOf(
    api.PUT('/api/v1/runs/{id}/stops', { params: { path: { id } }, body: { version, stops } }),
  );
}

export function saveOwnTime(
  { id, version }: Pick<Run, 'id' | 'version'>,
  reservationId: string,
  time: string | null,
): Promise<Board> {
  const body = { version, reservationId, time };
  return bodyOf(api.POST('/api/v1/runs/{id}/pick-up-time', { params: { path: { id } }, body }));
}

/** A party that moves is drawn anew, and would lose the keyboard's focus. */
function keepFocusOn(partyId: string | undefined): void {
  const refocus = (): void => {
    if (document.activeElement !== document.body) return;
    const chip = document.querySelector<HTMLElement>(`[data-party="${partyId}"]`);
    chip?.focus({ preventScroll: true });
    if (chip?.matches(':focus-visible')) chip.scrollIntoView({ block: 'nearest' });
  };
  requestAnimationFrame(() => requestAnimationFrame(refocus));
}

/** The edits that need no form. `news` says what the last one did, for a screen reader. */
export function useEdits(
  { date, organizationId }: Board,
  kind: RunKind,
): Pick<Edits, 'move' | 'placeStop' | 'clearOwnTime'> & { tidy: () => void; news: string } {
  const t = useTexts(planTexts);
  const queryClient = useQueryClient();
  const queryKey = ['plan', organizationId, date, useLanguage()];
  const [news, setNews] = useState('');
  const { mutate } = useMutation({
    mutationFn: (send: () => Promise<Board>) => send(),
    // Edits are sent in the order in which they were made.
    scope: { id: 'plan' },
    async onSuccess(board) {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, board);
      // What other features show of this day, beside its runs, may have changed too.
      void queryClient.invalidateQueries({
        predicate: (query) => query.queryKey[0] !== 'plan' && query.queryHash.includes(date),
      });
    },
    onError(error) {
      notify.failed(error);
      return queryClient.invalidateQueries({ queryKey });
    },
  });

  return {
    news,
    move({ name, parties, from }, to) {
      if (from?.id === to?.id) return;
      const body = {
        date,
        organizationId,
        kind,
        ...idsOf(parties),
        runId: to?.id ?? null,
        seenOn: from?.id ?? null,
      };
      mutate(() => bodyOf(api.POST('/api/v1/plan/moves', { body })), {
        onSuccess() {
          setNews(to ? t.move.done(name, to.name) : t.move.undone(name));
          keepFocusOn(parties[0]?.id);
        },
      });
    },
    // The times stay where they are, and the stops change places among them.
    placeStop(run, key, index) {
      const stops = stopTimesOf(run);
      const order = moved(
        stops,
        stops.findIndex((stop) => stop.key === key),
        index,
      );
      mutate(() =>
        saveStops(
          run,
          order.map((stop, at) => ({ ...stop, time: stops[at]?.time ?? stop.time })),
        ),
      );
    },
    clearOwnTime: (run, party) => mutate(() => saveOwnTime(run, party.id, null)),
    tidy: () =>
      mutate(() => bodyOf(api.POST('/api/v1/plan/tidy', { body: { date, organizationId } }))),
  };
}
