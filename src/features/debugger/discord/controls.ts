import { compact } from "es-toolkit/array";
import { button, customId, menu, PRIMARY, row } from "../../../bot/components.js";
import type { Row } from "../../../bot/message.js";
import { endInputButton, keysOffered } from "../../../bot/screen.js";
import { shortened } from "../../../core/text.js";
import type { Translate } from "../../../core/wording/translate.js";
import { hex } from "../../../emulator/layout.js";
import { MEMORY_FORMATS, TOGGLES } from "../protocol.js";
import type { RunResult } from "../runs.js";

const NAME_MAX = 50;

export function debuggerControls(t: Translate, { run, view }: RunResult): Row[] {
  const id = (...action: string[]): string => customId("debug", run.id, ...action);
  const { state } = run;
  const { breakpoints, format = "bytes" } = state;
  const keys = view.reads ? keysOffered(run.buttons, view.reads.isRaw) : [];
  const isWaiting = view.reads?.earlier === run.inputs.length;
  const keyOptions = keys.map(({ key, label }) => ({ label, value: key }));
  const formats = MEMORY_FORMATS.map((value) => ({ label: t(`menu-format-${value}`), value }));
  return compact([
    row(
      button(t("button-back"), id("back")),
      button(t("button-step"), id("step"), isWaiting || view.end ? {} : PRIMARY),
      button(t("button-over"), id("over")),
      button(t("button-continue"), id("continue")),
    ),
    view.reads &&
      row(
        button(t("button-type"), id("ask", "line"), isWaiting ? PRIMARY : {}),
        endInputButton(t, id),
      ),
    keys.length > 0 && menu(id("key"), t("menu-send-key"), keyOptions),
    view.memory && menu(id("format"), t(`menu-format-${format}`), formats),
    menu(id(), t("menu-debugger"), [
      { label: t("menu-breakpoint"), value: "ask:break" },
      { label: t("menu-run-back"), value: "run back" },
      { label: t("menu-last-write"), value: "ask:last write" },
      { label: t("menu-memory"), value: "ask:watch" },
      ...TOGGLES.map(({ value, field, off, on }) => ({ label: t(state[field] ? on : off), value })),
      ...(view.hasMoreOutput ? [{ label: t("menu-output"), value: "output" }] : []),
      ...(run.author ? [] : [{ label: t("button-show-others"), value: "share" }]),
      { label: t("menu-restart"), value: "restart" },
      ...breakpoints.map(({ address, name = hex(address) }) => ({
        label: t("menu-clear-breakpoint", { place: shortened(name, NAME_MAX) }),
        value: customId("clear", address),
      })),
    ]),
  ]);
}
