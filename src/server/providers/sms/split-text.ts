const graphemes = new Intl.Segmenter();

/** Cuts a text into pieces that fit, between words so that a link stays whole. Only a word too long for a piece is cut. */
export function splitText(text: string, fits: (piece: string) => boolean): string[] {
  if (fits(text)) return [text];
  const units = text
    .split(/(\s)/)
    .flatMap((word) =>
      fits(word) ? word : [...graphemes.segment(word)].map(({ segment }) => segment),
    );

  const pieces: string[] = [];
  let piece = '';
  for (const unit of units) {
    if (!fits(piece + unit)) {
      pieces.push(piece);
      piece = '';
    }
    piece += unit;
  }
  return [...pieces, piece].map((each) => each.trim()).filter(Boolean);
}
