import { useForm, type FormErrors, type UseFormReturnType } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { use, useEffect, useId, useRef, useState } from 'react';
import type { z } from 'zod';
import { validate } from '../../../shared/validation';
import { ApiError, DoneAlready, OutcomeUnknown } from '../../api/client';
import { CloseDialogContext } from '../dialog';
import { findingsOf, type ShownFinding } from '../findings';
import { notify } from '../notify';
import { findField, focusFirst } from './find-field';
import { useBaseVersion } from './use-base-version';
import { DrawerContext } from './use-drawer';
import { Worded } from './worded';

interface Attempt {
  /** The version that the edits are based on; 0 for a new record. */
  version: number;
}

interface RecordFormOptions<Values, Schema extends z.ZodType, Saved> {
  /** The shared schema of the input, without `version`. */
  schema: Schema;
  /** Made from the query's record on each render. A later value never replaces what was typed. */
  initialValues: Values;
  /** The query's version of the record; left out for a new one. */
  version?: number;
  /** Where the form's values are not already in the schema's shape. */
  toInput?: (values: Values) => unknown;
  /** Names a field whose fault has to be listed, because its input is not on the screen. */
  labelOf?: (path: string) => string | undefined;
  save: (input: z.output<Schema>, attempt: Attempt) => Promise<Saved>;
  /** The snackbar, where "Saved successfully" would not be true. Null for none. */
  done?: string | null;
  onSaved?: (saved: Saved) => unknown;
  /** For what is shown beside the form, and may be out of date if the server says no. */
  onRefused?: () => unknown;
}

export interface Submission {
  formId: string;
  isSaving: boolean;
  isStale: boolean;
  /** What became of an attempt whose reply was lost. Once it is known as done, the form sends nothing unasked. */
  earlier?: { isDone: boolean; page?: string };
  /** Faults that belong to no input on the screen. */
  findings: ShownFinding[];
  hasChanges: () => boolean;
  /** Says whether it was saved. `done` replaces the usual snackbar. */
  submit: (done?: string) => Promise<boolean>;
  overwrite: () => void;
  loadNewer: () => void;
  /** Leaves the form for what the earlier attempt did. */
  keepEarlier: () => void;
  sendAsWell: () => void;
}

export type RecordForm<Values> = UseFormReturnType<Values> & { submission: Submission };

function versionOf(reply: unknown): number | undefined {
  return (reply as { version?: number } | null | undefined)?.version;
}

/** Mantine's form, with checking, saving and conflicts taken care of. Draw it with `Form`. */
export function useRecordForm<
  Values extends Record<string, unknown>,
  Schema extends z.ZodType,
  Saved,
