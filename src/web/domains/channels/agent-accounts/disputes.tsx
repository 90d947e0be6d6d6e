import { Button, Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { answerInput } from '../../../../shared/channels/agent-accounts/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FieldRow, Form, HINT_BELOW } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { useCan } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { Choice, LineInQuestion } from './entry-forms';
import { LineName, type Shown } from './parts';
import { accountTexts } from './texts';

function AnswerForm({
  name,
  dispute,
}: {
  name: string;
  dispute: Schemas['AgentDispute'];
}): ReactElement {
  const t = useTexts(accountTexts);
  const params = { path: { id: dispute.id } };
  const form = useRecordForm({
    schema: answerInput,
    initialValues: { answer: '', correction: { side: 'CREDIT', amount: null as number | null } },
    toInput: ({ answer, correction }) => ({
      answer,
      correction: correction.amount === null ? undefined : correction,
    }),
    save: (body) => api.POST('/api/v1/agent-account-disputes/{id}/answer', { params, body }),
  });
  return (
    <Form form={form} submitLabel={t.dispute.reply}>
      <LineInQuestion {...dispute} />
      <Text>
        {dispute.authorName}: {dispute.reason}
      </Text>
      <TextInput
        label={t.dispute.answer}
        required
        data-autofocus
        autoComplete="off"
        {...form.getInputProps('answer')}
      />
      <FieldRow>
        <MoneyInput
          label={t.dispute.correction}
          description={t.dispute.correctionHint}
          inputWrapperOrder={HINT_BELOW}
          currency={dispute.currency}
          {...form.getInputProps('correction.amount')}
        />
        <Choice
          label={t.adjust.side}
          labels={t.adjust.sides(name)}
          {...form.getInputProps('correction.side')}
        />
      </FieldRow>
    </Form>
  );
}

export function Disputes({ account: { id, name }, currency }: Shown): ReactElement {
  const t = useTexts(accountTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const canAnswer = useCan()('update', 'AgentAccount');
  const panel = useDrawer('answer');
  const list = useList({
    queryKey: ['agent-accounts', id, 'disputes', currency],
    sorts: ['createdAt'],
    defaultSort: '-createdAt',
    load: (query) =>
      bodyOf(
        api.GET('/api/v1/agent-accounts/{id}/disputes', {
          params: { path: { id }, query: { ...query, currency } },
        }),
      ),
  });
  const chosen = list.items.find((dispute) => dispute.id === panel.value);
  return (
    <>
      <List
        list={list}
        label={t.views.disputes}
        totals={{ figures: ['total'] }}
        empty={{ description: t.dispute.none }}
        columns={[
          {
            title: t.line,
            render: (dispute) => <LineName {...dispute} />,
            detail: ({ amount }) => format.money(amount, currency),
          },
          {
            title: common.reason,
            render: ({ reason }) => reason,
            detail: ({ authorName, createdAt }) => `${authorName} · ${format.instant(createdAt)}`,
          },
          {
            title: t.dispute.answer,
            render: ({ answer }) =>
              answer ?? <StatusBadge tone="waiting">{t.dispute.waiting}</StatusBadge>,
            detail: ({ answeredBy, correction }) =>
              [
                answeredBy,
                correction && `${t.dispute.correction}: ${format.money(correction, currency)}`,
              ]
                .filter(Boolean)
                .join(' · '),
          },
          canAnswer && {
            title: common.actions,
            kind: 'actions',
            render: (dispute) =>
              dispute.answer === null && (
                <Button variant="light" size="xs" onClick={() => panel.open(dispute.id)}>
                  {t.dispute.reply}
                </Button>
              ),
          },
        ]}
      />
      <FormDrawer drawer={panel} title={t.dispute.answer}>
        {chosen && <AnswerForm name={name} dispute={chosen} />}
      </FormDrawer>
    </>
  );
}
