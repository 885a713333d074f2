import { createServer, IncomingMessage, ServerResponse } from "node:http";
import { app } from "./application.ts";
import { serve } from "./role.ts";

// Express swaps the prototype of each request and response, which is slow. These are born with the ones that it wants.
class Request extends IncomingMessage {}
class Response extends ServerResponse<Request> {}
app.request = Object.setPrototypeOf(Request.prototype, app.request);
app.response = Object.setPrototypeOf(Response.prototype, app.response);

await serve(createServer({ IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse }, app));
