import { createServer } from "node:http";
import { app } from "./application.ts";
import { serve } from "./role.ts";

await serve(createServer(app));
