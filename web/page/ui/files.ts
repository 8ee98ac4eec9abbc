import { tell } from "../state/store.js";

const MOST_BYTES = 20_000_000;

/** Nothing, and a notice, if it is no text. */
export async function textOf(file: File): Promise<string | undefined> {
  try {
    if (file.size > MOST_BYTES) throw new RangeError();
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    tell("badFile");
    return undefined;
  }
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The attributes of an element on which files can be dropped. */
export function dropTarget(onFiles: (files: File[]) => unknown): {
  onDragOver: (event: DragEvent) => void;
  onDrop: (event: DragEvent) => void;
} {
  return {
    onDragOver(event) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    onDrop(event) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      onFiles(files);
    },
  };
}
