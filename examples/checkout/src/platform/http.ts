import { NonRetryableError, toProblem } from "@orpheus/core";
import type { ErrorRequestHandler, Request, RequestHandler } from "express";
import type { z } from "zod";
import { nameOf } from "./environment.ts";

/** A refusal that names the field, in the shape of the library's own `invalid_input`. */
export function refusal(status: number, code: string, path: string, message: string, more?: object): NonRetryableError {
  return new NonRetryableError(`${path}: ${message}`, {
    status,
    code,
    details: { issues: [{ path, message }], ...more },
  });
}

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue !== undefined) throw refusal(400, "invalid_input", issue.path.join(".") || "body", issue.message);
  return data as T;
}

/** Stands in for a login. */
export function customerOf(request: Pick<Request, "get">): string {
  const id = request.get("X-Customer-Id") ?? "guest";
  if (/^[!-~]{1,100}$/.test(id)) return id;
  throw refusal(400, "invalid_input", "X-Customer-Id", "Expected 1 to 100 visible ASCII characters.");
}

/** Otherwise a body of another type would go unread, and look like an empty one. */
export const requireJson: RequestHandler = (request, _response, next) => {
  if (request.is("json") === false) throw refusal(415, "invalid_input", "Content-Type", "Expected application/json.");
  next();
};

export function answerErrors(log: (line: string) => void): ErrorRequestHandler {
  return (error, request, response, _next) => {
    // Express and its body parser refuse malformed requests with errors of their own.
    const malformed = !(error instanceof NonRetryableError) && error.status >= 400 && error.status < 500;
    const part = error instanceof URIError ? "path" : "body";
    const problem = toProblem(malformed ? refusal(error.status, "invalid_input", part, error.message) : error);
    if (problem.status >= 500) log(`${request.method} ${request.path}: ${nameOf(error)}`);
    response.status(problem.status).type("application/problem+json").json(problem);
  };
}
