import { useContext, type InputHTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { FormContext, useSite } from './site';

/** Inputs that keep what the guest typed after a refusal, and show the error. */

interface FieldProps {
  name: string;
  label: string;
  required?: boolean;
  initial?: string | null;
}

function useField({ name, required, initial }: FieldProps): {
  input: object;
  value: string;
  fault: ReactNode;
} {
  const { values, faults } = useContext(FormContext);
  const fault = faults[name];
  const id = `${name}-fault`;
  return {
    input: { name, required, ...(fault && { 'aria-invalid': true, 'aria-describedby': id }) },
    value: values[name] ?? initial ?? '',
    fault: fault && (
      <span className="fault" id={id}>
        {fault}
      </span>
    ),
  };
}

export function Field({
  name,
  label,
  required,
  initial,
  ...attributes
}: FieldProps & InputHTMLAttributes<HTMLInputElement>): ReactElement {
  const { input, value, fault } = useField({ name, label, required, initial });
  return (
    <label className="field">
      {label}
      {attributes.type === 'textarea' ? (
        <textarea rows={4} {...input} defaultValue={value} />
      ) : (
        <input {...attributes} {...input} defaultValue={value} />
      )}
      {fault}
    </label>
  );
}

export type Option = [value: string, label: string];

export function Choice({ options, ...props }: FieldProps & { options: Option[] }): ReactElement {
  const { input, value, fault } = useField(props);
  return (
    <label className="field">
      {props.label}
      <select {...input} defaultValue={value}>
        {options.map(([each, label]) => (
          <option key={each} value={each}>
            {label}
          </option>
        ))}
      </select>
      {fault}
    </label>
  );
}

export function Tick(props: FieldProps): ReactElement {
  const { input, value, fault } = useField(props);
  return (
    <div>
      <label className="tick">
        <input type="checkbox" value="1" {...input} defaultChecked={value !== ''} />
        {props.label}
      </label>
      {fault}
    </div>
  );
}

export function FormFault(): ReactNode {
  const fault = useContext(FormContext).faults[''];
  return (
    fault && (
      <p className="notice" role="alert" tabIndex={-1}>
        {fault}
      </p>
    )
  );
}

export function Submit({ children }: { children: string }): ReactElement {
  return <button disabled={useSite().mode === 'PREVIEW'}>{children}</button>;
}

/** The legal pages open in a new tab, so that nothing typed into the form is lost. */
export function LegalLinks(): ReactElement {
  const { pages, to } = useSite();
  return (
    <p className="row quiet">
      {pages
        .filter(({ isLegal }) => isLegal)
        .map(({ name, path }) => (
          <a key={path} href={to(path)} target="_blank">
            {name}
          </a>
        ))}
    </p>
  );
}
