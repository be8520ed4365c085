import { range } from "../../../../engine/lists.ts";
import { Random } from "../../../../engine/random.ts";
import type { Picture } from "../../../../engine/site.ts";
import { fullName } from "../../../../kit/people/names.ts";
import { paintedPicture } from "../../../../kit/web/canvas.ts";
import type { Setting } from "../../world/model.ts";
import { PROGRAMME } from "./brand.ts";

const tiers = [
  { name: "SLATE", paper: "#2c3440", ink: "#f3f5f8" },
  { name: "BRASS", paper: "#d9bd7f", ink: "#2a2113" },
  { name: "GARNET", paper: "#5c1a2b", ink: "#f8ead9" },
] as const;

/** The member's number is not the only long one on it. */
export function memberCard({ flavour, traveller }: Setting, number: string): Picture {
  const random = new Random(flavour, "member card");
  const { name, paper, ink } = random.pick(tiers);
  const [holder, serial] = [fullName(traveller).toUpperCase(), random.code("#### #####")];
  return paintedPicture({ name, holder, serial, number }, [720, 480], (pen, write) => {
    pen.fillStyle = "#e9e4dc";
    pen.fillRect(0, 0, 720, 480);
    pen.translate(40, 52);
    pen.rotate(-0.035);
    pen.fillStyle = paper;
    pen.roundRect(0, 0, 630, 396, 26);
    pen.fill();
    pen.clip();
    pen.strokeStyle = `${ink}22`;
    for (const ring of range(9)) {
      pen.beginPath();
      pen.arc(600, 40, 50 + ring * 30, 0, 2 * Math.PI);
      pen.stroke();
    }
    write(PROGRAMME.toUpperCase(), 44, 72, "700 32px", ink);
    write(name, 44, 102, "500 17px", ink);
    write("MEMBER NUMBER", 44, 208, "500 14px", ink);
    write(number.replace(/\d{3}(?!$)/g, "$&  "), 44, 256, "700 44px", ink);
    write(holder, 44, 346, "700 21px", ink);
    write(`Card serial ${serial}`, 414, 346, "500 15px", ink);
  });
}
