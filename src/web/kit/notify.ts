import { notifications } from '@mantine/notifications';
import { ApiError, DoneAlready } from '../api/client';
import { defineTexts, languagePreference } from './language';

const snackbarTexts = defineTexts({
  en: {
    saved: 'Saved successfully',
    edited: 'Edited successfully',
    deleted: 'Deleted successfully',
    failed: 'An error occurred, please try again later',
    incomplete: 'Please fill in all fields',
    doneAlready: 'An earlier attempt went through, so this one was not sent',
    dismiss: 'Dismiss',
  },
  tr: {
    saved: 'Başarıyla kaydedildi',
    edited: 'Başarıyla düzenlendi',
    deleted: 'Başarıyla silindi',
    failed: 'Bir hata oluştu, lütfen daha sonra tekrar deneyin',
    incomplete: 'Lütfen tüm alanları doldurun',
    doneAlready: 'Önceki bir deneme gerçekleştiği için bu deneme gönderilmedi',
    dismiss: 'Kapat',
  },
});

function texts(): typeof snackbarTexts.en {
  return snackbarTexts[languagePreference.get()];
}

function show(color: 'green' | 'yellow' | 'red', message: string): void {
  notifications.show({
    // One id for each text, so that an impatient second try does not stack a second snackbar.
    id: message,
    message,
    color,
    role: color === 'green' ? 'status' : 'alert',
    autoClose: color === 'red' ? 8000 : 4000,
    withBorder: true,
    closeButtonProps: { 'aria-label': texts().dismiss },
  });
}

/**
 * For a refusal, gives the server's own message. For a fault that the user cannot fix, gives a
 * general apology.
 */
export function describeFailure(error: unknown): string {
  const problem = error instanceof ApiError ? error.problem : undefined;
  return problem && problem.status < 500 ? problem.detail : texts().failed;
}

export const notify = {
  saved: (): void => show('green', texts().saved),
  edited: (): void => show('green', texts().edited),
  deleted: (): void => show('green', texts().deleted),
  success: (text: string): void => show('green', text),
  refused: (text: string): void => show('red', text),
  incomplete: (): void => show('yellow', texts().incomplete),
  doneAlready: (): void => show('yellow', texts().doneAlready),
  failed: (error?: unknown): void =>
    error instanceof DoneAlready ? notify.doneAlready() : show('red', describeFailure(error)),
};
