export type Device = "iphone" | "android";

/** What an agent sees under `screen`. A screenshot's pixels are CSS pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Present on a phone, which takes touch and no mouse. */
  readonly device?: Device;
}

const screens: Readonly<Record<Device | "desktop", Screen>> = {
  desktop: { width: 1280, height: 800 },
  iphone: { width: 393, height: 852, device: "iphone" },
  android: { width: 412, height: 915, device: "android" },
};

export function screenOf({ device }: { readonly device?: Device }): Screen {
  return screens[device ?? "desktop"];
}
