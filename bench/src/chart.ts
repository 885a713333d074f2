import { format, type Result } from "./report.ts";

const CHARTED = ["phases", "key", "replay", "express"];
const [WIDTH, LABELS, BARS, LINE] = [720, 190, 450, 24];

/** One group of bars for each kind of work, each group on its own scale from zero. */
export function toChart(results: readonly Result[]): string | undefined {
  const charted = results.filter(({ name, timings }) => CHARTED.includes(name) && timings.length > 0);
  if (charted.length === 0) return undefined;
  const shapes: string[] = [];
  let y = 0;
  for (const { title, timings } of charted) {
    y += LINE * 1.5;
    shapes.push(`<text x="20" y="${y}"><tspan font-weight="600">${title}</tspan>: requests a second</text>`);
    const fastest = Math.max(...timings.map(({ perSecond }) => perSecond));
    for (const { name, contender, perSecond } of timings.toSorted((a, b) => b.perSecond - a.perSecond)) {
      y += LINE;
      const width = Math.round((BARS * perSecond) / fastest);
      const fill = contender === "orpheus" ? "#2563eb" : "#9ca3af";
      shapes.push(
        `<text x="${LABELS - 10}" y="${y}" text-anchor="end">${name}</text>`,
        `<rect x="${LABELS}" y="${y - 14}" width="${width}" height="18" rx="2" fill="${fill}"/>`,
        `<text x="${LABELS + width + 8}" y="${y}">${format(perSecond)}</text>`,
      );
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + LINE}" width="${WIDTH}" role="img" font-family="system-ui, sans-serif" font-size="14" fill="#1f2937">
<title>Requests a second, for Orpheus and its peers</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${shapes.join("\n")}
</svg>
`;
}
