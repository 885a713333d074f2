import { join } from "node:path";
import { Router } from "express";

const PAGES = join(import.meta.dirname, "../pages");
const POLICY = "default-src 'self'; img-src data:; frame-ancestors 'none'";

/** Serves `pages/<name>.html` at `path`, with its script and its styles. They are bundled on the first visit. */
export function page(path: string, name: string): Router {
  const routes = Router();
  routes.get(path, (_request, response) => {
    response.set("Content-Security-Policy", POLICY).sendFile(`${name}.html`, { root: PAGES });
  });
  for (const [type, source] of Object.entries({ js: `${name}.ts`, css: `${name}.css` })) {
    let text: string | undefined;
    routes.get(`/assets/${name}.${type}`, async (_request, response) => {
      text ??= await bundle(source);
      response.type(type).send(text);
    });
  }
  return routes;
}

async function bundle(source: string): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: [join(PAGES, source)],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}
