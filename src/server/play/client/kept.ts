/** A value that outlasts a reload of this errand's desk. */
export function kept<Value>(name: string): {
  read(): Value | undefined;
  write(value: Value): void;
} {
  const key = `${document.baseURI} ${name}`;
  return {
    read: () => JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined,
    write: (value) => localStorage.setItem(key, JSON.stringify(value)),
  };
}
