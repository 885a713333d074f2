import { orpheus } from "./application.ts";
import { tell } from "./role.ts";

orpheus.worker({ pollMs: 500 });
tell({ type: "ready" });
