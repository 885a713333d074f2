import { type Info, type Options, parse } from "csv-parse/sync";
import { money } from "../messages.ts";
import { type DecimalMark, readAmount } from "./amount.ts";
import { type Entry, SETTLED_KINDS } from "./entry.ts";

export interface Row extends Entry {
  readonly line: number;
}

interface CsvRecord {
  readonly record: string[];
  readonly info: Info;
}

/** Others are ignored. That includes the time: the day is given, so no spelling of a date can be misread. */
const COLUMNS = ["id", "order_id", "kind", "amount", "currency"] as const;
type Column = (typeof COLUMNS)[number];

const DELIMITERS = [",", ";", "\t", "|"];
/** How many rows, not counting empty ones, are searched for the header. */
const HEADER_ROWS = 50;

const CSV: Options = {
  bom: true,
  info: true,
  record_delimiter: ["\r\n", "\n", "\r"],
  // A title is shorter than the header, and may quote something. Rows of data are checked below.
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_empty_values: true,
  ltrim: true,
  max_record_size: 65_536,
};

/** "Order ID", "order-id" and "orderId" all name `order_id`. */
const simplify = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
const missingFrom = ({ record }: CsvRecord): Column[] =>
  COLUMNS.filter((column) => !record.some((name) => simplify(name) === simplify(column)));

/** Reads the provider's CSV, as a bank or a spreadsheet may have saved it. An error names the line and the cause. */
export function readStatement(file: Buffer, mark?: DecimalMark): Row[] {
  const { delimiter, header } = findHeader(file);
  const names = header.record.map(simplify);
  const twice = COLUMNS.find((column) => names.indexOf(simplify(column)) !== names.lastIndexOf(simplify(column)));
  if (twice !== undefined) throw new Error(`Line ${header.info.lines}: there are two ${twice} columns.`);

  return records(file, { delimiter, from: header.info.records + 1 })
    .filter(({ record }) => record.some((cell, index) => cell !== header.record[index]))
    .map(({ record, info: { lines: line } }) => {
      if (record.length !== names.length) {
        throw new Error(`Line ${line}: it has ${record.length} fields, and the header has ${names.length}.`);
      }
      return readRow(line, (column) => record[names.indexOf(simplify(column))]?.trim() ?? "", mark);
    });
}

function records(file: Buffer, options: Options): CsvRecord[] {
  return parse(file, { ...CSV, ...options }) as unknown as CsvRecord[];
}

/** The first row that names every column, under whichever delimiter makes it do so. */
function findHeader(file: Buffer): { delimiter: string; header: CsvRecord } {
  const [best] = DELIMITERS.flatMap((delimiter) =>
    records(file, { delimiter, to: HEADER_ROWS, skip_records_with_error: true }).map((header) => ({
      delimiter,
      header,
    })),
  ).sort((one, other) => missingFrom(one.header).length - missingFrom(other.header).length);
  if (best === undefined) throw new Error("The file has no rows, not even a header.");
  const missing = missingFrom(best.header);
  if (missing.length === 0) return best;
  throw new Error(
    `Line ${best.header.info.lines}: expected a CSV header, but found no column for ${missing.join(", ")}.`,
  );
}

function readRow(line: number, cell: (column: Column) => string, mark: DecimalMark | undefined): Row {
  function refuse(column: Column, cause: string): never {
    const shown = JSON.stringify(cell(column).slice(0, 100)).replace(/\p{C}/gu, "\uFFFD");
    throw new Error(`Line ${line}: ${column} ${shown} ${cause}.`);
  }
  const identifier = (column: Column): string =>
    /^[\w-]{1,100}$/.test(cell(column)) ? cell(column) : refuse(column, "is not 1 to 100 letters, digits or dashes");
  const oneOf = <T extends string>(column: Column, options: readonly T[]): T =>
    options.find((option) => option.toLowerCase() === cell(column).toLowerCase()) ??
    refuse(column, `is not ${options.join(" or ")}`);

  const id = identifier("id");
  const orderId = identifier("order_id").toLowerCase();
  const kind = oneOf("kind", SETTLED_KINDS);
  const currency = oneOf("currency", money.currency.options);
  let amount: number;
  try {
    amount = readAmount(cell("amount"), currency, mark);
  } catch (error) {
    refuse("amount", (error as Error).message);
  }
  // Banks write a refund with or without a sign. A negative capture could be a reversal or a mistake.
  if (amount < 0 && kind === "capture") refuse("amount", "is negative, which only a refund can be");
  return { line, id, orderId, kind, amount: Math.abs(amount), currency };
}
