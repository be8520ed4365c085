import { connect, type Socket } from "node:net";
import x11, { type Callback, type Client, type Damage, type Setup, type XTest } from "x11";
import type { Screen } from "../../engine/devices.ts";
import { must } from "../../engine/errors.ts";
import { range } from "../../engine/lists.ts";
import type { Picture } from "../../engine/site.ts";
import { canvasLibrary } from "../../kit/web/canvas.ts";
import type { Region, Spot } from "../screen/tab.ts";

/** The X protocol's own numbers. */
const events = { keyDown: 2, keyUp: 3, buttonDown: 4, buttonUp: 5, motion: 6 };
const Z_PIXMAP = 2;
const ALL_PLANES = 0xffffffff;
const MOST_ZOOM = 8;

export interface DesktopWindow {
  readonly id: number;
  /** Its WM_CLASS in lower case, such as "evince". */
  readonly application: string;
  readonly title: string;
  readonly isActive: boolean;
  readonly isDialog: boolean;
  readonly isMinimised: boolean;
}

/** Our connection to an attempt's X server: its pointer, keys, windows and pixels. */
export class Display {
  private readonly client: Client;
  private readonly root: number;
  private readonly damageId: number;
  private isDamaged = false;

  private constructor(
    private readonly socket: Socket,
    private readonly screen: Screen,
    private readonly setup: Setup,
    private readonly xtest: XTest,
    private readonly damage: Damage,
  ) {
    this.client = setup.client;
    this.root = must(setup.screen[0], "a screen").root;
    // The library shares one cache of atoms between all its connections, but each server has its own.
    this.client.atoms = {};
    this.damageId = this.client.AllocID();
    damage.Create(this.damageId, this.root, damage.ReportLevel.NonEmpty);
    this.client.on("event", ({ name }: { name: string }) => {
      if (name === "DamageNotify") this.isDamaged = true;
    });
  }

  static async connect(path: string, screen: Screen): Promise<Display> {
    const stream = connect(path);
    const setup = await answer<Setup>(stream, (done) =>
      // A request's error goes to its callback, and a broken connection fails every request.
      x11.createClient({ display: ":0", stream }, done).on("error", () => {}),
    );
    const xtest = await answer<XTest>(stream, (done) => setup.client.require("xtest", done));
    const damage = await answer<Damage>(stream, (done) => setup.client.require("damage", done));
    return new Display(stream, screen, setup, xtest, damage);
  }

  key(keycode: number, isDown: boolean): void {
    this.xtest.FakeInput(isDown ? events.keyDown : events.keyUp, keycode, 0, 0, 0, 0);
  }

  button(button: number, isDown: boolean, afterMs = 0): void {
    this.xtest.FakeInput(isDown ? events.buttonDown : events.buttonUp, button, afterMs, 0, 0, 0);
  }

  moveTo([x, y]: Spot): void {
    this.xtest.FakeInput(events.motion, 0, 0, this.root, Math.round(x), Math.round(y));
  }

  /** Each key's code, and the symbols on it: plain, then shifted. */
  async keymap(): Promise<Map<number, readonly number[]>> {
    const { min_keycode: first, max_keycode: last } = this.setup;
    const rows = await this.ask<number[][]>((done) =>
      this.client.GetKeyboardMapping(first, last - first + 1, done),
    );
    return new Map(rows.map((keysyms, at) => [first + at, keysyms.slice(0, 2)]));
  }

  remap(keycode: number, keysym: number): void {
    this.client.ChangeKeyboardMapping(keycode, 2, [keysym, keysym]);
  }

  /** Whether anything was drawn since this was last asked. */
  async hasChanged(): Promise<boolean> {
    // Any answer comes after all that the server had to tell us.
    await this.ask((done) => this.client.GetInputFocus(done));
    const { isDamaged } = this;
    this.isDamaged = false;
    if (isDamaged) this.damage.Subtract(this.damageId, 0, 0);
    return isDamaged;
  }

  async hasWindowManager(): Promise<boolean> {
    return (await this.property(this.root, "_NET_SUPPORTING_WM_CHECK")).length > 0;
  }

  async hasWindowOf(name: string): Promise<boolean> {
    return (await this.windows()).some(({ application }) => application.startsWith(name));
  }

  async windows(): Promise<DesktopWindow[]> {
    const [active] = numbersIn(await this.property(this.root, "_NET_ACTIVE_WINDOW"));
    const hidden = await this.atom("_NET_WM_STATE_HIDDEN");
    const windows: DesktopWindow[] = [];
    for (const id of numbersIn(await this.property(this.root, "_NET_CLIENT_LIST"))) {
      // A window may close while it is asked about.
      const read = (name: string): Promise<Buffer> =>
        this.property(id, name).catch(() => Buffer.alloc(0));
      windows.push({
        id,
        application:
          String(await read("WM_CLASS"))
            .split("\0")[1]
            ?.toLowerCase() ?? "",
        title: String(await read("_NET_WM_NAME")),
        isActive: id === active,
        isDialog: (await read("WM_TRANSIENT_FOR")).length > 0,
        isMinimised: numbersIn(await read("_NET_WM_STATE")).includes(hidden),
      });
    }
    return windows;
  }

  async screenshot(region?: Region): Promise<Picture> {
    const { width, height } = this.screen;
    const { data } = await this.ask<{ data: Buffer }>((done) =>
      this.client.GetImage(Z_PIXMAP, this.root, 0, 0, width, height, ALL_PLANES, done),
    );
    const { createCanvas, ImageData } = await canvasLibrary();
    let canvas = createCanvas(width, height);
    canvas.getContext("2d").putImageData(new ImageData(asRgba(data), width, height), 0, 0);
    if (region) {
      const [left, top, right, bottom] = region;
      const [across, down, whole] = [right - left, bottom - top, canvas];
      const scale = Math.min(width / across, height / down, MOST_ZOOM);
      canvas = createCanvas(Math.ceil(across * scale), Math.ceil(down * scale));
      const pen = canvas.getContext("2d");
      pen.imageSmoothingQuality = "high";
      pen.drawImage(whole, left, top, across, down, 0, 0, canvas.width, canvas.height);
    }
    const png = await canvas.encode("png");
    return { mimeType: "image/png", description: undefined, draw: () => png };
  }

  private atom(name: string): Promise<number> {
    return this.ask((done) => this.client.InternAtom(false, name, done));
  }

  private async property(window: number, name: string): Promise<Buffer> {
    const atom = await this.atom(name);
    const { data } = await this.ask<{ data: Buffer }>((done) =>
      this.client.GetProperty(0, window, atom, 0, 0, 1_024, done),
    );
    return data;
  }

  private ask<T>(request: (done: Callback<T>) => void): Promise<T> {
    return answer(this.socket, request);
  }
}

/** The library never calls back once the server has gone. */
function answer<T>(socket: Socket, request: (done: Callback<T>) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const lost = (): void => reject(new Error("The desktop's display has closed"));
    if (socket.destroyed) return lost();
    socket.once("close", lost);
    request((error, value) => {
      socket.off("close", lost);
      if (error) reject(error);
      else resolve(value);
      return true;
    });
  });
}

function numbersIn(data: Buffer): number[] {
  return range(data.length >> 2).map((at) => data.readUInt32LE(4 * at));
}

/** X gives blue, green, red and a spare byte. */
function asRgba(pixels: Buffer): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray(pixels);
  for (let at = 0; at < rgba.length; at += 4) {
    rgba[at] = pixels[at + 2] as number;
    rgba[at + 2] = pixels[at] as number;
    rgba[at + 3] = 255;
  }
  return rgba;
}
