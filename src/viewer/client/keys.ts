import { useLayoutEffect, useRef } from "hono/jsx/dom";

/** Binds keys, by their `event.key`, for as long as the component is shown. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      const target = event.target as HTMLElement;
      if (target.matches("input, select")) {
        if (event.key === "Escape") target.blur();
        return;
      }
      const action = latest.current?.[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
