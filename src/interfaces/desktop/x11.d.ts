// The parts of the x11 package that we use. It has no types of its own.
declare module "x11" {
  import type { EventEmitter } from "node:events";
  import type { Duplex } from "node:stream";

  /** A callback returns true to say that it has dealt with an error. */
  export type Callback<T> = (error: Error | null | undefined, value: T) => unknown;

  export interface XTest {
    FakeInput(
      type: number,
      detail: number,
      delay: number,
      window: number,
      x: number,
      y: number,
    ): void;
  }

  export interface Damage {
    readonly ReportLevel: { readonly NonEmpty: number };
    Create(id: number, drawable: number, level: number): void;
    Subtract(id: number, repair: number, parts: number): void;
  }

  export interface Client extends EventEmitter {
    atoms: Record<string, number>;
    require(name: "xtest", callback: Callback<XTest>): void;
    require(name: "damage", callback: Callback<Damage>): void;
    AllocID(): number;
    InternAtom(onlyIfExists: boolean, name: string, callback: Callback<number>): void;
    GetInputFocus(callback: Callback<unknown>): void;
    GetProperty(
      remove: number,
      window: number,
      name: number,
      type: number,
      offset: number,
      length: number,
      callback: Callback<{ data: Buffer }>,
    ): void;
    GetImage(
      format: number,
      drawable: number,
      x: number,
      y: number,
      width: number,
      height: number,
      planes: number,
      callback: Callback<{ data: Buffer }>,
    ): void;
    GetKeyboardMapping(first: number, count: number, callback: Callback<number[][]>): void;
    ChangeKeyboardMapping(first: number, keysymsPerKey: number, keysyms: number[]): void;
  }

  export interface Setup {
    readonly client: Client;
    readonly screen: readonly { readonly root: number }[];
    readonly min_keycode: number;
    readonly max_keycode: number;
  }

  const x11: {
    createClient(options: { display: string; stream: Duplex }, callback: Callback<Setup>): Client;
  };
  export default x11;
}