>(options: RecordFormOptions<Values, Schema, Saved>): RecordForm<Values> {
  const { schema, initialValues, version = 0, toInput, labelOf, save, onSaved } = options;
  const form = useForm<Values>({ initialValues });
  const formId = useId();
  const queryClient = useQueryClient();
  const drawer = use(DrawerContext);
  const closeDialog = use(CloseDialogContext);
  const baseVersionRef = useBaseVersion(version, initialValues);
  const navigate = useNavigate();
  const unanswered = useRef({ key: '', input: '' });
  // State would not stop a second press that arrives before the next render.
  const isBusy = useRef(false);
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  const [isSaving, setSaving] = useState(false);
  const [isStale, setStale] = useState(false);
  const [earlier, setEarlier] = useState<Submission['earlier']>();
  const [findings, setFindings] = useState<ShownFinding[]>([]);

  function showFaults(faults: (ShownFinding & { path?: string })[]): void {
    const element = document.getElementById(formId) ?? document;
    const errors: FormErrors = {};
    const fields: HTMLElement[] = [];
    const listed: ShownFinding[] = [];

    for (const { path, message, fix } of faults) {
      const field = path ? findField(element, path) : undefined;
      const isOnScreen = field !== undefined && field.getClientRects().length > 0;
      if (path) errors[field?.dataset.path ?? path] ??= message;
      if (isOnScreen) fields.push(field);
      if (isOnScreen && !fix) continue;

      const label = path && labelOf?.(path);
      listed.push({
        fix,
        message: label ? (
          <>
            {label}: {message}
          </>
        ) : (
          message
        ),
      });
    }
    form.setErrors(errors);
    setFindings(listed);
    focusFirst(fields);
  }

  async function leaveFor(page: string | undefined): Promise<void> {
    form.resetDirty();
    setEarlier(undefined);
    closeDialog?.();
    if (page) await navigate({ to: page });
    else drawer?.close();
  }

  async function showEarlier({ key, page }: DoneAlready, input: string): Promise<void> {
    notify.doneAlready();
    await queryClient.invalidateQueries();
    // With nothing edited since, the earlier attempt did all that the user wants.
    if (unanswered.current.key === key && unanswered.current.input === input) await leaveFor(page);
    else setEarlier({ isDone: true, page });
  }

  async function showFailure(error: unknown, input: string): Promise<void> {
    if (error instanceof DoneAlready) return showEarlier(error, input);
    if (error instanceof OutcomeUnknown) {
      unanswered.current = { key: error.key, input };
      setEarlier({ isDone: false });
    }
    const problem = error instanceof ApiError ? error.problem : undefined;
    if (problem?.code === 'stale_version') {
      // Both ways out need the newer record, which comes back in through the options.
      await queryClient.invalidateQueries();
      setStale(true);
    } else if (problem && problem.status < 500) {
      showFaults(findingsOf(error));
      options.onRefused?.();
    } else {
      // The question about the earlier attempt got no answer either, so its outcome is still unknown.
      if (earlier?.isDone === false) setEarlier({ isDone: false });
      notify.failed(error);
    }
  }

  async function send(input: z.output<Schema>, values: Values, done = options.done): Promise<true> {
    const saved = await save(input, { version: baseVersionRef.current });
    // If the user left the form before its reply came, the drawer that is open now is another one.
    const ownDrawer = isMounted.current ? drawer : undefined;

    baseVersionRef.current = versionOf(saved) ?? baseVersionRef.current;
    form.resetDirty(values);
    if (done) notify.success(done);
    else if (done === undefined) notify[version === 0 ? 'saved' : 'edited']();
    await queryClient.invalidateQueries();
    ownDrawer?.close();
    await onSaved?.(saved);
    return true;
  }

  async function submit(done?: string): Promise<boolean> {
    if (isBusy.current) return false;
    const values = form.getValues();
    const checked = validate(schema, toInput ? toInput(values) : values);
    if (!checked.ok) {
      showFaults(
        checked.findings.map((each) => ({ ...each, message: <Worded message={each.message} /> })),
      );
      notify.incomplete();
      return false;
    }

    isBusy.current = true;
    setSaving(true);
    setStale(false);
    setEarlier(undefined);
    showFaults([]);
    const isSaved = await send(checked.value, values, done).catch((error: unknown) =>
      showFailure(error, JSON.stringify(checked.value)),
    );
    isBusy.current = false;
    setSaving(false);
    return isSaved === true;
  }

  const submission: Submission = {
    formId,
    isSaving,
    isStale,
    earlier,
    findings,
    hasChanges: () => JSON.stringify(form.getValues()) !== JSON.stringify(form.getInitialValues()),
    submit: (done) => {
      if (!earlier?.isDone) return submit(done);
      // A new object brings the focus back to the notice, which has to be answered.
      setEarlier({ ...earlier });
      return Promise.resolve(false);
    },
    keepEarlier: () => void leaveFor(earlier?.page),
    sendAsWell: () => void submit(),
    overwrite: () => {
      baseVersionRef.current = version;
      void submit();
    },
    loadNewer: () => {
      baseVersionRef.current = version;
      form.setInitialValues(initialValues);
      form.reset();
      setStale(false);
    },
  };
  return { ...form, submission };
}
