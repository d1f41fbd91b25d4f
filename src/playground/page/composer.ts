import { byId, describe, element } from "./dom.js";
import type { FromPage, Send, Suggestion } from "./protocol.js";

const FILE_MAX = 10 * 2 ** 20;

/** A pasted source may begin with a comment, which is no command. */
const isCommand = (text: string): boolean => /^\s*\/(?![/*])/.test(text);

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

const isInCodeBlock = ({ value, selectionStart }: HTMLTextAreaElement): boolean =>
  !isCommand(value) && value.slice(0, selectionStart).split("```").length % 2 === 0;

/** The box where commands and messages are typed, with its suggestions and its attached file. */
export class Composer {
  private readonly input = byId<HTMLTextAreaElement>("line");
  private readonly picker = byId<HTMLInputElement>("file");
  private suggestions: readonly Suggestion[] = [];
  /** -1 until an arrow key picks one, so that Enter sends what was typed. */
  private selected = -1;
  private file: File | undefined;
  private sent: { line: string; file?: File } | undefined;

  constructor(private readonly send: Send) {
    this.input.oninput = (): void => this.type(this.input.value);
    this.input.onkeydown = (event): void => this.onKey(event);
    this.input.onblur = (): void => this.list([]);
    this.picker.onchange = (): void => this.attach(this.picker.files?.[0]);
    byId("attached").onclick = (): void => this.attach(undefined);
    byId("composer").onsubmit = (event): void => {
      event.preventDefault();
      void this.submit();
    };
  }

  choose({ line, wantsFile }: Suggestion): void {
    this.input.focus();
    this.type(line);
    if (wantsFile && !this.file) this.picker.click();
  }

  suggest(line: string, suggestions: readonly Suggestion[]): void {
    if (line === this.input.value) this.list(suggestions);
  }

  /** @param isOfComposer what was last sent was refused, and is given back with its file */
  complain(text: string, isOfComposer = false): void {
    byId("problem").textContent = text;
    if (!isOfComposer || !this.sent || this.input.value) return;
    this.fill(this.sent.line);
    this.attach(this.file ?? this.sent.file);
  }

  /** The box grows with its text, up to the limit in its style. */
  private fill(text: string): void {
    const { input } = this;
    input.value = text;
    input.style.height = "";
    if (text) input.style.height = `${input.scrollHeight}px`;
  }

  private type(line: string): void {
    this.fill(line);
    this.complain("");
    this.selected = -1;
    this.send({ type: "suggest", line });
  }

  private list(suggestions: readonly Suggestion[], selected = -1): void {
    [this.suggestions, this.selected] = [suggestions, selected];
    const items = suggestions.map((suggestion, index) => {
      const onmousedown = (event: Event): void => {
        event.preventDefault();
        this.choose(suggestion);
      };
      const properties = { role: "option", ariaSelected: String(index === selected), onmousedown };
      return element("div", properties, ...describe(suggestion));
    });
    byId("suggestions").replaceChildren(...items);
    this.input.ariaExpanded = String(items.length > 0);
    items[selected]?.scrollIntoView({ block: "nearest" });
  }

  private onKey(event: KeyboardEvent): void {
    // An input method uses Enter to accept a word.
    if (event.shiftKey || event.isComposing) return;
    if (this.steerSuggestions(event.key)) event.preventDefault();
    else if (event.key === "Enter" && !isInCodeBlock(this.input)) {
      event.preventDefault();
      void this.submit();
    }
  }

  /** Returns false if the key is not for the suggestions. */
  private steerSuggestions(key: string): boolean {
    const { suggestions, selected } = this;
    const chosen = suggestions[key === "Tab" ? Math.max(selected, 0) : selected];
    if (suggestions.length === 0) return false;
    if (key === "ArrowDown") this.list(suggestions, (selected + 1) % suggestions.length);
    else if (key === "ArrowUp")
      this.list(suggestions, (selected < 1 ? suggestions.length : selected) - 1);
    else if (key === "Escape") this.list([]);
    else if (chosen && (key === "Tab" || key === "Enter")) this.choose(chosen);
    else return false;
    return true;
  }

  private attach(file: File | undefined): void {
    this.file = file;
    this.picker.value = "";
    byId("attached").textContent = file ? `× ${file.name}` : "";
    this.input.focus();
  }

  private async submit(): Promise<void> {
    const [line, file] = [this.input.value.trim(), this.file];
    if (!line && !file) return;
    this.sent = { line, file };
    this.fill("");
    this.attach(undefined);
    this.list([]);
    if (file && file.size > FILE_MAX)
      return this.complain("Discord takes files of up to 10 MB.", true);
    const attached = file && { name: file.name, base64: await toBase64(file) };
    // A slash command's options cannot hold a line break.
    const request: FromPage = isCommand(line)
      ? { type: "command", line: line.replaceAll("\n", " "), file: attached }
      : { type: "say", line, file: attached };
    if (!this.send(request)) this.complain(byId("problem").textContent ?? "", true);
  }
}
