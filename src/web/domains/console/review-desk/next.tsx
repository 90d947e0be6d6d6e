import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import {
  kindsDecidedBy,
  MOST_SKIPPED,
  type ReviewKind,
} from '../../../../shared/console/review-desk/rules';
import { api, bodyOf } from '../../../api/client';
import { KeyButton } from '../../../kit/key-button';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { definePreference, usePreference } from '../../../kit/preferences';
import { useCan } from '../../../kit/session';
import { useUrlParams } from '../../../kit/use-url-params';
import { deskTexts } from './texts';

/** Speech input types letters by accident, so a reviewer can turn the keys off. */
export const keysPreference = definePreference('review-keys', ['true', 'false']);

/** What this tab has passed over since it last began at the queue. */
let skipped: string[] = [];

/** The kind that the queue was narrowed to. It stays in the address from item to item. */
function useKind(): ReviewKind | undefined {
  const [params] = useUrlParams();
  return kindsDecidedBy(useCan()).find((kind) => kind === params.kind);
}

/** Gives the address of an item, or of the queue. */
export function useDeskLink(): (id?: string) => string {
  const kind = useKind();
  return (id) => `/review-desk${id ? `/${id}` : ''}${kind ? `?kind=${kind}` : ''}`;
}

/** Takes the next item and opens it. With none left, or after a failure, it opens the queue. */
export function useOpenNext(): () => Promise<void> {
  const t = useTexts(deskTexts);
  const kind = useKind();
  const linkTo = useDeskLink();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  return async () => {
    const reply = await bodyOf(
      api.POST('/api/v1/review-items/next', { body: { kind, skip: skipped } }),
    ).catch(notify.failed);
    if (reply?.item) queryClient.setQueryData(['review-items', reply.item.id], reply.item);
    else if (reply) notify.success(t.nothingLeft);
    if (reply?.item || location.pathname !== '/review-desk')
      await navigate({ href: linkTo(reply?.item?.id) });
  };
}

/** On an item's page it passes over that item. At the queue it begins again from the top. */
export function NextButton({ from }: { from?: string }): ReactElement {
  const t = useTexts(deskTexts);
  const hasKeys = usePreference(keysPreference) === 'true';
  const next = useMutation({ mutationFn: useOpenNext() });
  return (
    <KeyButton
      letter={hasKeys ? 'N' : undefined}
      variant={from ? 'default' : 'filled'}
      loading={next.isPending}
      onClick={() => {
        skipped = from ? [...new Set([...skipped, from])].slice(-MOST_SKIPPED) : [];
        next.mutate();
      }}
    >
      {t.next}
    </KeyButton>
  );
}
