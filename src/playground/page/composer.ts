import { byId, element } from "./dom.js";
import type { FromPage, Suggestion } from "./protocol.js";

const FILE_MAX = 10 * 2 ** 20;

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** The line where commands are typed, with its suggestions and its attached file. */
export class Composer {
  private readonly input = byId<HTMLInputElement>("line");
  private readonly picker = byId<HTMLInputElement>("file");
  private suggestions: readonly Suggestion[] = [];
  /** -1 until an arrow key picks one, so that Enter sends what was typed. */
  private selected = -1;

  constructor(private readonly send: (request: FromPage) => void) {
    this.input.oninput = (): void => this.type(this.input.value);
    this.input.onkeydown = (event): void => this.onKey(event);
    this.input.onblur = (): void => this.list([]);
    this.picker.onchange = (): void => this.showFile();
    byId("composer").onsubmit = (event): void => {
      event.preventDefault();
      void this.submit();
    };
  }

  choose({ line, wantsFile }: Suggestion): void {
    this.input.focus();
    this.type(line);
    if (wantsFile && !this.picker.files?.length) this.picker.click();
  }

  suggest(line: string, suggestions: readonly Suggestion[]): void {
    if (line === this.input.value) this.list(suggestions);
  }

  /** @param line a refused command, which is given back to be mended */
  complain(text: string, line?: string): void {
    byId("problem").textContent = text;
    if (line && !this.input.value) this.input.value = line;
  }

  private type(line: string): void {
    this.input.value = line;
    this.complain("");
    this.selected = -1;
    this.send({ type: "suggest", line });
  }

  private list(suggestions: readonly Suggestion[], selected = -1): void {
    [this.suggestions, this.selected] = [suggestions, selected];
    const items = suggestions.map((suggestion, index) =>
      element(
        "div",
        {
          role: "option",
          ariaSelected: String(index === selected),
          onmousedown: (event) => {
            event.preventDefault();
            this.choose(suggestion);
          },
        },
        element("b", {}, suggestion.label),
        element("span", {}, suggestion.detail),
      ),
    );
    byId("suggestions").replaceChildren(...items);
    this.input.ariaExpanded = String(items.length > 0);
    items[selected]?.scrollIntoView({ block: "nearest" });
  }

  private onKey(event: KeyboardEvent): void {
    const { suggestions, selected } = this;
    const chosen = suggestions[event.key === "Tab" ? Math.max(selected, 0) : selected];
    if (suggestions.length === 0 || event.shiftKey) return;
    if (event.key === "ArrowDown") this.list(suggestions, (selected + 1) % suggestions.length);
    else if (event.key === "ArrowUp")
      this.list(suggestions, (selected < 1 ? suggestions.length : selected) - 1);
    else if (event.key === "Escape") this.list([]);
    else if (chosen && (event.key === "Tab" || event.key === "Enter")) this.choose(chosen);
    else return;
    event.preventDefault();
  }

  private showFile(): void {
    byId("attached").textContent = this.picker.files?.[0]?.name ?? "";
    this.input.focus();
  }

  private async submit(): Promise<void> {
    const line = this.input.value.trim();
    const picked = this.picker.files?.[0];
    if (!line) return;
    this.input.value = "";
    this.picker.value = "";
    this.showFile();
    this.list([]);
    if (picked && picked.size > FILE_MAX)
      return this.complain("Discord takes files of up to 10 MB.", line);
    this.send({
      type: "command",
      line,
      file: picked && { name: picked.name, base64: await toBase64(picked) },
    });
  }
}
