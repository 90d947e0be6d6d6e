import type { Font } from 'fontkit';
import PdfKitDocument from 'pdfkit';
import { sumOf } from '../../../shared/money';
import { MAIN_TYPEFACE, Typefaces, type Weight } from './fonts';
import { Paragraph, type Run } from './paragraph';
import { wrap } from './wrap';

export interface Line {
  runs: Run[];
  height: number;
  /** Set on the lines of a right-to-left paragraph that wraps. */
  startsAtRight: boolean;
}

type TextOptions = Pick<PDFKit.Mixins.TextOptions, 'width' | 'align' | 'lineGap' | 'lineBreak'>;

const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const TALL_LINE = 1.3;
/** DejaVu's ascent and line height, as shares of the font size. */
const ASCENT = 0.928;
const LINE_HEIGHT = 1.164;

/**
 * A PDFKit document whose text may be in any script. PDFKit by itself sets a text in one font and
 * from left to right, so this class breaks the lines and hands PDFKit one run at a time.
 */
export class Pdf extends PdfKitDocument {
  private weight: Weight = 'regular';
  private size = 12;
  private color: PDFKit.Mixins.ColorValue = 'black';
  private readonly typefaces = { regular: new Typefaces('regular'), bold: new Typefaces('bold') };
  private readonly registered = new Set<string>();

  constructor(options: PDFKit.PDFDocumentOptions) {
    // With no font named, PDFKit does not call `font` before the fields above exist.
    super({ ...options, font: '' });
    this.useFont();
  }

  override font(weight: Weight): this {
    this.weight = weight;
    return this.useFont();
  }

  override fontSize(size: number): this {
    this.size = size;
    return super.fontSize(size);
  }

  override fillColor(color: PDFKit.Mixins.ColorValue): this {
    this.color = color;
    return super.fillColor(color);
  }

  /** Writes from the given point or the present one, and runs on to new pages. */
  override text(text: string, x?: number | TextOptions, y?: number, given?: TextOptions): this {
    const options = (typeof x === 'object' ? x : given) ?? {};
    if (typeof x === 'number') this.x = x;
    this.y = y ?? this.y;
    const wraps = options.lineBreak !== false;
    const width = options.width ?? this.widthToMargin();
    for (const line of this.linesOf(text, wraps ? width : Infinity)) {
      if (wraps && this.y + line.height > this.page.maxY()) {
        const left = this.x;
        this.addPage().fillColor(this.color).x = left;
      }
      this.drawLine(line, this.x, this.y, { width, align: options.align });
      this.y += line.height + (options.lineGap ?? 0);
    }
    return this;
  }

  override heightOfString(text: string, { width, lineGap = 0 }: TextOptions = {}): number {
    const lines = this.linesOf(text, width ?? this.widthToMargin());
    return sumOf(lines.map(({ height }) => height + lineGap));
  }

  /** Breaks a text into lines, in the present weight and size. */
  linesOf(text: string, width: number): Line[] {
    const height = this.size * LINE_HEIGHT;
    const paragraphs = text.split(LINE_BREAK);
    // A line break ends its line, and does not begin another.
    if (paragraphs.at(-1) === '') paragraphs.pop();

    const lines = paragraphs.flatMap((each) => {
      const paragraph = new Paragraph(each, this.typefaces[this.weight]);
      const spans = wrap(paragraph.text, width, (start, end) =>
        this.widthOf(paragraph.runsBetween(start, end)),
      );
      return spans.map((span) => {
        const runs = paragraph.runsBetween(...span);
        return {
          runs,
          height: runs.some(({ typeface }) => typeface.isTall) ? height * TALL_LINE : height,
          startsAtRight: paragraph.isRightToLeft && spans.length > 1,
        };
      });
    });
    this.useFont();
    return lines;
  }

  /** Draws a line from `linesOf` with its top at `top`, and leaves the present point as it is. */
  drawLine(line: Line, left: number, top: number, { width = 0, align }: TextOptions): void {
    const { x, y } = this;
    const side = align ?? (line.startsAtRight ? 'right' : 'left');
    const room = side === 'left' ? 0 : width - this.widthOf(line.runs);
    const baseline = top + this.size * ASCENT + (line.height - this.size * LINE_HEIGHT) / 3;
    this.x = left + (side === 'center' ? room / 2 : room);
    for (const run of line.runs) {
      this.useFont(run);
      super.text(run.text, this.x, baseline, {
        lineBreak: false,
        baseline: 'alphabetic',
        // Unless it is given features, PDFKit sets each word by itself, from left to right.
        features: run.isRightToLeft && run.text.includes(' ') ? [] : undefined,
      });
    }
    this.useFont();
    [this.x, this.y] = [x, y];
  }

  private widthToMargin(): number {
    return this.page.width - this.page.margins.right - this.x;
  }

  private widthOf(runs: Run[]): number {
    return sumOf(runs.map((run) => this.useFont(run).widthOfString(run.text)));
  }

  private useFont({ typeface = MAIN_TYPEFACE, isRightToLeft = false }: Partial<Run> = {}): this {
    const direction = isRightToLeft ? 'rtl' : 'ltr';
    const name = `${typeface.name}-${this.weight}-${direction}`;
    if (!this.registered.has(name)) {
      this.registered.add(name);
      this.registerFont(name, inDirection(typeface.open(this.weight), name, direction));
    }
    return super.font(name);
  }
}

/**
 * PDFKit lets fontkit guess the direction from the script, which is wrong for Arabic digits and for
 * punctuation. It also takes two weights of one file for the same font unless their names differ.
 */
function inDirection(font: Font, name: string, direction: string): PDFKit.Mixins.PDFFontSource {
  return Object.create(font, {
    postscriptName: { value: name },
    layout: { value: (text: string) => font.layout(text, undefined, null, null, direction) },
  }) as PDFKit.Mixins.PDFFontSource;
}
