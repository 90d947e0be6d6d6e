import { Paper, Text } from '@mantine/core';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { useRef } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  Pie,
  PieChart,
  ReferenceLine,
  Tooltip,
  useActiveTooltipLabel,
  XAxis,
  YAxis,
} from 'recharts';
import { dateFormat, INTL_LOCALES, numberFormat } from '../../../../shared/format';
import type { Currency } from '../../../../shared/money';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { dashboardTexts } from './texts';

/** This is the only file that imports the chart library, and it is loaded lazily. */

const TICKS = { fill: 'var(--mantine-color-dimmed)', fontSize: 12 };
const WHOLE = { width: '100%', height: '100%' };

interface Step {
  from: string;
  name: string;
  amount: number;
  before: number;
  link: string;
}

interface OverTimeProps {
  currency: Currency;
  steps: Step[];
  onOpen: (step: Step) => void;
}

function StepTip({ currency, steps }: Omit<OverTimeProps, 'onOpen'>): ReactNode {
  const t = useTexts(dashboardTexts);
  const format = useFormat();
  const from = useActiveTooltipLabel();
  const step = steps.find((each) => each.from === from);
  return (
    <div role="status">
      {step && (
        <Paper withBorder shadow="md" px="sm" py="xs" radius="md" data-link={step.link}>
          <Text size="xs" c="dimmed">
            {step.name}
          </Text>
          <Text fw={600}>{format.money(step.amount, currency)}</Text>
          <Text size="xs" c="dimmed">
            {t.before(format.money(step.before, currency))}
          </Text>
        </Paper>
      )}
    </div>
  );
}

/** The arrow keys move from bar to bar, and Enter or a click opens the bar's sales. */
export function OverTimeChart({ currency, steps, onOpen }: OverTimeProps): ReactElement {
  const t = useTexts(dashboardTexts);
  const locale = INTL_LOCALES[useLanguage()];
  const day = dateFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const money = numberFormat(locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: 0,
  });
  const frame = useRef<HTMLDivElement>(null);

  function openShown({ key }: KeyboardEvent): void {
    const { link } = frame.current?.querySelector<HTMLElement>('[data-link]')?.dataset ?? {};
    const step = steps.find((each) => each.link === link);
    if (key === 'Enter' && step) onOpen(step);
  }

  return (
    <div ref={frame} style={WHOLE} onKeyDownCapture={openShown}>
      <ComposedChart
        responsive
        style={WHOLE}
        data={steps}
        margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
        aria-label={`${t.overTime}, ${currency}`}
        desc={t.chartKeys}
      >
        <CartesianGrid vertical={false} stroke="var(--kervan-line)" />
        <XAxis
          dataKey="from"
          tick={TICKS}
          tickLine={false}
          axisLine={false}
          minTickGap={24}
          tickFormatter={(date: string) => day.format(new Date(date))}
        />
        <YAxis
          width="auto"
          tick={TICKS}
          tickLine={false}
          axisLine={false}
          allowDecimals={false}
          tickFormatter={(amount: number) => money.format(amount / 100)}
        />
        <ReferenceLine y={0} stroke="var(--mantine-color-default-border)" />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--mantine-color-default-border)' }}
          content={<StepTip currency={currency} steps={steps} />}
        />
        <Bar
          dataKey="amount"
          fill="var(--chart-now)"
          radius={[3, 3, 0, 0]}
          maxBarSize={40}
          cursor="pointer"
          isAnimationActive={false}
          onClick={({ payload }) => onOpen(payload as Step)}
        />
        <Line
          dataKey="before"
          stroke="var(--chart-before)"
          strokeWidth={1.5}
          strokeDasharray="4 3"
          dot={steps.length === 1}
          activeDot={false}
          pointerEvents="none"
          isAnimationActive={false}
        />
      </ComposedChart>
    </div>
  );
}

/** Only a picture: the list beside it has the names, the amounts and the links. */
export function ShareChart({
  shares,
}: {
  shares: { amount: number; fill: string }[];
}): ReactElement {
  return (
    <PieChart responsive style={WHOLE} accessibilityLayer={false}>
      <Pie
        data={shares.filter(({ amount }) => amount > 0)}
        dataKey="amount"
        innerRadius="62%"
        outerRadius="100%"
        startAngle={90}
        endAngle={-270}
        stroke="var(--mantine-color-body)"
        strokeWidth={2}
        rootTabIndex={-1}
        isAnimationActive={false}
      />
    </PieChart>
  );
}
