import { Alert, Button, Stack, Text, Timeline } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Protocol } from '../../../../shared/channels/partners/schemas';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Dialog } from '../../../kit/dialog';
import { Findings, findingsOf } from '../../../kit/findings';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Loading } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { Copyable } from './copyable';
import { mappingTexts } from './mapping-texts';
import { setUpTexts } from './set-up-texts';

type Option = Schemas['ConnectionOption'];

/** Each id under the name that it has in the reseller's protocol. */
const IDS: Record<Protocol, [title: string, field: 'supplierProductId' | 'optionId'][]> = {
  OCTO: [
    ['productId', 'supplierProductId'],
    ['optionId', 'optionId'],
  ],
  GETYOURGUIDE: [['productId', 'optionId']],
  VIATOR: [
    ['SupplierProductCode', 'supplierProductId'],
    ['productOptionId', 'optionId'],
  ],
};

function nameOf({ product, name }: Option): string {
  return `${product.name}, ${name}`;
}

function TrialSteps({ trial }: { trial: Schemas['ConnectionTrial'] }): ReactElement {
  const { trial: t } = useTexts(setUpTexts);
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const { vacancies, isPerGroup, price } = trial;
  const money = (amount: number): string => format.money(amount, price.currency);
  const steps = [
    {
      title: t.availability,
      about: `${format.date(trial.date)}, ${format.time(trial.time)}`,
      left: vacancies.before,
    },
    {
      title: t.hold,
      about: `${words.guestCount(trial.guests)}. ${t.price(money(price.retail), money(price.net))}`,
      left: vacancies.held,
    },
    { title: t.release, left: vacancies.released },
  ];
  return (
    <Stack>
      <Timeline active={steps.length} color="green" bulletSize={22} lineWidth={2}>
        {steps.map(({ title, about, left }) => (
          <Timeline.Item key={title} title={title} bullet={<IconCheck size={14} aria-hidden />}>
            {about && <Text>{about}</Text>}
            <Text c="dimmed">{t.left(left, isPerGroup)}</Text>
          </Timeline.Item>
        ))}
      </Timeline>
      <Alert color="green">{t.passed}</Alert>
    </Stack>
  );
}

export function OptionList({
  connection: { id, protocol },
}: {
  connection: Schemas['Connection'];
}): ReactElement {
  const { map: t, trial: trialTexts } = useTexts(setUpTexts);
  const { kinds } = useTexts(mappingTexts);
  const common = useTexts(commonTexts);
  const mayTry = useCan()('update', 'Connection');
  const path = { id };
  const list = useList({
    queryKey: ['connections', id, 'options'],
    prefix: 'o.',
    sorts: ['name'],
    defaultSort: 'name',
    load: (query) =>
      bodyOf(api.GET('/api/v1/connections/{id}/options', { params: { path, query } })),
  });
  const trial = useMutation({
    mutationFn: ({ id: packageId }: Option) =>
      bodyOf(api.POST('/api/v1/connections/{id}/trial', { params: { path }, body: { packageId } })),
  });
  return (
    <>
      <List
        list={list}
        label={t.label}
        searchHint={t.search}
        empty={{ description: t.none }}
        columns={[
          {
            title: kinds.PACKAGE,
            sort: 'name',
            render: ({ product }) => product.name,
            detail: ({ name, isOffered }) => (isOffered ? name : `${name} · ${t.onRequest}`),
          },
          ...IDS[protocol].map(([title, field]) => ({
            title,
            render: (option: Option) =>
              option.isOffered ? (
                <Copyable label={`${title}, ${nameOf(option)}`} value={option[field]} />
              ) : (
                '—'
              ),
          })),
          mayTry && {
            title: common.actions,
            kind: 'actions',
            render: (option) =>
              option.isOffered && (
                <Button
                  size="xs"
                  variant="default"
                  aria-label={t.tryOne(nameOf(option))}
                  onClick={() => trial.mutate(option)}
                >
                  {t.try}
                </Button>
              ),
          },
        ]}
      />
      <Dialog
        opened={!trial.isIdle}
        onClose={trial.reset}
        title={trial.variables && trialTexts.title(nameOf(trial.variables))}
      >
        {trial.isPending && <Loading />}
        {trial.data && <TrialSteps trial={trial.data} />}
        {trial.isError && (
          <Alert color="red" title={trialTexts.failed}>
            <Findings findings={findingsOf(trial.error)} onFollow={trial.reset} />
          </Alert>
        )}
      </Dialog>
    </>
  );
}
