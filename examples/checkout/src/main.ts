import { readConfig } from "./config.ts";
import { startShop } from "./shop.ts";

try {
  const shop = await startShop(readConfig(process.env));
  let closing: Promise<void> | undefined;
  // A package manager passes on the signal that the terminal has already sent, so it can come twice.
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => (closing ??= shop.close().then(() => process.exit())));
  console.log(`Listening on ${shop.url}`);
} catch (error) {
  console.error(`The shop did not start. ${(error as Error).message}`);
  process.exit(1);
}
