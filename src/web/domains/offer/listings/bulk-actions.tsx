import { Alert, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { BULK_LISTING_ACTIONS } from '../../../../shared/offer/listings/schemas';
import { refusalOf, refuseIfNoneDone } from '../../../api/bulk';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Findings } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import type { Reading } from '../../../kit/reading/use-reading';
import { StatusActions } from '../../../kit/status-actions';
import { decidesOnContent, type ListingRow } from './listed-content';
import { listingTexts } from './texts';
import { WarningList } from './warnings';

function WarnedRows({ rows }: { rows: ListingRow[] }): ReactElement {
  const t = useTexts(listingTexts);
  return (
    <Stack gap="xs">
      <Text>{t.approveWarned}</Text>
      {rows.map(({ id, name, warnings = [] }) => (
        <div key={id}>
          <Text fw={650}>{name}</Text>
          <WarningList warnings={warnings} />
        </div>
      ))}
    </Stack>
  );
}

/** Acts on the ticked rows that allow the action, and names those that were refused. */
export function BulkActions({
  chosen,
  readings,
}: {
  chosen: ListingRow[];
  readings: Reading[];
}): ReactElement {
  const t = useTexts(listingTexts);
  const { close } = useTexts(commonTexts);
  const [refusals, setRefusals] = useState<{ message: string }[]>([]);
  const open = BULK_LISTING_ACTIONS.flatMap((name) => {
    const able = chosen.filter(({ actions }) => actions.some((each) => each.name === name));
    const needsReason = able[0]?.actions.find((each) => each.name === name)?.needsReason;
    return needsReason === undefined ? [] : { name, needsReason, able };
  });

  const ableTo = (action: string): ListingRow[] =>
    open.find(({ name }) => name === action)?.able ?? [];

  const warned = ableTo('approve').filter(({ warnings }) => warnings?.length);

  function readingsOf(action: string): Reading[] {
    const ids = decidesOnContent(action) ? ableTo(action).map(({ id }) => id) : [];
    return readings.filter(({ id }) => ids.includes(id));
  }

  async function run(
    action: (typeof BULK_LISTING_ACTIONS)[number],
    reason?: string,
  ): Promise<void> {
    const able = ableTo(action);
    const ids = able.map(({ id }) => id);
    const versions = decidesOnContent(action) ? able.map(({ version }) => version) : undefined;
    const { items } = await bodyOf(
      api.POST('/api/v1/listings/bulk', { body: { ids, versions, action, reason } }),
    );
    const isStale = ({ code }: { code: string }): boolean => code === 'stale_version';
    setRefusals(
      items.flatMap(({ id, errors }) =>
        errors
          .filter((error) => !isStale(error))
          .map(({ message }) => ({
            message: `${chosen.find((each) => each.id === id)?.name}: ${message}`,
          })),
      ),
    );
    // Refused as a single action would be, so that the dialog shows what changed in those rows.
    const stale = items.flatMap(({ errors }) => errors).find(isStale);
    if (stale) throw refusalOf(stale);
    refuseIfNoneDone(items);
  }

  return (
    <>
      <StatusActions
        compact
        name={t.title}
        actions={open}
        wording={Object.fromEntries(
          open.map(({ name, able }) => [
            name,
            {
              ...t.actions[name],
              confirm:
                name === 'approve'
                  ? warned.length > 0 && <WarnedRows rows={warned} />
                  : name !== 'show' && (
                      <>
                        {t.actions[name].confirm}
                        <Findings findings={able.map((each) => ({ message: each.name }))} />
                      </>
                    ),
              label: `${t.actions[name].label} (${able.length})`,
            },
          ]),
        )}
        primary={['approve', 'show']}
        dangerous={['reject', 'remove']}
        reading={readingsOf}
        run={run}
      />
      {refusals.length > 0 && (
        <Alert
          color="red"
          title={t.someRefused}
          w="100%"
          style={{ order: 1 }}
          withCloseButton
          closeButtonLabel={close}
          onClose={() => setRefusals([])}
        >
          <Findings findings={refusals} />
        </Alert>
      )}
    </>
  );
}
