import { Autocomplete } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { use, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { eventContent } from '../../../../shared/offer/events/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useContentHistory } from '../../../kit/content/values';
import { DeleteButton } from '../../../kit/delete-button';
import { ReadOnlyContext } from '../../../kit/form/read-only';
import type { HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { useMediaHistory } from '../../../kit/media/texts';
import { shownOf } from '../../../kit/reading/shown-of';
import { useReading } from '../../../kit/reading/use-reading';
import { RecordHistory } from '../../../kit/record-history';
import { StatusActions } from '../../../kit/status-actions';
import { productTexts } from '../products/texts';
import { eventTexts } from './texts';

export function EventActions({ record }: { record: Schemas['Event'] }): ReactNode {
  const { id, name, status, actions, version } = record;
  const reading = useReading(
    shownOf(record, [
      'organizer',
      'venue',
      'startDate',
      'startTime',
      'endDate',
      'endTime',
      'contentLanguage',
      'content',
    ]),
    useEventWording().fields,
  );
  const { hidden: confirm } = useTexts(eventTexts);
  const wording = useTexts(productTexts).actions;
  const navigate = useNavigate();
  const params = { path: { id } };
  if (actions.length === 0) return null;

  return (
    <>
      {status !== 'PUBLISHED' && (
        <DeleteButton
          name={name}
          remove={() => api.DELETE('/api/v1/events/{id}', { params })}
          onDeleted={() => navigate({ to: '/events', ignoreBlocker: true })}
        />
      )}
      <StatusActions
        name={name}
        actions={actions}
        wording={{
          ...wording,
          unpublish: { ...wording.unpublish, confirm },
          archive: { ...wording.archive, confirm },
        }}
        reading={reading}
        primary={['publish']}
        run={(action) => api.POST(`/api/v1/events/{id}/${action}`, { params, body: { version } })}
      />
    </>
  );
}

export function useEventWording(): HistoryWording {
  const media = useMediaHistory();
  const fields = {
    ...useContentHistory(eventContent),
    ...media.fields,
    ...useTexts(eventTexts).fields,
  };
  return { fields, actions: useTexts(productTexts).happened, subjects: media.subjects };
}

export function EventHistory({ id }: { id: string }): ReactElement {
  return <RecordHistory of="events" id={id} {...useEventWording()} />;
}

/**
 * The organizer can be any name. The event organizers on the platform are offered as suggestions.
 */
export function OrganizerInput(props: ComponentProps<typeof Autocomplete>): ReactElement {
  const [q] = useDebouncedValue(props.value?.slice(0, 200), 200);
  const query = {
    q,
    organizationType: 'EVENT_ORGANIZER',
    status: 'APPROVED',
    sort: 'name',
  } as const;
  const known = useQuery({
    queryKey: ['organizations', query],
    queryFn: () => bodyOf(api.GET('/api/v1/organizations', { params: { query } })),
    enabled: !use(ReadOnlyContext),
  });
  return (
    <Autocomplete
      {...props}
      data={[...new Set(known.data?.items.map(({ name }) => name))]}
      filter={({ options }) => options}
    />
  );
}
