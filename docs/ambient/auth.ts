// The reader's own authentication, which the manual's examples import as "./auth.js".
import type { RequestHandler } from "express";

declare global {
  namespace Express {
    interface Request {
      user?: { id: string };
    }
  }
}

/** Believes the caller, which only a stand-in may do. */
export const authenticate: RequestHandler = (req, _res, next) => {
  req.user = { id: req.get("x-user") ?? "anonymous" };
  next();
};
