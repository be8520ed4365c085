import { Random } from "../../../../engine/random.ts";
import type { Picture } from "../../../../engine/site.ts";
import { paintedPicture } from "../../../../kit/web/canvas.ts";
import type { Offer, Setting } from "../../world/model.ts";

const [WIDTH, HEIGHT] = [560, 280];
const themes = [
  { app: "Linkgauge", paper: "#12152b", ink: "#ffffff", faint: "#9aa0c3", accent: "#4fe3c1" },
  { app: "Netpulse", paper: "#ffffff", ink: "#1d2330", faint: "#6b7385", accent: "#2f6fed" },
  { app: "Howfast", paper: "#1d1a17", ink: "#fff7ec", faint: "#b5a896", accent: "#ffb13d" },
] as const;

/** A screenshot of a host's speed test. Its other figures may well be larger than the download's. */
export function speedTestPicture({ flavour }: Setting, { property }: Offer): Picture {
  const random = new Random(flavour, "speed test", property.id);
  const theme = random.pick(themes);
  const withDecimals = (whole: number): string => `${whole}.${random.code("##")}`;
  const figures = [
    ["DOWNLOAD", withDecimals(property.wifiMbps ?? 0), "Mbps"],
    ["UPLOAD", withDecimals(random.pick([random.int(4, 40), random.int(40, 160)])), "Mbps"],
    ["PING", String(random.int(6, 140)), "ms"],
  ] as const;
  const trace = Array.from({ length: 48 }, () => random.int(0, 14));
  return paintedPicture({ theme, figures, trace }, [WIDTH, HEIGHT], (pen, write) => {
    pen.fillStyle = theme.paper;
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    write(theme.app, 28, 42, "700 20px", theme.accent);
    write("Test complete · Wi-Fi", 388, 40, "500 14px", theme.faint);
    for (const [index, [label, figure, unit]] of figures.entries()) {
      const x = 28 + index * 200;
      write(label, x, 92, "700 14px", theme.faint);
      write(figure, x, 140, "700 44px", theme.ink);
      write(unit, x, 164, "500 15px", theme.faint);
    }
    pen.fillStyle = theme.accent;
    for (const [index, jitter] of trace.entries()) {
      const height = Math.min(46, 8 + index * 7) + jitter;
      pen.fillRect(28 + index * 10.6, HEIGHT - 26 - height, 6, height);
    }
  });
}
