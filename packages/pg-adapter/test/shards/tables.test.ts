import { afterTest } from "@orpheus/test-support/cleanup";
import { directDatabaseUrl, query, uniqueName } from "@orpheus/test-support/database";
import { startProxy } from "@orpheus/test-support/proxy";
import { beforeEach, expect, test } from "vitest";
import { databases, migrated, ownedCounts, rebalance, rowsOf } from "./cluster.ts";

const { a, b, reset } = await databases();
const onBoth = (text: string) => Promise.all([a, b].map((url) => query(url, text)));
const move = (...tables: string[]) => rebalance({ a, b }, ...tables.flatMap((table) => ["--table", table]));

beforeEach(async () => {
  await reset();
  await migrated({ a });
  await migrated({ a, b });
});

/** With every bucket still served by the source. */
async function expectRefusal(result: ReturnType<typeof move>, message: RegExp) {
  expect(await result).toMatchObject({ code: 1, err: expect.stringMatching(message) });
  expect(await ownedCounts(a, b)).toEqual([1024, 0]);
}

test("every table of the library that has a bucket moves", async () => {
  const { tables } = JSON.parse((await rebalance({ a, b }, "--dry-run", "--json")).out);
  const all = await query(
    a,
    "select 'orpheus.' || tablename as name from pg_tables where schemaname = 'orpheus' and tablename <> 'shard'",
  );
  expect(tables.sort()).toEqual(all.map(({ name }) => name).sort());
});

test("values survive odd names, column orders, generated and identity columns, and partitions", async () => {
  const columns = [
    "id integer generated always as identity",
    "bucket smallint",
    '"we;ird "" text" text',
    "at timestamptz",
    "r float8",
    "bytes bytea",
    "twice float8 generated always as (r * 2) stored",
  ];
  const name = '"Odd; ""Table"""';
  await query(a, `create table ${name} (${columns.join()})`);
  await query(
    b,
    `create table ${name} (${columns.reverse().join()}) partition by hash (bucket);
    create table even partition of ${name} for values with (modulus 2, remainder 0);
    create table odd partition of ${name} for values with (modulus 2, remainder 1)`,
  );
  await query(
    a,
    `insert into ${name} overriding system value select n, n % 1024, E'\\t\\n\\\\.é' || repeat('x', n % 500), now(), n / 7.0, '\\x00ff' from generate_series(1, 5000) n`,
  );
  const byId = async () => (await rowsOf(name, a, b)).sort((x, y) => Number(x.id) - Number(y.id));
  const before = await byId();
  const elsewhere = `${b}?options=${encodeURIComponent("-c timezone=Asia/Tokyo -c extra_float_digits=-3 -c bytea_output=escape")}`;
  const url = directDatabaseUrl() === process.env.TEST_DATABASE_URL ? elsewhere : b;
  expect(await rebalance({ a, b: url }, "--table", name)).toMatchObject({ code: 0 });
  expect(await byId()).toEqual(before);
});

const LEDGER = `
  create table currencies (code text primary key);
  insert into currencies values ('usd');
  create table accounts (id integer primary key, bucket integer, balance integer default 0, last integer, currency text references currencies);
  create table entries (id integer primary key, bucket integer, account integer references accounts on delete cascade);
  alter table accounts add foreign key (last) references entries;
  create function post() returns trigger language plpgsql as $$ begin
    if tg_op = 'DELETE' then raise 'append only'; end if;
    update accounts set balance = balance + 1, last = new.id where id = new.account;
    return new;
  end $$;
  create trigger post after insert or delete on entries for each row execute function post()`;

async function ledger() {
  await onBoth(LEDGER);
  await query(
    a,
    `insert into accounts values (1, 1, 0, null, 'usd'), (2, 600, 0, null, 'usd');
    insert into entries values (1, 1, 1), (2, 600, 2)`,
  );
}

test("tables that refer to each other move together, and no trigger fires again", async () => {
  await ledger();
  await expectRefusal(move("accounts"), /public.entries refers to public.accounts/);
  expect(await move("entries", "accounts")).toMatchObject({ code: 0 });
  expect(await rowsOf("accounts", a, b)).toMatchObject([
    { id: 1, balance: 1 },
    { id: 2, balance: 1 },
  ]);
  expect(await rowsOf("entries", a, b)).toHaveLength(2);
});

