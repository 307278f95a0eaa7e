// A file field keeps the chosen file in a hidden input, which changes as any other control does.
import { refuseIfLarge } from "../../core/files/parsing.js";
import { messageOf, notify } from "../../text.js";

function setValue(part: HTMLElement, value: string): void {
  const control = part.parentElement?.querySelector<HTMLInputElement>('[data-input="file"]');
  if (!control) return;
  control.value = value;
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

function dataUrlOf(file: File): Promise<string> {
  refuseIfLarge(file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function takeChosenFile(chooser: HTMLInputElement): Promise<void> {
  const [file] = chooser.files ?? [];
  try {
    if (file) setValue(chooser, await dataUrlOf(file));
  } catch (error) {
    notify("warn", messageOf(error));
  }
  // So that choosing the same file again, once it is mended, counts as a change.
  chooser.value = "";
}

export function chooseFile(button: HTMLElement): void {
  button.parentElement?.querySelector<HTMLElement>("input[type=file]")?.click();
}

export function clearFile(button: HTMLElement): void {
  setValue(button, "");
}
