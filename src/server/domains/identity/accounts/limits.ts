import { DAY, HOUR, MINUTE } from '../../../../shared/dates';
import type { Limit } from '../../../platform/throttle';

const QUARTER_HOUR = 15 * MINUTE;

/**
 * The limit that counts attempts on the account from all addresses is the loosest, so that a
 * stranger cannot easily lock the user out.
 */
export function signInLimits(email: string, address: string): Limit[] {
  return [
    { name: 'sign-in', most: 10, within: QUARTER_HOUR, subject: email, address },
    { name: 'sign-in', most: 50, within: QUARTER_HOUR, subject: email },
    { name: 'sign-in', most: 100, within: QUARTER_HOUR, address },
  ];
}

export function resetMailLimits(email: string, address: string): Limit[] {
  return [
    { name: 'reset mail', most: 5, within: HOUR, subject: email },
    { name: 'reset mail', most: 30, within: HOUR, address },
  ];
}

export function invitationRequestLimits(userId: string): Limit[] {
  return [{ name: 'invitation request', most: 1, within: DAY, subject: userId }];
}

export function linkLimits(address: string): Limit[] {
  return [{ name: 'link', most: 20, within: QUARTER_HOUR, address }];
}

export function codeMailLimits(userId: string): Limit[] {
  return [{ name: 'code mail', most: 5, within: HOUR, subject: userId }];
}

/** A six-digit code is easy to guess over time, so there is a daily limit on guesses as well. */
export function guessLimits(
  name: 'password' | 'e-mail code' | 'second step',
  userId: string,
): Limit[] {
  return [
    { name, most: 5, within: QUARTER_HOUR, subject: userId },
    { name: `${name} in a day`, most: 25, within: DAY, subject: userId },
  ];
}
