import { orpheus } from "./application.ts";
import { tell } from "./role.ts";

orpheus.worker({ pollMs: 250 });
tell({ type: "ready" });
