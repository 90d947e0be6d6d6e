// The results as Markdown, for docs/performance.md.
const AIM_P99_MS = 250;
const AIM_PLAN_MS = 2000;
const AIM_PAYOUTS_MS = 10_000;
const AIM_HELD_MS = 100;
const AIM_MB = 400;
const AIM_IMPORT_S = 60;

const number = (value, digits = 0) =>
  value?.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) ??
  '';
const boldIf = (isMiss, text) => (isMiss ? `**${text}**` : text);
const under = (aim, value, digits) => boldIf(value >= aim, number(value, digits));
const rate = (side) => number(side?.perSecond, side?.perSecond < 10 ? 1 : 0);

function ratio(side, other, aim) {
  const value = side.perSecond / other.perSecond;
  return boldIf(value < aim, number(value, 2));
}

/** The first `textColumns` are aligned left. */
function print(title, headings, rows, textColumns = 1) {
  if (rows.length === 0) return;
  const rule = headings.map((_, column) => (column < textColumns ? '---' : '--:'));
  const lines = [headings, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}

export function printCases(results, olderName) {
  const beside = (side, cells) =>
    results.filter((each) => each[side]).map((each) => [`\`${each.name}\``, ...cells(each)]);
  print(
    'Screens',
    ['Case', 'Request', 'A second', 'p99, ms', 'Alone, ms', 'Loop held, ms'],
    results.map(({ name, title, today, aloneMs, heldMs }) => [
      `\`${name}\``,
      title,
      rate(today),
      under(AIM_P99_MS, today?.p99Ms),
      number(aloneMs),
      under(AIM_HELD_MS, heldMs),
    ]),
    2,
  );
  print(
    `Beside ${olderName}`,
    [
      'Case',
      'Today, a second',
      olderName,
      'Multiple',
      'Aim',
      'p99 today, ms',
      `p99 of ${olderName}`,
    ],
    beside('older', ({ today, older, times }) => [
      rate(today),
      rate(older),
      ratio(today, older, times),
      times,
      under(AIM_P99_MS, today.p99Ms),
      number(older.p99Ms),
    ]),
  );
  print(
    'Beside a baseline',
    ['Case', 'Kervan, a second', 'Baseline', 'Share', 'Aim'],
    beside('baseline', ({ today, baseline, share }) => [
      rate(today),
      rate(baseline),
      ratio(today, baseline, share),
      share,
    ]),
  );
  print(
    'Two processes',
    ['Case', 'One, a second', 'Two', 'Multiple', 'p99 of one, ms', 'p99 of two'],
    beside('pair', ({ today, pair }) => [
      rate(today),
      rate(pair),
      ratio(pair, today),
      number(today.p99Ms),
      number(pair.p99Ms),
    ]),
  );
}

export function printLargest(results) {
  print(
    'The largest requests',
    ['Request', 'Answered after, ms', 'Loop held, ms', 'Of that, on a core'],
    results.map(({ title, ms, heldMs, busyMs }) => [
      title,
      number(ms),
      under(AIM_HELD_MS, heldMs),
      number(busyMs),
    ]),
  );
}

export function printPlan(results) {
  print(
    'The evening plan of 500 guests',
    ['Step', 'Answered after, ms', 'Loop held, ms', 'Of that, on a core'],
    results.map(({ title, ms, heldMs, busyMs }) => [
      title,
      under(AIM_PLAN_MS, ms),
      under(AIM_HELD_MS, heldMs),
      number(busyMs),
    ]),
  );
}

export function printPayouts(results) {
  const inAll = results.reduce((sum, { ms }) => sum + ms, 0);
  print(
    'A payout run of 500 suppliers',
    ['Step', 'Answered after, ms', 'Loop held, ms'],
    [
      ...results.map(({ title, ms, heldMs }) => [title, number(ms), under(AIM_HELD_MS, heldMs)]),
      ['In all', under(AIM_PAYOUTS_MS, inAll), ''],
    ],
  );
}

export function printImport({ rows, previewedS, importedS, slowestListMs, heldMs, mostMb }) {
  print(
    'Imports',
    [
      'New card ranges',
      'Previewed after, s',
      'Imported after, s',
      'Slowest list meanwhile, ms',
      'Loop held, ms',
      'Most memory, MB',
    ],
    [
      [
        number(rows),
        number(previewedS, 1),
        under(AIM_IMPORT_S, importedS, 1),
        number(slowestListMs),
        under(AIM_HELD_MS, heldMs),
        under(AIM_MB, mostMb),
      ],
    ],
    0,
  );
}

export function printResellers({ calls, pushes }) {
  print(
    'Resellers',
    ['Call', 'A second', 'Median, ms', 'p90, ms', 'Target, ms', 'Errors'],
    calls.map(({ title, perSecond, p50Ms, p90Ms, targetMs, errors }) => [
      title,
      number(perSecond),
      number(p50Ms),
      under(targetMs, p90Ms),
      number(targetMs),
      under(1, errors),
    ]),
  );
  console.log(`\nKervan sent ${number(pushes)} notifications meanwhile.`);
}

export function printMemory(mostMb) {
  console.log(`\nKervan’s process used at most ${under(AIM_MB, mostMb)} MB.`);
}
