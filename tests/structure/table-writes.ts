import ts from 'typescript';

/** Finds the tables that a source file writes, by reading it. */

/** A write to a table that the file is given, and does not name. */
export const UNNAMED = '(unnamed table)';

/** Exported functions that set any column, so that calling one is writing its table. */
const SETTERS = {
  updateReservation: 'reservations',
  editReservation: 'reservations',
  changeCardRow: 'card_transactions',
};

/** These write the table of the record kind that they are given. */
const RECORD_WRITERS = [
  'createRecord',
  'updateRecord',
  'updateLocked',
  'updateWithEntry',
  'deleteRecord',
];

const WRITE_METHODS = ['insert', 'update', 'delete'];
const SQL_WRITE =
  /\b(?:insert\s+into|delete\s+from|merge\s+into|truncate(?:\s+table)?|(?<!(?:for|key|do)\s+)update)\s+(?:only\s+)?(?:"?public"?\.)?"?(\w+|\(unnamed table\))/gi;

function nodesIn(root) {
  const nodes = [];
  (function visit(node) {
    nodes.push(node);
    ts.forEachChild(node, visit);
  })(root);
  return nodes;
}

/** `tables` maps each of the schema's exports to its name in the database. */
export function tablesWrittenBy(fileName, source, tables) {
  const nodes = nodesIn(ts.createSourceFile(fileName, source, ts.ScriptTarget.Latest, true));
  const names = new Set(tables.values());

  // What each identifier stands for: an imported table, or each table of `for (const x of [a, b])`.
  const known = new Map();
  const fromOtherFolders = new Set();
  const tablesIn = (node) => (ts.isIdentifier(node) && known.get(node.text)) || [];
  for (const node of nodes) {
    if (ts.isImportSpecifier(node)) {
      const table = tables.get((node.propertyName ?? node.name).text);
      const from = node.parent.parent.parent.moduleSpecifier.getText();
      if (table && from.includes('/schema/')) known.set(node.name.text, [table]);
      if (from.includes('../')) fromOtherFolders.add(node.name.text);
    }
    if (ts.isForOfStatement(node) && ts.isArrayLiteralExpression(node.expression))
      known.set(
        node.initializer.getText().split(' ').at(-1),
        node.expression.elements.flatMap(tablesIn),
      );
  }
  const targets = (node) => (tablesIn(node).length > 0 ? tablesIn(node) : [UNNAMED]);

  function inCall({ expression: callee, arguments: args }) {
    if (ts.isIdentifier(callee)) {
      if (callee.text === 'insertMany') return targets(args[1]);
      if (callee.text === 'insertionOf') return targets(args[0]);
      if (RECORD_WRITERS.includes(callee.text) && fromOtherFolders.has(args[1].getText()))
        return [UNNAMED];
      return Object.hasOwn(SETTERS, callee.text) ? [SETTERS[callee.text]] : [];
    }
    if (!ts.isPropertyAccessExpression(callee) || !WRITE_METHODS.includes(callee.name.text))
      return [];
    // Maps and hashes have such methods too.
    return /\bdb$/.test(callee.expression.getText()) ? targets(args[0]) : args.flatMap(tablesIn);
  }

  function inSql(text) {
    return [...text.matchAll(SQL_WRITE)]
      .map(([, name]) => name.toLowerCase())
      .filter((name) => names.has(name) || name === UNNAMED);
  }

  function inTemplate(node) {
    const isSql = ts.isTaggedTemplateExpression(node.parent);
    const parts = node.templateSpans.map(
      ({ expression, literal }) => `${isSql ? targets(expression)[0] : '?'}${literal.text}`,
    );
    return inSql(node.head.text + parts.join(''));
  }

  /** The platform writes the `table` of a state machine, a record kind or typed texts. A list has `select`, and only reads. */
  function inDeclaration({ properties }) {
    const named = (name) => properties.find((each) => each.name?.getText() === name);
    const table = named('table')?.initializer;
    return table && !named('select') ? tablesIn(table) : [];
  }

  const written = nodes.flatMap((node) => {
    if (ts.isCallExpression(node)) return inCall(node);
    if (ts.isStringLiteralLike(node)) return inSql(node.text);
    if (ts.isTemplateExpression(node)) return inTemplate(node);
    return ts.isObjectLiteralExpression(node) ? inDeclaration(node) : [];
  });
  return [...new Set(written)];
}
