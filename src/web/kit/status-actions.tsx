import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { required } from '../../shared/rules';
import { ApiError, DoneAlready } from '../api/client';
import { BusyButton } from './busy-button';
import { commonTexts } from './common-texts';
import { Dialog } from './dialog';
import { FindingsAlert, findingsOf } from './findings';
import { KeyButton } from './key-button';
import { defineTexts, useLanguage, useTexts } from './language';
import { notify } from './notify';
import { useApproval } from './reading/use-approval';
import type { Reading } from './reading/use-reading';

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

/** What the review desk adds to a record's own decision. */
export interface DeskAids {
  /** A presses the first primary action, and R the first that needs a reason. */
  hasKeys: boolean;
  belowReason: (reason: string, setReason: (reason: string) => void) => ReactNode;
  /** Runs before queries are refreshed, so that the desk can leave the decided record. It never throws. */
  onDecided: () => Promise<void>;
}

interface StatusActionsProps<Name extends string> {
  /** The actions that the reply lists. Those with no wording are not drawn. */
  actions: readonly OpenAction<Name>[];
  wording: NoInfer<Partial<Record<Name, ActionWording>>>;
  /** The record's name, for the dialog's title. */
  name: string;
  /**
   * What the user is deciding on; for a bulk action, a function that gives each action's records.
   * While it has changes that the user has not read, the dialog shows them and `run` is not called.
   */
  reading?: Reading | ((action: NoInfer<Name>) => Reading[]);
  /** With `reading`, it must send the version of the same render, for the server to check. */
  run: (action: Name, reason: string | undefined) => Promise<unknown>;
  primary?: readonly NoInfer<Name>[];
  dangerous?: readonly NoInfer<Name>[];
  /** Small buttons, for a list row. */
  compact?: boolean;
  desk?: DeskAids;
}

/** Taken as the button is pressed, so that a refetch cannot slip a newer version into the call. */
interface Press {
  send: () => Promise<unknown>;
  readings: Reading[];
  done: string;
}

export function StatusActions<Name extends string>({
  actions,
  wording,
  name,
  reading,
  run,
  primary = [],
  dangerous = [],
  compact = false,
  desk,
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

  const readingsOf = (action: Name): Reading[] =>
    typeof reading === 'function' ? reading(action) : reading ? [reading] : [];
  const approval = useApproval(chosen ? readingsOf(chosen.name) : []);

  const change = useMutation({
    mutationFn: ({ send }: Press) => send(),
    onSuccess: async (_reply, { done }) => {
      notify.success(done);
      close();
      await desk?.onDecided();
    },
    onError: async (error) => {
      if (!(error instanceof DoneAlready)) return open();
      notify.doneAlready();
      close();
      if (error.page) await navigate({ to: error.page });
    },
    // A refusal often means that the record has moved on, so it is refreshed then too.
    onSettled: async (_reply, error, { readings }) => {
      for (const each of readings) each.catchUp();
      const refresh = queryClient.invalidateQueries();
      if (!error) await refresh;
    },
  });

  function press(action: OpenAction<Name> & ActionWording): void {
    change.mutate({
      send: () => run(action.name, action.needsReason ? reason : undefined),
      readings: readingsOf(action.name),
      done: action.done,
    });
  }

  function choose(action: OpenAction<Name> & ActionWording): void {
    change.reset();
    approval.untick();
    setChosen(action);
    setReasonError(undefined);
    if (action.name !== chosen?.name || change.isSuccess) setReason('');
    const hasChanged = readingsOf(action.name).some(({ changes }) => changes.length > 0);
    if (action.needsReason || action.confirm || hasChanged) open();
    else press(action);
  }

  function confirm(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (!chosen || change.isPending || approval.isHeld) return;
    const verdict = chosen.needsReason ? required(reason, language) : true;
    if (verdict === true) press(chosen);
    else setReasonError(verdict);
  }

  function changeReason(text: string): void {
    setReason(text);
    setReasonError(undefined);
  }

  const drawn = actions.flatMap((action) => {
    const words = wording[action.name];
    return words ? [{ ...action, ...words }] : [];
  });
  // A bulk action's words count its rows, which a refetch may change while the dialog is open.
  const asked = (!change.isSuccess && drawn.find((each) => each.name === chosen?.name)) || chosen;
  const asks = Boolean(asked?.needsReason || asked?.confirm || approval.notice);
  const { error } = change;
  // The changes say more than the refusal that they caused.
  const isExplained =
    approval.notice && error instanceof ApiError && error.problem?.code === 'stale_version';
  const mainVariant = compact ? 'light' : 'filled';

  function letterOf(action: (typeof drawn)[number]): string | undefined {
    if (!desk?.hasKeys) return undefined;
    if (action === drawn.find((each) => primary.includes(each.name))) return 'A';
    return action === drawn.find((each) => each.needsReason) ? 'R' : undefined;
  }

  return (
    <>
      {drawn.length > 0 && (
        <Group gap={compact ? 6 : 'xs'} display="inline-flex" wrap={compact ? 'nowrap' : 'wrap'}>
          {drawn.map((action) => (
            <KeyButton
              key={action.name}
              letter={letterOf(action)}
              fullWidth={Boolean(desk)}
              size={compact ? 'xs' : 'sm'}
              variant={primary.includes(action.name) ? mainVariant : 'default'}
              c={dangerous.includes(action.name) ? 'var(--mantine-color-error)' : undefined}
              loading={change.isPending && chosen?.name === action.name}
              disabled={change.isPending && chosen?.name !== action.name}
              data-single-click
              onClick={() => choose(action)}
            >
              {action.label}
            </KeyButton>
          ))}
        </Group>
      )}
      <Dialog
        opened={opened}
        onClose={close}
        title={`${asked?.label}: ${name}`}
        size={approval.notice ? 'lg' : undefined}
      >
        <form onSubmit={confirm} noValidate>
          <Stack>
            {approval.notice}
            {asked?.confirm && <Text component="div">{asked.confirm}</Text>}
            {chosen?.needsReason && (
              <Textarea
                label={common.reason}
                required
                data-autofocus
                rows={4}
                maxLength={2000}
                value={reason}
                error={reasonError}
                onChange={({ currentTarget }) => changeReason(currentTarget.value)}
              />
            )}
            {chosen?.needsReason && desk?.belowReason(reason, changeReason)}
            {error && !(error instanceof DoneAlready) && !isExplained && (
              <FindingsAlert findings={findingsOf(error)} onFollow={close} />
            )}
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={close}>
                {asks ? t.back : common.close}
              </Button>
              {asks && asked && (
                <BusyButton
                  type="submit"
                  color={dangerous.includes(asked.name) ? 'red' : undefined}
                  loading={change.isPending}
                  disabled={approval.isHeld}
                  data-autofocus={(desk && !asked.needsReason && !approval.notice) || undefined}
                >
                  {asked.label}
                </BusyButton>
              )}
            </Group>
          </Stack>
        </form>
      </Dialog>
    </>
  );
}

interface SingleActionProps extends Pick<
  StatusActionsProps<'only'>,
  'name' | 'compact' | 'reading'
> {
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
