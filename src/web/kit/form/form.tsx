import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { use, useEffect, useRef, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { BusyButton } from '../busy-button';
import { commonTexts } from '../common-texts';
import { FindingsAlert } from '../findings';
import { useTexts } from '../language';
import { useApproval } from '../reading/use-approval';
import type { Reading } from '../reading/use-reading';
import { EarlierAttempt } from './earlier-attempt';
import { formTexts } from './form-texts';
import classes from './form.module.css';
import { LeaveGuard } from './leave-guard';
import { ReadOnlyContext } from './read-only';
import { DrawerContext } from './use-drawer';
import type { Submission } from './use-record-form';

function Faults({ submission }: { submission: Submission }): ReactNode {
  const t = useTexts(formTexts);
  const { isStale, earlier, findings } = submission;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A field at fault has the focus already, and keeps it.
    if (!document.activeElement?.matches('[aria-invalid="true"]')) ref.current?.focus();
  }, [isStale, earlier, findings]);

  if (!isStale && !earlier && findings.length === 0) return null;
  return (
    <div ref={ref} tabIndex={-1} className={classes.faults}>
      {isStale ? (
        <Alert color="yellow" icon={<IconAlertTriangle aria-hidden />} title={t.staleTitle}>
          {t.staleAdvice}
          <Group gap="xs" mt="sm">
            <Button variant="default" size="xs" onClick={submission.loadNewer}>
              {t.loadNewer}
            </Button>
            <Button variant="default" size="xs" onClick={submission.overwrite}>
              {t.overwrite}
            </Button>
          </Group>
        </Alert>
      ) : findings.length === 0 ? (
        <EarlierAttempt submission={submission} />
      ) : (
        <FindingsAlert findings={findings} />
      )}
    </div>
  );
}

interface FormProps {
  form: { submission: Submission };
  submitLabel?: string;
  /** More buttons, before the one that saves. */
  actions?: ReactNode;
  /** Shows the values, with no way to change them. */
  readOnly?: boolean;
  /** The URL parameters whose change takes the form off the screen. A drawer adds its own. */
  leavesWith?: readonly string[];
  /** For a password or a code: there is no work in it to lose, so leaving asks nothing. */
  passing?: boolean;
  /** Submitting cannot be undone. */
  dangerous?: boolean;
  /** The form cannot be submitted yet, for example while its preview is on the way. */
  isHeld?: boolean;
  /** What submitting agrees to. If someone changes it, the form shows how, and waits until that is read. */
  reading?: Reading;
  /** For a page whose buttons are not simply under its fields. */
  arrange?: (fields: ReactNode, footer: ReactNode) => ReactNode;
  children: ReactNode;
}

function inOneColumn(fields: ReactNode, footer: ReactNode): ReactNode {
  return (
    <>
      {fields}
      {footer}
    </>
  );
}

export function Form({
  form: { submission },
  submitLabel,
  actions,
  readOnly = false,
  leavesWith = ['tab'],
  passing = false,
  dangerous = false,
  isHeld = false,
  reading,
  arrange = inOneColumn,
  children,
}: FormProps): ReactElement {
  const t = useTexts(formTexts);
  const common = useTexts(commonTexts);
  const drawer = use(DrawerContext);
  const approval = useApproval(reading ? [reading] : []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    // React would carry the event from a drawer's form on to the form that opened the drawer.
    event.stopPropagation();
    if (!isHeld && !approval.isHeld) void submission.submit();
  }

  const fields = (
    <fieldset className={classes.fields} disabled={readOnly}>
      <ReadOnlyContext value={readOnly}>
        <Stack>
          {children}
          {approval.notice}
        </Stack>
      </ReadOnlyContext>
    </fieldset>
  );
  const footer = !readOnly && (
    <Group className={classes.footer} justify="flex-end" gap="xs">
      {!passing && submission.hasChanges() && (
        <Text c="dimmed" size="xs" mr="auto" visibleFrom="xs">
          {t.unsaved}
        </Text>
      )}
      {actions}
      {drawer && (
        <Button variant="default" onClick={drawer.close}>
          {common.cancel}
        </Button>
      )}
      <BusyButton
        type="submit"
        color={dangerous ? 'red' : undefined}
        loading={submission.isSaving}
        disabled={isHeld || approval.isHeld}
      >
        {submitLabel ?? common.save}
      </BusyButton>
    </Group>
  );

  return (
    <form id={submission.formId} className={classes.form} onSubmit={submit} noValidate>
      <Faults submission={submission} />
      {arrange(fields, footer)}
      {!passing && (
        <LeaveGuard
          hasChanges={submission.hasChanges}
          params={drawer ? [...leavesWith, drawer.param] : leavesWith}
        />
      )}
    </form>
  );
}

/** Fields side by side, or one above the other where there is no room. */
export function FieldRow({ children }: { children: ReactNode }): ReactElement {
  return <div className={classes.row}>{children}</div>;
}

/** For an input whose hint goes below it, so that it lines up with its neighbours in a row. */
export const HINT_BELOW: ('label' | 'input' | 'description' | 'error')[] = [
  'label',
  'input',
  'description',
  'error',
];
