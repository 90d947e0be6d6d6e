import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { required } from '../../shared/rules';
import { DoneAlready } from '../api/client';
import { commonTexts } from './common-texts';
import { Dialog } from './dialog';
import { FindingsAlert, findingsOf } from './findings';
import { defineTexts, useLanguage, useTexts } from './language';
import { notify } from './notify';

const texts = defineTexts({ en: { back: 'Go back' }, tr: { back: 'Vazgeç' } });

interface OpenAction<Name extends string> {
  name: Name;
  needsReason: boolean;
}

export interface ActionWording {
  label: string;
  /** The snackbar afterwards. */
  done: string;
  /** What will happen. An action that has this asks before it runs. */
  confirm?: ReactNode;
}

interface StatusActionsProps<Name extends string> {
  /** The actions that the reply lists. Those with no wording are not drawn. */
  actions: readonly OpenAction<Name>[];
  wording: NoInfer<Partial<Record<Name, ActionWording>>>;
  /** The record's name, for the dialog's title. */
  name: string;
  run: (action: Name, reason: string | undefined) => Promise<unknown>;
  primary?: readonly NoInfer<Name>[];
  dangerous?: readonly NoInfer<Name>[];
  /** Small buttons, for a list row. */
  compact?: boolean;
}

export function StatusActions<Name extends string>({
  actions,
  wording,
  name,
  run,
  primary = [],
  dangerous = [],
  compact = false,
}: StatusActionsProps<Name>): ReactElement {
  const t = useTexts(texts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const [opened, { open, close }] = useDisclosure();
  const [chosen, setChosen] = useState<OpenAction<Name> & ActionWording>();
  const [reason, setReason] = useState('');
  const [reasonError, setReasonError] = useState<string>();

  const change = useMutation({
    mutationFn: (action: OpenAction<Name> & ActionWording) =>
      run(action.name, action.needsReason ? reason : undefined),
    onSuccess: (_reply, action) => {
      notify.success(action.done);
      close();
    },
    onError: async (error) => {
      if (!(error instanceof DoneAlready)) return open();
      notify.doneAlready();
      close();
      if (error.page) await navigate({ to: error.page });
    },
    // A refusal often means that the record has moved on, so it is refreshed then too.
    onSettled: async (_reply, error) => {
      const refresh = queryClient.invalidateQueries();
      if (!error) await refresh;
    },
  });

  function choose(action: OpenAction<Name> & ActionWording): void {
    change.reset();
    setChosen(action);
    setReasonError(undefined);
    if (action.name !== chosen?.name || change.isSuccess) setReason('');
    if (action.needsReason || action.confirm) open();
    else change.mutate(action);
  }

  function confirm(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (!chosen || change.isPending) return;
    const verdict = chosen.needsReason ? required(reason, language) : true;
    if (verdict === true) change.mutate(chosen);
    else setReasonError(verdict);
  }

  const drawn = actions.flatMap((action) => {
    const words = wording[action.name];
    return words ? [{ ...action, ...words }] : [];
  });
  const asks = Boolean(chosen?.needsReason || chosen?.confirm);
  const mainVariant = compact ? 'light' : 'filled';

  return (
    <>
      {drawn.length > 0 && (
        <Group gap={compact ? 6 : 'xs'} display="inline-flex" wrap={compact ? 'nowrap' : 'wrap'}>
          {drawn.map((action) => (
            <Button
              key={action.name}
              size={compact ? 'xs' : 'sm'}
              variant={primary.includes(action.name) ? mainVariant : 'default'}
              c={dangerous.includes(action.name) ? 'var(--mantine-color-error)' : undefined}
              loading={change.isPending && chosen?.name === action.name}
              disabled={change.isPending && chosen?.name !== action.name}
              data-single-click
              onClick={() => choose(action)}
            >
              {action.label}
            </Button>
          ))}
        </Group>
      )}
      <Dialog opened={opened} onClose={close} title={`${chosen?.label}: ${name}`}>
        <form onSubmit={confirm} noValidate>
          <Stack>
            {chosen?.confirm && <Text component="div">{chosen.confirm}</Text>}
            {chosen?.needsReason && (
              <Textarea
                label={common.reason}
                required
                data-autofocus
                rows={4}
                maxLength={2000}
                value={reason}
                error={reasonError}
                onChange={({ currentTarget }) => {
                  setReason(currentTarget.value);
                  setReasonError(undefined);
                }}
              />
            )}
            {change.error && !(change.error instanceof DoneAlready) && (
              <FindingsAlert findings={findingsOf(change.error)} onFollow={close} />
            )}
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={close}>
                {asks ? t.back : common.close}
              </Button>
              {asks && chosen && (
                <Button
                  type="submit"
                  color={dangerous.includes(chosen.name) ? 'red' : undefined}
                  loading={change.isPending}
                >
                  {chosen.label}
                </Button>
              )}
            </Group>
          </Stack>
        </form>
      </Dialog>
    </>
  );
}

interface SingleActionProps extends Pick<StatusActionsProps<'only'>, 'name' | 'compact'> {
  wording: ActionWording;
  run: () => Promise<unknown>;
  primary?: boolean;
  dangerous?: boolean;
}

/** A button with the habits of a status action, for something that is in no state table. */
export function SingleAction({
  wording,
  primary,
  dangerous,
  ...props
}: SingleActionProps): ReactElement {
  return (
    <StatusActions
      {...props}
      actions={[{ name: 'only', needsReason: false }]}
      wording={{ only: wording }}
      primary={primary ? ['only'] : []}
      dangerous={dangerous ? ['only'] : []}
    />
  );
}
