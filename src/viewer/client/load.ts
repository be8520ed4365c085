import { useEffect, useState } from "hono/jsx/dom";
import { type Detail, type Overview, RECEIVER, type Row } from "../data.ts";

const POLL_MS = 2_000;

const received = new WeakMap<Element, unknown>();
Object.assign(window, {
  [RECEIVER]: (value: unknown) => received.set(document.currentScript as Element, value),
});

function load<T>(src: string): Promise<T> {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise<T>((resolve, reject) => {
    script.onload = () => resolve(received.get(script) as T);
    script.onerror = reject;
    document.head.append(script);
  }).finally(() => script.remove());
}

/** The run, kept fresh for as long as a server stands behind the page. */
export function useOverview(): { overview?: Overview; isCutOff: boolean } {
  const [overview, setOverview] = useState<Overview | undefined>(undefined);
  const [isCutOff, setIsCutOff] = useState(false);
  useEffect(() => {
    async function poll(known?: Overview): Promise<void> {
      const query = known ? `?unless=${known.version}` : "";
      const news = await load<Overview | null>(`data/run.js${query}`).catch(() => undefined);
      setIsCutOff(news === undefined);
      if (news) setOverview(news);
      const latest = news ?? known;
      if (latest?.isServed !== false) setTimeout(() => poll(latest), POLL_MS);
    }
    poll();
  }, []);
  return { overview, isCutOff };
}

/** An attempt's record, read again whenever its row changes. Null if it cannot be read. */
export function useDetail({ id, steps, status, points }: Row): Detail | null | undefined {
  const [loaded, setLoaded] = useState<{ id: string; detail: Detail | null } | undefined>(
    undefined,
  );
  useEffect(() => {
    let isWanted = true;
    load<Detail>(`data/attempts/${encodeURIComponent(id)}.js`)
      .catch(() => null)
      .then((detail) => isWanted && setLoaded({ id, detail }));
    return () => {
      isWanted = false;
    };
  }, [id, steps, status, points]);
  return loaded?.id === id ? loaded.detail : undefined;
}
