import type { Html } from "../../../kit/web/site.ts";
import type { ShopKind } from "../world/model.ts";

/** Each stands on the line y = 44 of a 48-unit square. None is any product that is on sale. */
const outlines: Readonly<Record<ShopKind, string>> = {
  nightstand: "M13 25h22v15H13zM13 32h22M23 28.5h2M16 40v4M32 40v4M24 25v-8M18 17l3-9h6l3 9z",
  dresser: "M7 16h34v24H7zM7 24h34M7 32h34M22 20h4M22 28h4M22 36h4M11 40v4M37 40v4",
  armchair:
    "M12 26v-8a5 5 0 0 1 5-5h14a5 5 0 0 1 5 5v8M7 40V29a3.5 3.5 0 0 1 7 0v4h20v-4a3.5 3.5 0 0 1 7 0v11zM11 40v4M37 40v4",
  desk: "M3 20h42v3H3zM6 23v21M42 23v21M29 23v21M29 40h13M29 31h13M34 27h3M34 35h3",
  bookcase: "M12 44V5h24v39M12 17h24M12 29h24M12 41h24M16 17V9M20 17V9M24 10l3 7M32 29v-8M28 29v-8",
  bed: "M4 44V17M4 38h40M44 44V28M4 31h40M8 31v-3a2 2 0 0 1 2-2h6a2 2 0 0 1 2 2v3M22 31v7",
  "child-bed": "M9 44V22M39 44V27M9 39h30M9 34h30M9 27h16v7M14 27v7M19.5 27v7",
  wardrobe: "M10 5h28v36H10zM24 5v36M21 21v5M27 21v5M13 41v3M35 41v3",
  "filing-cabinet": "M14 11h20v33H14zM14 22h20M14 33h20M21 16h6M21 27h6M21 38h6",
  "desk-chair":
    "M19 7h10a2 2 0 0 1 2 2v13H17V9a2 2 0 0 1 2-2zM24 22v5M14 27h20v4H14zM24 31v13M15 44v-2l9-3 9 3v2",
  "toy-chest": "M8 29h32v15H8zM6 24h36v5H6zM21 34h6M13 24v-7h7v7M30 24a4 4 0 1 1 .1 0",
};

export function Sketch({ kind }: { readonly kind: ShopKind }): Html {
  return (
    <svg class="sketch" viewBox="0 0 48 45" aria-hidden="true">
      <path d={outlines[kind]} />
    </svg>
  );
}
