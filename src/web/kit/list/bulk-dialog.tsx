import { Button, Group, Progress, Stack, Text, Textarea } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { required } from '../../../shared/rules';
import { ApiError } from '../../api/client';
import { commonTexts } from '../common-texts';
import { Dialog } from '../dialog';
import { Findings, findingsOf, type ShownFinding } from '../findings';
import { useLanguage, useTexts } from '../language';
import { describeFailure } from '../notify';
import { StatusBadge } from '../status-badge';
import { type BulkDialogProps, LeftUndone } from './bulk-actions';
import { bulkTexts } from './bulk-texts';

/** Of one row's refusal, so that the report stays a list of rows. */
const MOST_DETAILS = 3;

/** No reply, or a fault: the next row would fare no better. */
function isOutage(error: unknown): boolean {
  return error instanceof ApiError && (error.problem?.status ?? 500) >= 500;
}

/** Asks, acts on the rows one after another, and says what became of each. */
export function BulkDialog({
  job: { title, heading = title, steps, skipped, confirm, needsReason, dangerous, onAllDone },
  onEnded,
  onClose,
  isReady = true,
}: BulkDialogProps & {
  /** False while the rows' outlooks are on their way. */
  isReady?: boolean;
}): ReactElement {
  const t = useTexts(bulkTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const queryClient = useQueryClient();
  const [reason, setReason] = useState('');
  const [reasonError, setReasonError] = useState<string>();
  /** What stood against each row that was tried, in order. */
  const [outcomes, setOutcomes] = useState<ShownFinding[][]>([]);
  const isGoing = useRef(false);
  const leaveButton = useRef<HTMLButtonElement>(null);
  // Leaving the page stops the work, since nobody would see its report.
  useEffect(() => () => void (isGoing.current = false), []);

  function describe(error: unknown): ShownFinding[] {
    if (error instanceof LeftUndone) return [{ message: error.message }];
    if (isOutage(error)) return [{ message: t.unknown }];
    const isStale = error instanceof ApiError && error.problem?.code === 'stale_version';
    if (isStale) return [{ message: t.changed }];
    const cause = describeFailure(error);
    const details = findingsOf(error).filter(({ message }) => message !== cause);
    const more = details.length > MOST_DETAILS ? [{ message: t.andMore }] : [];
    return [{ message: cause }, ...details.slice(0, MOST_DETAILS), ...more];
  }

  const work = useMutation({
    async mutationFn() {
      let isAllDone = true;
      for (const { run } of steps) {
        if (!isGoing.current) return;
        const findings = await run(needsReason ? reason : undefined).then(
          () => [],
          (error: unknown) => {
            if (isOutage(error)) isGoing.current = false;
            return describe(error);
          },
        );
        setOutcomes((earlier) => [...earlier, findings]);
        isAllDone &&= findings.length === 0;
      }
      if (isAllDone) onAllDone?.();
    },
    onSettled() {
      onEnded();
      void queryClient.invalidateQueries();
    },
  });

  function start(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (isGoing.current || !work.isIdle || !isReady) return;
    const verdict = needsReason ? required(reason, language) : true;
    if (verdict !== true) return setReasonError(verdict);
    isGoing.current = true;
    work.mutate();
    leaveButton.current?.focus();
  }

  const doneCount = outcomes.filter((findings) => findings.length === 0).length;
  const leaving = work.isIdle ? t.back : common.close;
  return (
    <Dialog opened onClose={onClose} title={heading} size="lg" mustBeAnswered={work.isPending}>
      <form onSubmit={start} noValidate>
        <Stack>
          {work.isIdle && confirm && <Text component="div">{confirm}</Text>}
          {!work.isIdle && (
            <Text role="status" fw={600}>
              {t.progress(doneCount, steps.length)}
            </Text>
          )}
          {work.isPending && (
            <Progress aria-label={title} value={(100 * outcomes.length) / steps.length} />
          )}
          <Stack component="ul" gap="xs" m={0} p={0} style={{ listStyle: 'none' }}>
            {steps.map(({ id, name, outlook }, place) => {
              const findings = outcomes[place];
              return (
                <li key={id}>
                  <Group justify="space-between" gap="xs">
                    <Text fw={550} style={{ overflowWrap: 'anywhere' }}>
                      {name}
                    </Text>
                    {findings?.length === 0 && <StatusBadge tone="good">{t.done}</StatusBadge>}
                    {findings?.[0] && <StatusBadge tone="bad">{t.failed}</StatusBadge>}
                    {!findings && work.isSuccess && (
                      <StatusBadge tone="neutral">{t.notTried}</StatusBadge>
                    )}
                  </Group>
                  {findings?.[0] ? <Findings findings={findings} /> : outlook}
                </li>
              );
            })}
          </Stack>
          {skipped > 0 && <Text c="dimmed">{t.skipped(skipped)}</Text>}
          {work.isIdle && needsReason && (
            <Textarea
              label={common.reason}
              required
              // The focus would scroll past the outlooks that are still to be read.
              data-autofocus={isReady || undefined}
              rows={3}
              maxLength={2000}
              value={reason}
              error={reasonError}
              onChange={({ currentTarget }) => {
                setReason(currentTarget.value);
                setReasonError(undefined);
              }}
            />
          )}
          <Group justify="flex-end" gap="xs">
            <Button
              ref={leaveButton}
              data-single-click
              variant="default"
              onClick={work.isPending ? () => (isGoing.current = false) : onClose}
            >
              {work.isPending ? t.stop : leaving}
            </Button>
            {work.isIdle && (
              <Button type="submit" disabled={!isReady} color={dangerous ? 'red' : undefined}>
                {title}
              </Button>
            )}
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}
