import { type Command, choicesOf, type MessageCommand, withOptions } from "../../../bot/command.js";
import { ask, customId } from "../../../bot/components.js";
import type { Message } from "../../../bot/message.js";
import { type Answer, type Request, reply, update, whisper } from "../../../bot/request.js";
import { linePrompt } from "../../../bot/screen.js";
import type { Attachment } from "../../../core/arcade.js";
import { Refusal } from "../../../core/refusal.js";
import { singleLine } from "../../../core/text.js";
import { ARCHITECTURES, architectureSchema } from "../../../emulator/arch/index.js";
import type { Input } from "../../../emulator/keyboard.js";
import { inputOfKey } from "../../../programs/keyboard.js";
import { BuildError } from "../../../toolchain/fault.js";
import { isSourceName, SOURCE_BYTES_MAX, safeName } from "../../../toolchain/source.js";
import { decodeSource } from "../../../toolchain/text.js";
import { renderDebugger } from "../../debugger/discord/message.js";
import { readSourceRun, type Source } from "../records.js";
import { checkMayAssemble, debugSource, shareSource, submitSource, typeInSource } from "../runs.js";
import { codeIn } from "./message-code.js";
import { askForSource, keepTyped } from "./sources.js";
import { renderSharedSource, renderSourceRun } from "./view.js";

const TYPED_NAME = "main.s";

const architectureIn = (typed: string | undefined): Source["architecture"] =>
  architectureSchema.safeParse(typed).data;

function edit(request: Request, { name, architecture, source }: Source): Answer {
  return askForSource(request, customId("assemble", architecture ?? "", name), {
    title: request.toPlayer("modal-source"),
    label: request.toPlayer("modal-source-label"),
    placeholder: "mov r0, #6\nmov r1, #7\nmul r2, r0, r1",
    value: source,
  });
}

async function run(request: Request, given: Source): Promise<Message> {
  return renderSourceRun(request.toPlayer, await submitSource(request, given), request.pictures);
}

async function runFile(
  request: Request,
  file: Attachment,
  architecture?: Source["architecture"],
): Promise<Answer> {
  checkMayAssemble(request);
  const source = decodeSource(
    await file.read(SOURCE_BYTES_MAX, new BuildError({ kind: "too-long" })),
  );
  return whisper(await run(request, { name: safeName(file.name), source, architecture }));
}

async function runTyped(
  request: Request,
  architecture = "",
  name = "",
  source = "",
): Promise<Answer> {
  const given = { name: safeName(name), source, architecture: architectureIn(architecture) };
  try {
    return (request.tapped ? update : whisper)(await run(request, given));
  } catch (err) {
    return keepTyped(request, err, given, (id) => customId("source", id, "draft"));
  }
}

async function control(request: Request, id = "", action = "", value = ""): Promise<Answer> {
  const { arcade, toPlayer: t, pictures } = request;
  const type = async (input: Input): Promise<Answer> =>
    update(renderSourceRun(t, await typeInSource(request, id, input), pictures));
  switch (action) {
    case "edit":
    case "draft":
      return edit(request, await readSourceRun(request, arcade.store, id));
    case "ask":
      return ask(customId("source", id, "line"), linePrompt(t));
    case "line":
      return type({ text: singleLine(value), isTyped: true });
    case "key":
      return type(inputOfKey(value));
    case "debug":
      return whisper(renderDebugger(t, await debugSource(request, id)));
    case "share": {
      const shared = await shareSource(request, id);
      return reply(renderSharedSource(request.toChannel, shared, request.player.name, pictures));
    }
  }
  throw new Refusal("refusal-unknown-control");
}

export const asmCommand: Command = {
  name: "asm",
  whispers: true,
  modalWhispers: true,
  run: withOptions(
    {
      file: { type: "attachment" },
      arch: { type: "string", choices: () => choicesOf(ARCHITECTURES.map(({ name }) => name)) },
    },
    (request, { file, arch }) =>
      file
        ? runFile(request, file, architectureIn(arch))
        : edit(request, { name: TYPED_NAME, source: "", architecture: architectureIn(arch) }),
  ),
  controls: { assemble: runTyped, source: control },
};

export const runAsArm: MessageCommand = {
  name: "Run as ARM",

  async run(request, { content, attachments }) {
    checkMayAssemble(request);
    // Beside a source file, a code block is more likely its output. Discord makes a long paste a .txt.
    const file = attachments.find(({ name }) => isSourceName(name));
    const source = codeIn(content);
    if (!file && source) return whisper(await run(request, { name: TYPED_NAME, source }));
    const chosen = file ?? attachments[0];
    if (!chosen) throw new Refusal("refusal-no-source");
    return runFile(request, chosen);
  },
};
