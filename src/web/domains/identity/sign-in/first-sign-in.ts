import { api, ApiError, bodyOf } from '../../../api/client';
import { endSession, startSession } from '../../../kit/session';
import type { Credentials } from './credentials-form';

/** Signs in, in place of whoever is signed in on this browser. */
export async function signInAs(body: Credentials): Promise<void> {
  const { token } = await bodyOf(api.POST('/api/v1/auth/login', { body, ignoreToken: true }));
  await endSession();
  startSession(token);
}

export type FirstSignIn = 'SIGNED_IN' | 'NEEDS_CODE' | 'FAILED';

/**
 * Signs in with a password that was just chosen. It is an ordinary sign-in, so a link opens nothing
 * that the password would not. It never throws, because the password is stored whatever happens here.
 */
export async function signInWithChosen(credentials: Credentials): Promise<FirstSignIn> {
  try {
    await signInAs(credentials);
    return 'SIGNED_IN';
  } catch (error) {
    const needsCode = error instanceof ApiError && error.problem?.code === 'code_required';
    return needsCode ? 'NEEDS_CODE' : 'FAILED';
  }
}
