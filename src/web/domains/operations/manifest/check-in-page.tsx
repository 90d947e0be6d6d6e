import { Box, Button, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconArrowsExchange,
  IconBan,
  IconCalendarX,
  IconCamera,
  IconCircleCheck,
  IconHelpCircle,
  IconRepeat,
  type Icon,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useRef, useState, type ReactElement, type SubmitEvent } from 'react';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { REFERENCE_LENGTH } from '../../../../shared/booking/reservations/states';
import { id } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FindingsAlert, findingsOf } from '../../../kit/findings';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { Loading } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { WrittenText } from '../../../kit/written-text';
import { productSource } from '../../offer/products/queries';
import { saleTexts } from '../../offer/availability/texts';
import { Camera } from './camera';
import { EntryFlags } from './entry-row';
import classes from './manifest.module.css';
import { manifestTexts } from './texts';

type Result = Schemas['ScanResult'];

/** Each outcome has a colour, a picture and words of its own. */
const LOOKS: Record<Result['outcome'], [color: string, icon: Icon]> = {
  CHECKED_IN: ['green.7', IconCircleCheck],
  ALREADY_CHECKED_IN: ['yellow.7', IconRepeat],
  OTHER_DAY: ['blue.7', IconCalendarX],
  OTHER_PRODUCT: ['blue.9', IconArrowsExchange],
  CANCELLED: ['red.7', IconBan],
  UNKNOWN: ['gray.7', IconHelpCircle],
};

function Verdict({ result: { outcome, entry } }: { result: Result }): ReactElement {
  const t = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const [color, Picture] = LOOKS[outcome];
  const earlier = outcome === 'ALREADY_CHECKED_IN' && entry?.guests[0]?.attendanceAt;
  return (
    <Stack gap="xs">
      <Box className={classes.verdict} bg={color}>
        <Picture size={56} aria-hidden />
        <div>
          <strong>{t.outcomes[outcome]}</strong>
          {entry && (
            <div>
              {entry.name} · {words.guestCount(entry.guests.length)}
            </div>
          )}
          {earlier && <div>{t.at(format.instant(earlier, entry.timeZone))}</div>}
          {entry && (
            <div>
              {format.date(entry.date)}, {format.time(entry.time)}
            </div>
          )}
        </div>
      </Box>
      {entry && (
        <Text fw={550}>
          {[
            entry.reference,
            entry.product.name,
            entry.package.name,
            ...entry.extras.map(({ name, quantity }) => `${quantity} × ${name}`),
          ].join(' · ')}
        </Text>
      )}
      {entry && outcome !== 'CANCELLED' && <EntryFlags entry={entry} />}
      {entry?.note && <WrittenText>{entry.note}</WrittenText>}
    </Stack>
  );
}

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
    mutationFn: (code: string) =>
      bodyOf(
        api.POST('/api/v1/check-ins', {
          body: { code: code.replace(/\p{Cc}/gu, ' ').slice(0, 2000), productId },
        }),
      ),
    onSuccess: ({ outcome }) =>
      void (
        'vibrate' in navigator && navigator.vibrate(outcome === 'CHECKED_IN' ? 80 : [200, 100, 200])
      ),
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const code = typed.trim();
    // A reference is not signed, so it finds the party and leaves the guide to tap it.
    if (code.length === REFERENCE_LENGTH)
      void navigate({ to: '/manifest', search: { q: code, productId } });
    else if (code) scan.mutate(code);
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
            {scan.data && <Verdict result={scan.data} />}
            {scan.isError && <FindingsAlert findings={findingsOf(scan.error)} />}
          </div>
          {usesCamera && <Camera onCode={scan.mutate} />}
          <Button
            size="md"
            variant={usesCamera ? 'default' : 'filled'}
            leftSection={<IconCamera size={20} aria-hidden />}
            onClick={toggle}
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
                inputMode="none"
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
