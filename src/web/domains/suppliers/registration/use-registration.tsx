import { useForm, type UseFormReturnType } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import {
  registrationInput,
  type RegistrationInput,
} from '../../../../shared/suppliers/organizations/schemas';
import { validate } from '../../../../shared/validation';
import { api, bodyOf } from '../../../api/client';
import { findingsOf } from '../../../kit/findings';
import { findField, focusFirst } from '../../../kit/form/find-field';
import { Worded } from '../../../kit/form/worded';
import { useUrlParams } from '../../../kit/use-url-params';
import { signInWithChosen } from '../../identity/sign-in/first-sign-in';
import { EMPTY_DRAFT, keepDraft, readDraft, type Draft } from './draft';

/** Each step fills in the key of the same name in the registration. */
export const STEPS = ['account', 'company', 'manager', 'personal'] as const;
export type Step = (typeof STEPS)[number];

export interface Fault {
  /** The input at fault. A failure of the connection or the server has none. */
  path?: string;
  message: ReactNode;
}

export function stepOf(path: string | undefined): Step | undefined {
  return STEPS.find((step) => path?.split('.')[0] === step);
}

/** A phone is one input, though the schema tells its dial code and number apart. */
function atInput({ path, message }: Fault): Fault {
  return { path: path?.replace(/\.phone\..*/, '.phone'), message };
}

function check({ sameAsManager, personal, ...values }: Draft): {
  input?: RegistrationInput;
  faults: Fault[];
} {
  const checked = validate(registrationInput, {
    ...values,
    personal: sameAsManager ? null : personal,
  });
  if (checked.ok) return { input: checked.value, faults: [] };
  const faults = checked.findings.map(({ path, message }) =>
    atInput({ path, message: <Worded message={message} /> }),
  );
  return { faults };
}

export interface Registration {
  form: UseFormReturnType<Draft>;
  step: Step;
  stateOf: (step: Step) => 'complete' | 'faulty' | 'open';
  /** The draft came back from storage, and the password has not been typed again. */
  lacksPassword: boolean;
  isSending: boolean;
  /** What the error dialog lists; empty while it is closed. */
  faults: Fault[];
  reviewDueAt?: string;
  /** Opens a step, with the focus on the first of these inputs, or else on its heading. */
  goTo: (step: Step, paths?: string[]) => void;
  /** Goes to the next step. On the last step, submits the registration. */
  advance: () => void;
}

export function useRegistration(panel: RefObject<HTMLElement | null>): Registration {
  const [restored] = useState(readDraft);
  const form = useForm<Draft>({
    initialValues: restored ?? EMPTY_DRAFT,
    onValuesChange: keepDraft,
  });
  const [params, setParams] = useUrlParams();
  const step = STEPS.find((each) => each === params.step) ?? 'account';
  const [faults, setFaults] = useState<Fault[]>([]);
  const [wanted, setWanted] = useState<{ step: Step; paths: string[] }>();
  const reached = useRef(wanted);

  // The URL changes a moment after it is asked to, so the focus waits for its step.
  useEffect(() => {
    const root = panel.current;
    if (!root || wanted?.step !== step || reached.current === wanted) return;
    reached.current = wanted;
    const inputs = wanted.paths.flatMap((path) => findField(root, path) ?? []);
    if (inputs.length > 0) focusFirst(inputs);
    else root.querySelector<HTMLElement>('h2')?.focus();
  }, [panel, step, wanted]);

  function goTo(next: Step, paths: string[] = []): void {
    setFaults([]);
    setWanted({ step: next, paths });
    if (next !== step) setParams({ step: next });
  }

  function mark(found: Fault[]): void {
    for (const { path, message } of found) {
      if (path) form.setFieldError(path, message);
    }
  }

  function refuse(found: Fault[]): void {
    form.clearErrors();
    mark(found);
    setFaults(found);
  }

  const send = useMutation({
    async mutationFn(body: RegistrationInput) {
      const registered = await bodyOf(
        api.POST('/api/v1/registrations', { body, ignoreToken: true }),
      );
      keepDraft(null);
      await signInWithChosen({ email: body.account.email, password: body.account.password });
      return registered;
    },
    onError: (error) => refuse(findingsOf(error).map(atInput)),
    // The mutation is not cached, because its variables hold a password.
    gcTime: 0,
  });

  const checked = check(form.values);
  const faultsIn = (which: Step): Fault[] =>
    checked.faults.filter(({ path }) => stepOf(path) === which);

  function advance(): void {
    const next = STEPS[STEPS.indexOf(step) + 1];
    if (!next) {
      if (!checked.input) refuse(checked.faults);
      else if (!send.isPending && !send.isSuccess) send.mutate(checked.input);
      return;
    }

    // A fault can be mended in another input: an expiry date by changing the issue date.
    for (const path of Object.keys(form.errors)) {
      if (stepOf(path) === step) form.clearFieldError(path);
    }
    const own = faultsIn(step);
    mark(own);
    if (own.length === 0) goTo(next);
    else
      goTo(
        step,
        own.flatMap(({ path }) => path ?? []),
      );
  }

  function stateOf(which: Step): 'complete' | 'faulty' | 'open' {
    if (which === 'personal' && form.values.sameAsManager) return 'complete';
    if (Object.keys(form.errors).some((path) => stepOf(path) === which)) return 'faulty';
    return faultsIn(which).length === 0 ? 'complete' : 'open';
  }

  return {
    form,
    step,
    stateOf,
    lacksPassword: restored !== undefined && form.values.account.password === '',
    isSending: send.isPending,
    faults,
    reviewDueAt: send.data?.reviewDueAt,
    goTo,
    advance,
  };
}
