import { Button, Group } from '@mantine/core';
import { IconCash } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Cash } from '../../../../shared/accounting/ledger/tender';
import type { TendersInput } from '../../../../shared/payments/cash/schemas';
import { api, ApiError, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { PathLink } from '../../../kit/path-link';
import { useFormat } from '../../../kit/use-format';
import { settingsQuery } from '../../payments/cash/settings';
import { TenderForm } from '../../payments/cash/tender-form';
import { cashTexts } from '../../payments/cash/texts';
import classes from './manifest.module.css';
import { manifestTexts } from './texts';

interface CollectProps {
  entry: Schemas['ManifestEntry'];
  /** For a screen that does not read the entry again: what the server says is due now. */
  onDue?: (amount: number) => void;
}

function CollectButtons({
  entry: { id, name, organizationId },
  owed,
  onDue,
}: CollectProps & { owed: Cash }): ReactElement {
  const { collect: t } = useTexts(manifestTexts);
  const queryClient = useQueryClient();
  const drawer = useDrawer('collect');
  const amount = useFormat().money(owed.amount, owed.currency);

  async function send(body: TendersInput): Promise<void> {
    try {
      const request = { params: { path: { id } }, body };
      const { toCollect } = await bodyOf(api.POST('/api/v1/reservations/{id}/collect', request));
      onDue?.(toCollect?.amount ?? 0);
    } catch (error) {
      if (error instanceof ApiError && error.problem?.code === 'balance_changed') {
        const balance = Number(error.problem.params.balance);
        // With nothing due the form leaves the screen, and its own message with it.
        if (balance === 0) notify.failed(error);
        onDue?.(balance);
      }
      void queryClient.invalidateQueries({ queryKey: ['manifest'] });
      throw error;
    }
  }

  const inCash = useMutation({
    mutationFn: () =>
      send({ balance: owed.amount, tenders: [{ ...owed, method: 'CASH' }], reference: null }),
    onSuccess() {
      notify.success(t.done(amount));
      return queryClient.invalidateQueries({ queryKey: ['manifest'] });
    },
    onError: notify.failed,
  });
  return (
    <Group gap={6} data-screen-only>
      <BusyButton
        variant="light"
        className={classes.guest}
        px="sm"
        leftSection={<IconCash size={18} aria-hidden />}
        loading={inCash.isPending}
        onClick={() => inCash.mutate()}
      >
        {t.inCash(amount)}
      </BusyButton>
      <Button variant="subtle" px="xs" onClick={() => drawer.open(id)}>
        {t.otherWay}
      </Button>
      {drawer.value === id && (
        <FormDrawer drawer={drawer} title={t.from(name)}>
          <TenderForm organizationId={organizationId} owed={owed} send={send} />
        </FormDrawer>
      )}
    </Group>
  );
}

/** One tap records all that is due as cash. The form takes other currencies, methods and parts. */
export function Collect(props: CollectProps): ReactNode {
  const { canCollect, toCollect } = props.entry;
  return canCollect && toCollect && <CollectButtons {...props} owed={toCollect} />;
}

/** A guide's way to their drawer, since their navigation has none. */
export function GuidesCash({ organizationId }: { organizationId: string }): ReactNode {
  const { title } = useTexts(cashTexts);
  const { data } = useQuery(settingsQuery(organizationId));
  return (
    data?.guidesCollect && (
      <Button
        variant="default"
        component={PathLink}
        to="/cash"
        leftSection={<IconCash size={16} aria-hidden />}
      >
        {title}
      </Button>
    )
  );
}
