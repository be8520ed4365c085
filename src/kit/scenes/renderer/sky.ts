import type { Sky } from "../scene.ts";
import { noise, Rgb, speck, unit } from "./colour.ts";

const haze = Rgb.from("#e4eef6", 1.25);
const zenith = Rgb.from("#5b9be0");
const cloud = Rgb.from("#ffffff", 1.5);
const leaves = Rgb.from("#9dbd62");
const shade = Rgb.from("#35592f");
const ridges = [Rgb.from("#9fb4c8"), Rgb.from("#6f8f8c"), Rgb.from("#4f7350")];
const towers = Rgb.from("#aab2bd");

/** What lies beyond every shape, in the direction given. */
export function paintSky(out: Rgb, sky: Sky, dx: number, dy: number, dz: number): void {
  // Folded about a line that few cameras look along, so that the sky has no seam.
  const bearing = Math.abs(Math.atan2(dx * 0.4 + dz * 0.92, dx * 0.92 - dz * 0.4)) + 1;
  const rise = dy / (Math.sqrt(dx * dx + dz * dz) + 1e-6);
  const puff = noise(bearing * 4, rise * 13) * 0.65 + noise(bearing * 13, rise * 34) * 0.35;
  out.set(haze.r, haze.g, haze.b).mix(zenith, unit(rise * 2.2 + 0.15));
  out.mix(cloud, unit(puff * 3.5 - 1.9));

  if (sky.horizon === "trees") {
    const clumps = noise(bearing * 38, rise * 42) * 0.55 + noise(bearing * 130, rise * 140) * 0.45;
    if (rise < noise(bearing * 7, 3) * 0.17 + clumps * 0.07 - 0.02) {
      out.set(shade.r, shade.g, shade.b);
      out.mix(leaves, unit(clumps * 1.5 + noise(bearing * 12, rise * 14) * 0.8 - 0.75));
    }
  } else if (sky.horizon === "hills") {
    ridges.forEach((ridge, nearness) => {
      const line = noise(bearing * 4, nearness * 9) + noise(bearing * 17, nearness * 5) * 0.22;
      if (rise > line * 0.13 + 0.07 - nearness * 0.06) return;
      out.mix(ridge, 1).scale(1 + (noise(bearing * 120, rise * 130) - 0.5) * 0.25 * nearness);
    });
  } else if (sky.horizon === "city") {
    for (let nearness = 0; nearness < 2; nearness++) {
      const block = Math.floor(bearing * (17 - nearness * 6));
      if (rise > speck(block, nearness) * 0.24 - nearness * 0.1) continue;
      const glazed = (bearing * 90) % 1 < 0.55 && ((rise + 9) * 60) % 1 < 0.5;
      out.mix(towers, 0.55 + nearness * 0.45);
      out.scale((0.65 + speck(block, 5) * 0.7) * (glazed ? 0.8 - nearness * 0.2 : 1));
    }
  }
  // Windows are brighter than the room that the exposure is set for.
  if (!sky.outdoors) out.scale(1.35).add(haze, 0.04);
}
