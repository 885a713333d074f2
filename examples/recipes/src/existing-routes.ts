import type { Orpheus } from "@orpheus/core";
import { idempotent } from "@orpheus/express-middleware";
import type { RequestHandler } from "express";
import { userOf } from "./database.ts";

/** Exact paths: a route that is left off this list is protected, or refused, and never quietly open. */
const PUBLIC = new Set(["/login", "/signup", "/password-reset"]);

/** For one `app.use`, after the body parser and authentication, and before the routes. */
export function protectRoutes(orpheus: Orpheus): RequestHandler {
  return idempotent(orpheus, {
    scope: userOf,
    skip: (req) => PUBLIC.has(req.path),
    // Clients that send no key yet work as they did. Remove this once all of them send one.
    required: false,
    // These handlers know nothing of `providerKey`, so one that may have acted must not run again.
    recover: "hold",
  });
}
