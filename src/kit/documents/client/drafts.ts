// Text that was typed into the editor and not yet saved. `root` is the files app's address.

const keyOf = (root: string, name: string): string => `${root} draft ${name}`;

export function draftOf(root: string, name: string): string | undefined {
  return localStorage.getItem(keyOf(root, name)) ?? undefined;
}

export function hasDraft(root: string, name: string): boolean {
  return draftOf(root, name) !== undefined;
}

export function keepDraft(root: string, name: string, text: string | undefined): void {
  if (text === undefined) localStorage.removeItem(keyOf(root, name));
  else localStorage.setItem(keyOf(root, name), text);
}
