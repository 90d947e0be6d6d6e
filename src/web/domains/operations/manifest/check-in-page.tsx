import { Button, Group, Paper, Stack, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCamera } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { typedReference } from '../../../../shared/operations/manifest/schemas';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { REFERENCE_LENGTH } from '../../../../shared/booking/reservations/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf } from '../../../api/client';
import { FindingsAlert, findingsOf } from '../../../kit/findings';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Page } from '../../../kit/page';
import { Loading } from '../../../kit/query-result';
import { useUrlParams } from '../../../kit/use-url-params';
import { productSource } from '../../offer/products/queries';
import { saleTexts } from '../../offer/availability/texts';
import { Camera } from './camera';
import { manifestTexts } from './texts';
import { Verdict } from './verdict';

export function CheckInPage(): ReactElement {
  const t = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const sale = useTexts(saleTexts);
  const [params, setParams] = useUrlParams();
  const [usesCamera, { toggle }] = useDisclosure();
  const [typed, setTyped] = useState('');
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const productId = id.safeParse(params.productId).data;
  const scan = useMutation({
    mutationFn: ({ code, anyTime }: { code: string; anyTime?: boolean }) =>
      bodyOf(
        api.POST('/api/v1/check-ins', {
          body: { code: code.replace(/\p{Cc}/gu, ' ').slice(0, 2000), productId, anyTime },
        }),
      ),
    onSuccess: ({ outcome }) =>
      void (
        'vibrate' in navigator && navigator.vibrate(outcome === 'CHECKED_IN' ? 80 : [200, 100, 200])
      ),
  });

  // Kervan's reference only finds the party for the guide to tap. A reseller's may be just as long.
  const find = useMutation({
    async mutationFn(code: string) {
      const q = typedReference(code);
      const { date } = await bodyOf(
        api.GET('/api/v1/manifest/date', { params: { query: { reference: q } } }),
      );
      if (!date && (await scan.mutateAsync({ code })).outcome !== 'UNKNOWN') return;
      await navigate({ to: '/manifest', search: { q, productId, date: date ?? undefined } });
    },
    onError: notify.failed,
  });

  /** A hand scanner types into whatever has the focus. */
  function awaitNextScan(): void {
    if (!usesCamera) input.current?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const code = typed.trim();
    if (typedReference(code).length === REFERENCE_LENGTH) find.mutate(code);
    else if (code) scan.mutate({ code });
    setTyped('');
    input.current?.focus();
  }

  return (
    <Page
      title={t.checkIn}
      description={t.checkInHint}
      back={{ to: `/manifest${productId ? `?productId=${productId}` : ''}`, label: words.title }}
    >
      <Paper p={{ base: 'md', sm: 'lg' }} maw={640}>
        <Stack>
          <div role="status" aria-live="assertive" hidden={scan.isIdle}>
            {scan.isPending && <Loading />}
            {scan.data && (
              <Verdict
                result={scan.data}
                onInsist={() => {
                  scan.mutate({ ...scan.variables, anyTime: true });
                  awaitNextScan();
                }}
                onCollected={awaitNextScan}
              />
            )}
            {scan.isError && <FindingsAlert findings={findingsOf(scan.error)} />}
          </div>
          {usesCamera && <Camera onCode={(code) => scan.mutate({ code })} />}
          <Button
            size="md"
            variant={usesCamera ? 'default' : 'filled'}
            leftSection={<IconCamera size={20} aria-hidden />}
            onClick={() => {
              if (!usesCamera) scan.reset();
              toggle();
            }}
          >
            {usesCamera ? t.cameraOff : t.cameraOn}
          </Button>
          <form onSubmit={submit}>
            <Group gap="xs" align="flex-end" wrap="nowrap">
              <TextInput
                ref={input}
                flex={1}
                label={t.code}
                description={t.codeHint}
                autoFocus
                autoCapitalize="characters"
                autoCorrect="off"
                spellCheck={false}
                enterKeyHint="go"
                autoComplete="off"
                value={typed}
                onChange={({ currentTarget }) => setTyped(currentTarget.value)}
              />
              <Button type="submit" variant="default">
                {t.check}
              </Button>
            </Group>
          </form>
          <Picker
            label={sale.product}
            placeholder={t.allProducts}
            clearable
            source={productSource}
            value={productId ?? null}
            onChange={(chosen) => {
              setParams({ productId: chosen ?? undefined }, { replace: true });
              input.current?.focus();
            }}
          />
        </Stack>
      </Paper>
    </Page>
  );
}
