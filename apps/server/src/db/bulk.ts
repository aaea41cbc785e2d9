import { type Column, getTableColumns, type Placeholder, type SQL, sql, type Table } from "drizzle-orm";

type ByColumn<Of extends Table, Value> = Record<keyof Of["_"]["columns"], Value>;

function mapColumns<Of extends Table, Value>(
  table: Of,
  to: (key: string, column: Column) => Value,
): ByColumn<Of, Value> {
  const entries = Object.entries(getTableColumns(table)).map(([key, column]) => [key, to(key, column)]);
  return Object.fromEntries(entries);
}

/** The values of a prepared insert that takes whole rows. */
export function placeholders<Of extends Table>(table: Of): ByColumn<Of, Placeholder> {
  return mapColumns(table, (key) => sql.placeholder(key));
}

/** The `set` of an upsert that takes the new row as it is. */
export function newRow<Of extends Table>(table: Of): ByColumn<Of, SQL> {
  return mapColumns(table, (_, column) => sql`excluded.${sql.identifier(column.name)}`);
}

/** Like `inArray`, but with one bound value, because SQLite limits their number. */
export function isAmong(column: Column, values: string[]): SQL {
  return sql`${column} in (select value from json_each(${JSON.stringify(values)}))`;
}