test.each([
  ["a child that stays", a, "insert into entries values (3, 1, 2)"],
  ["a child with no bucket", a, "insert into entries values (3, null, 2); update accounts set last = null"],
  ["a parent that stays", a, "insert into entries values (3, 600, 1); update accounts set last = null"],
  ["a shared row that the target lacks", b, "delete from currencies"],
])("a move that would break a foreign key is undone: %s", async (_, url, change) => {
  await ledger();
  await query(url, change);
  await expectRefusal(move("accounts", "entries"), /would part rows/);
  expect(await rowsOf("accounts", a, b)).toHaveLength(2);
});

test.each(["serial", "bigint generated always as identity"])(
  "a unique %s moves once each shard has its own range",
  async (type) => {
    await onBoth(`create table orders (id ${type} primary key, bucket integer)`);
    await query(a, "insert into orders (bucket) values (1), (600)");
    const refused = move("orders");
    await expectRefusal(refused, /the same id/);
    const [older, newer] = (await refused).err.match(/alter sequence [^`]+/g) as [string, string];
    await Promise.all([query(a, older), query(b, newer)]);
    expect(await move("orders")).toMatchObject({ code: 0 });
    await query(b, "insert into orders (bucket) values (600)");
    expect((await rowsOf("orders", a, b)).map(({ id }) => Number(id))).toEqual([1, 2, 500_000_000]);
  },
);

test("a table that is missing, has no bucket or differs is refused by name", async () => {
  await query(a, "create table lonely (bucket integer)");
  await onBoth("create table plain (bucket text)");
  await expectRefusal(move("lonely"), /"b" has no table lonely/);
  await expectRefusal(move("plain"), /has no table plain with an integer `bucket`/);
  await expectRefusal(move("payments; drop table payments"), /has no table payments; drop/);
  await query(b, "alter table payments drop column note");
  await expectRefusal(move("payments"), /public.payments on shard "a" has other columns/);
});

test("a copy that the target refuses, or that differs, is undone", async () => {
  await query(a, "insert into payments select 600, n, repeat('x', 100) from generate_series(1, 20000) n");
  await query(b, "alter table payments add constraint refuses check (key <> '5')");
  await expectRefusal(move("payments"), /"b".*refuses/);
  await query(b, "alter table payments drop constraint refuses; insert into payments values (600, 'stray', '')");
  await expectRefusal(move("payments"), /copy of public.payments differs/);
  expect(await rowsOf("payments", a)).toHaveLength(20_000);
});

test("a row that is written behind the library's back after the copy is not deleted", async () => {
  const proxy = await startProxy(a);
  void proxy.cutBefore("delete from");
  await rebalance({ a: proxy.url, b }, "--table", "payments");
  await query(a, "insert into payments values (600, 'unfenced', '')");
  expect((await move()).err).toMatch(/public.payments .* changed on their old shard/);
  expect(await query(a, "delete from payments returning key")).toEqual([{ key: "unfenced" }]);
  expect(await move()).toMatchObject({ code: 0 });
});

test("an ordinary role moves plain tables, and is told what to grant for triggers", async () => {
  const role = uniqueName("mover");
  await query(a, `create role ${role} login`);
  afterTest(async () => {
    await onBoth(`drop owned by ${role}`);
    await query(a, `drop role ${role}`);
  });
  await ledger();
  await onBoth(
    `grant usage on schema orpheus, public to ${role}; grant all on all tables in schema orpheus, public to ${role}`,
  );
  const as = (url: string) =>
    Object.assign(new URL(directDatabaseUrl()), { username: role, pathname: new URL(url).pathname }).href;
  const shards = { a: as(a), b: as(b) };
  await expectRefusal(rebalance(shards, "--table", "accounts", "--table", "entries"), /grant set on parameter/);
  const leaving = ["--leave", "public.accounts", "--leave", "public.entries"];
  expect(await rebalance(shards, "--table", "payments", ...leaving)).toMatchObject({ code: 0 });
});
