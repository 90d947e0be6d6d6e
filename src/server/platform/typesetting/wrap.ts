import { LineBreaker } from 'linebreak';

type Span = [start: number, end: number];

/** Intl.Segmenter copies its whole text for each segment, so it is given a long one in parts. */
const PARTS = /.{1,300}\p{M}*/gsu;

const segmenters: Partial<Record<'word' | 'grapheme', Intl.Segmenter>> = {};

function segmentEnds(text: string, [start, end]: Span, granularity: 'word' | 'grapheme'): number[] {
  const segmenter = (segmenters[granularity] ??= new Intl.Segmenter('en', { granularity }));
  return [...text.slice(start, end).matchAll(PARTS)].flatMap((part) =>
    Array.from(
      segmenter.segment(part[0]),
      ({ index, segment }) => start + part.index + index + segment.length,
    ),
  );
}

/**
 * Cuts a paragraph into lines, each without the spaces at its end. What is too wide for a line by
 * itself, such as a Thai sentence or a long address, is cut between words, and failing that between
 * letters.
 */
export function wrap(text: string, width: number, measure: (...span: Span) => number): Span[] {
  const trimmed = (start: number, end: number): Span => [
    start,
    start + text.slice(start, end).trimEnd().length,
  ];
  const lines: Span[] = [];
  let [lineStart, position, used] = [0, 0, 0];

  const place = (end: number, finer: ('word' | 'grapheme')[]): void => {
    const visible = trimmed(position, end);
    const needed = measure(...visible);
    const [granularity, ...finest] = finer;
    if (needed > width && granularity) {
      for (const each of segmentEnds(text, [position, end], granularity)) place(each, finest);
      return;
    }
    if (used > 0 && needed > 0 && used + needed > width) {
      lines.push(trimmed(lineStart, position));
      [lineStart, used] = [position, 0];
    }
    used += needed + measure(visible[1], end);
    position = end;
  };

  for (const { position: end } of new LineBreaker(text)) place(end, ['word', 'grapheme']);
  return [...lines, trimmed(lineStart, text.length)];
}
