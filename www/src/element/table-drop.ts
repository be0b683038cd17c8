// A table that is dropped on the lab, or pasted into it.

export function watchForTables(
  element: HTMLElement,
  isWanted: () => boolean,
  take: (table: File | string) => void,
  signal: AbortSignal,
): void {
  const receive = (event: Event, transfer: DataTransfer | null) => {
    const text = transfer?.getData("text/plain") ?? "";
    // Spreadsheets put a picture of the cells on the clipboard beside their text.
    const table = /\S\s*[\r\n]\s*\S/.test(text) && event.type === "paste" ? text : transfer?.files[0];
    if (!table || event.defaultPrevented || !isWanted()) return;
    event.preventDefault();
    take(table);
  };
  element.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && isWanted() && event.preventDefault(),
    { signal },
  );
  element.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  // With nothing focused, a paste goes to the body. It is ours only where the lab is the page.
  const onPaste = (event: ClipboardEvent) => {
    const path = event.composedPath();
    const isOurs = path.includes(element) || (event.target === document.body && element.matches("main > :only-child"));
    if (isOurs && !(path[0] as Element).matches?.("input[type=text], textarea")) receive(event, event.clipboardData);
  };
  document.addEventListener("paste", onPaste, { signal });
}
