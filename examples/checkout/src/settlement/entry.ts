import { z } from "zod";
import { money } from "../messages.ts";

/** The calls that move money. An authorization or a void settles nothing. */
export const SETTLED_KINDS = ["capture", "refund"] as const;

/** One movement of money, under the provider's id, as either side has it. */
export const entry = z.object({ id: z.string(), orderId: z.string(), kind: z.enum(SETTLED_KINDS), ...money });
export type Entry = z.infer<typeof entry>;

/** A day is the UTC one, from its first instant up to the next day's. */
export const dayQuery = z
  .object({ day: z.iso.date("Expected a day such as 2027-01-31.") })
  .transform(({ day }) => ({ from: new Date(day), to: new Date(Date.parse(day) + 86_400_000) }));
