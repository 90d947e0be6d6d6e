import { useNavigate } from '@tanstack/react-router';
import type { ComponentProps, ReactElement } from 'react';
import { landingFields } from '../../../../shared/content/landing';
import type { DestinationStatus } from '../../../../shared/catalogue/destinations/states';
import { api, type Schemas } from '../../../api/client';
import { useContentHistory } from '../../../kit/content/values';
import { DeleteButton } from '../../../kit/delete-button';
import { coded, type HistoryWording } from '../../../kit/history';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { writePosition } from '../../../kit/map/position-text';
import { mapTexts } from '../../../kit/map/texts';
import { useMediaHistory } from '../../../kit/media/texts';
import type { Shown } from '../../../kit/reading/baseline';
import { shownOf } from '../../../kit/reading/shown-of';
import { useReading } from '../../../kit/reading/use-reading';
import { RecordHistory } from '../../../kit/record-history';
import { type DeskAids, StatusActions } from '../../../kit/status-actions';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { lineOf } from '../dictionaries/sources';
import { useZoneLabel } from '../../../kit/inputs/zone-input';
import { destinationSource } from './source';
import { destinationTexts } from './texts';

const TONES: Record<DestinationStatus, Tone> = {
  DRAFT: 'neutral',
  PENDING_APPROVAL: 'waiting',
  PUBLISHED: 'good',
};

export function DestinationBadge({ status }: { status: DestinationStatus }): ReactElement {
  return (
    <StatusBadge tone={TONES[status]}>{useTexts(destinationTexts).statuses[status]}</StatusBadge>
  );
}

/** Chooses a published destination. */
export function DestinationPicker(
  props: Omit<ComponentProps<typeof Picker<Schemas['DestinationItem']>>, 'source'>,
): ReactElement {
  return (
    <Picker
      label={useTexts(destinationTexts).one}
      source={destinationSource}
      describe={lineOf}
      {...props}
    />
  );
}

/** What a decision on a destination is about. */
export function shownDestination(record: Schemas['Destination']): Shown {
  return shownOf(record, [
    'name',
    'type',
    'code',
    'secondaryId',
    'parent',
    'timeZone',
    'position',
    'categories',
    'contentLanguage',
    'content',
  ]);
}

export function DestinationActions({
  record,
  desk,
}: {
  record: Schemas['Destination'];
  desk?: DeskAids;
}): ReactElement {
  const t = useTexts(destinationTexts);
  const navigate = useNavigate();
  const { id, name, actions, version, canEdit, status } = record;
  const params = { path: { id } };
  const reading = useReading(shownDestination(record), useDestinationWording().fields);

  return (
    <>
      {!desk && canEdit && status !== 'PUBLISHED' && (
        <DeleteButton
          name={name}
          remove={() => api.DELETE('/api/v1/destinations/{id}', { params })}
          onDeleted={() => navigate({ to: '/destinations', ignoreBlocker: true })}
        />
      )}
      <StatusActions
        name={name}
        actions={actions}
        wording={t.actions}
        reading={reading}
        desk={desk}
        primary={['submit', 'publish']}
        run={(action, reason) =>
          api.POST(`/api/v1/destinations/{id}/${action}`, { params, body: { reason, version } })
        }
      />
    </>
  );
}

export function useDestinationWording(): HistoryWording {
  const t = useTexts(destinationTexts);
  const media = useMediaHistory();
  const fields = {
    ...useContentHistory(landingFields),
    ...media.fields,
    ...t.fields,
    type: coded(t.fields.type, t.types),
    timeZone: { label: t.fields.timeZone, format: useZoneLabel() },
    position: { label: useTexts(mapTexts).position, format: writePosition },
  };
  return { fields, actions: t.happened, subjects: media.subjects };
}

export function DestinationHistory({ id }: { id: string }): ReactElement {
  return <RecordHistory of="destinations" id={id} {...useDestinationWording()} />;
}
