import ts from 'typescript';
import { expect, test } from 'vitest';

function typeErrors(turkish) {
  const kit = ts.sys.readFile('src/web/kit/language.ts');
  const [definition] = /export function defineTexts[^]*?\n}\n/.exec(kit);
  const source = `type Language = 'en' | 'tr'; ${definition} defineTexts({ en: { save: 'Save', states: { DRAFT: 'Draft' } }, tr: ${turkish} });`;

  const options = { strict: true, lib: ['lib.es5.d.ts'], types: [], skipLibCheck: true };
  const host = ts.createCompilerHost(options);
  const read = host.readFile;
  host.readFile = (name) => (name === 'texts.ts' ? source : read(name));
  const program = ts.createProgram(['texts.ts'], options, host);
  return program
    .getSemanticDiagnostics(program.getSourceFile('texts.ts'))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

test('a Turkish text that is missing fails the type check', () => {
  expect(typeErrors(`{ save: 'Kaydet', states: { DRAFT: 'Taslak' } }`)).toEqual([]);
  expect(typeErrors(`{ save: 'Kaydet', states: {} }`)).toEqual([
    expect.stringContaining("'DRAFT' is missing"),
  ]);
});
