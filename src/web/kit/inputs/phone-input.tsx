import { TextInput, type TextInputProps } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../language';
import { inputTexts } from './input-texts';
import classes from './phone-input.module.css';

interface Phone {
  dialCode: string;
  number: string;
}

export const EMPTY_PHONE: Phone = { dialCode: '+90', number: '' };

interface PhoneInputProps extends Omit<TextInputProps, 'value' | 'defaultValue' | 'onChange'> {
  value?: Phone | null;
  onChange: (value: Phone) => void;
  /** Tab goes straight to the number, and Shift+Tab from there to the dial code. */
  skipsDialCode?: boolean;
}

/** The number stays as it is typed: the schema drops spaces, brackets and a leading 0. */
export function PhoneInput({
  value,
  onChange,
  skipsDialCode,
  ...inputProps
}: PhoneInputProps): ReactElement {
  const t = useTexts(inputTexts);
  const [isInNumber, setInNumber] = useState(false);
  const phone = value ?? EMPTY_PHONE;

  const dialCode = (
    <input
      className={classes.dialCode}
      type="tel"
      aria-label={t.dialCode}
      autoComplete="tel-country-code"
      tabIndex={skipsDialCode && !isInNumber ? -1 : undefined}
      disabled={inputProps.disabled}
      value={phone.dialCode}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onChange={({ currentTarget }) =>
        onChange({
          ...phone,
          dialCode: `+${currentTarget.value.replace(/\D/g, '').replace(/^0+/, '')}`,
        })
      }
    />
  );

  return (
    <TextInput
      type="tel"
      autoComplete="tel-national"
      placeholder={phone.dialCode === EMPTY_PHONE.dialCode ? '5xx xxx xx xx' : undefined}
      {...inputProps}
      leftSection={dialCode}
      leftSectionWidth={68}
      leftSectionPointerEvents="all"
      value={phone.number}
      onFocus={(event) => {
        setInNumber(true);
        inputProps.onFocus?.(event);
      }}
      onBlur={(event) => {
        setInNumber(false);
        inputProps.onBlur?.(event);
      }}
      onChange={({ currentTarget }) => onChange({ ...phone, number: currentTarget.value })}
    />
  );
}
