import {
  Alert,
  Button,
  Code,
  Group,
  Paper,
  SimpleGrid,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { templateFields, type TemplateKey } from '../../../../shared/messaging/templates/schemas';
import { rulesOf } from '../../../../shared/messaging/templates/types';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Page } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { MailLeft } from '../allowances/allowance-notes';
import { TemplatePreviewPane } from './template-preview';
import { templateTexts } from './texts';

const PATH = '/api/v1/templates/{channel}/{type}/{locale}';

function useIsApproved(): boolean {
  return (useMe().organization?.status ?? 'APPROVED') === 'APPROVED';
}

function TemplateForm({
  path,
  stored,
  onReset,
}: {
  path: TemplateKey;
  stored: Schemas['Template'];
  onReset: () => void;
}): ReactElement {
  const t = useTexts(templateTexts);
  const queryClient = useQueryClient();
  const params = { path };
  const isApproved = useIsApproved();
  const form = useRecordForm({
    schema: templateFields,
    initialValues: { subject: stored.subject ?? '', body: stored.body },
    version: stored.version ?? 0,
    save: (input, { version }) =>
      bodyOf(api.PUT(PATH, { params, body: { ...input, version: version || null } })),
  });
  const trial = useMutation({
    mutationFn: () => bodyOf(api.POST(`${PATH}/trial`, { params, body: form.values })),
    onSuccess: ({ status, recipient }) =>
      status === 'NOT_SENT'
        ? notify.refused(t.trialKept)
        : notify.success(t.trialQueued(recipient)),
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['allowances'] }),
  });

  const bodyInput = useRef<HTMLTextAreaElement>(null);
  const lastInput = useRef<HTMLInputElement>(null);
  function insert(variable: string): void {
    const input = lastInput.current ?? bodyInput.current;
    if (!input) return;
    const [start, mark] = [input.selectionStart ?? 0, `{{ ${variable} }}`];
    flushSync(() =>
      form.setFieldValue(
        lastInput.current ? 'subject' : 'body',
        input.value.slice(0, start) + mark + input.value.slice(input.selectionEnd ?? start),
      ),
    );
    input.focus();
    input.setSelectionRange(start + mark.length, start + mark.length);
  }

  async function reset(): Promise<void> {
    await api.DELETE(PATH, { params });
    await queryClient.invalidateQueries({ queryKey: ['templates'] });
    onReset();
  }

  const actions = (
    <>
      {stored.version !== null && (
        <SingleAction name={t.types[path.type]} wording={t.reset} run={reset} />
      )}
      {isApproved && (
        <BusyButton variant="default" loading={trial.isPending} onClick={() => trial.mutate()}>
          {t.trial}
        </BusyButton>
      )}
    </>
  );

  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
      <Paper p={{ base: 'md', sm: 'lg' }} miw={0}>
        <Form form={form} actions={actions} leavesWith={['template', 'locale']}>
          {path.channel === 'EMAIL' && (
            <TextInput
              label={t.subject}
              required
              {...form.getInputProps('subject')}
              onFocus={({ currentTarget }) => {
                lastInput.current = currentTarget;
              }}
            />
          )}
          <Textarea
            ref={bodyInput}
            label={t.body}
            required
            autosize
            minRows={4}
            maxRows={20}
            {...form.getInputProps('body')}
            onFocus={() => {
              lastInput.current = null;
            }}
          />
          <div role="group" aria-label={t.variables}>
            <Text fw={500}>{t.variables}</Text>
            <Text size="xs" c="dimmed">
              {t.variablesHint} <Code>{'{% if … %}…{% endif %}'}</Code>
            </Text>
            <Group gap={6} mt="xs">
              {rulesOf(path.type).variables.map((name) => (
                <Button
                  key={name}
                  size="compact-sm"
                  variant="light"
                  fw={500}
                  title={`{{ ${name} }}`}
                  onClick={() => insert(name)}
                >
                  {t.variableNames[name]}
                </Button>
              ))}
            </Group>
          </div>
          <MailLeft of={path.channel === 'SMS' ? 'trialSms' : 'trialMails'} />
        </Form>
      </Paper>
      <TemplatePreviewPane path={path} {...form.values} />
    </SimpleGrid>
  );
}

export function SourceBadge({
  source,
  version,
}: Pick<Schemas['Template'], 'source' | 'version'>): ReactElement {
  return (
    <StatusBadge tone={version === null ? 'neutral' : 'info'}>
      {useTexts(templateTexts).sources[source]}
    </StatusBadge>
  );
}

export function TemplateEditor({
  path,
  tabs,
  back,
}: {
  path: TemplateKey;
  tabs: ReactNode;
  back: string;
}): ReactElement {
  const t = useTexts(templateTexts);
  const isApproved = useIsApproved();
  const [resets, setResets] = useState(0);
  const query = useQuery({
    queryKey: ['templates', path],
    queryFn: () => bodyOf(api.GET(PATH, { params: { path } })),
  });
  return (
    <Page
      title={t.types[path.type]}
      description={t.audiences[rulesOf(path.type).audience]}
      badge={query.data && <SourceBadge {...query.data} />}
      back={{ to: back, label: t.titles[path.channel] }}
    >
      {!isApproved && <Alert role="note">{t.unapproved}</Alert>}
      {tabs}
      <QueryResult query={query} main>
        {(stored) => (
          <TemplateForm
            key={`${stored.id} ${resets}`}
            path={path}
            stored={stored}
            onReset={() => setResets(resets + 1)}
          />
        )}
      </QueryResult>
    </Page>
  );
}
