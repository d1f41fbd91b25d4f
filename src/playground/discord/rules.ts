/** Discord's documented limits. A request that breaks one is refused as Discord would refuse it. */
import {
  ApplicationCommandType,
  embedLength,
  Locale,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { partition } from "es-toolkit/array";
import { sumBy } from "es-toolkit/math";
import { z } from "zod";
import { ApiError, type Message } from "./model.js";

export const CONTENT_MAX = 2000;

const text = (max: number): z.ZodString => z.string().trim().min(1).max(max);
const unique = (values: unknown[]): boolean => new Set(values).size === values.length;

const embed = z.object({
  title: text(256).optional(),
  description: text(4096).optional(),
  author: z.object({ name: text(256) }).optional(),
  footer: z.object({ text: text(2048) }).optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024) }))
    .max(25)
    .optional(),
  image: z.object({ url: z.string().regex(/^https:|\.(png|jpg|webp|gif)$/) }).optional(),
});

const ONE_EMOJI = /^\p{RGI_Emoji}$/v;
const emoji = z.object({ name: z.string().regex(ONE_EMOJI, "not an emoji") }).optional();

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(4),
    custom_id: text(100),
    label: text(80).optional(),
    emoji,
  })
  .refine((each) => each.label ?? each.emoji, "a button needs a label or an emoji");
const option = z.object({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji,
});
const select = z
  .object({
    type: z.literal(3),
    custom_id: text(100),
    placeholder: text(150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    required: z.boolean().optional(),
    options: z
      .array(option)
      .min(1)
      .max(25)
      .refine((options) => unique(options.map(({ value }) => value)), "values must be unique"),
  })
  .refine(
    (each) => each.min_values !== 0 || each.required === false,
    "a required menu needs a value",
  );
const row = z.object({
  type: z.literal(1),
  components: z.union([z.array(button).min(1).max(5), z.array(select).length(1)]),
});

const messageRules = z.object({
  content: z.string().max(CONTENT_MAX),
  embeds: z
    .array(embed)
    .max(10)
    .refine(
      (embeds) => sumBy(embeds, embedLength) <= 6000,
      "embeds may hold 6000 characters in all",
    ),
  components: z
    .array(row)
    .max(5)
    .refine(
      (rows) => unique(rows.flatMap(({ components }) => components.map((each) => each.custom_id))),
      "custom_id must be unique",
    ),
  files: z
    .array(
      z.object({
        description: text(1024).optional(),
        bytes: z.instanceof(Buffer).refine(({ length }) => length <= 10 * 2 ** 20, "over 10 MiB"),
      }),
    )
    .max(10),
});

export const nonceRules = z.object({ nonce: z.union([z.string().max(25), z.int()]).nullish() });

const input = z
  .object({
    type: z.literal(4),
    style: z.int().min(1).max(2),
    custom_id: text(100),
    placeholder: text(100).optional(),
    value: z.string().optional(),
    max_length: z.int().min(1).max(4000).default(4000),
  })
  .refine(({ value = "", max_length }) => value.length <= max_length, "its value is too long");
export const modalRules = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.object({ type: z.literal(18), label: text(45), component: z.union([input, select]) }))
    .min(1)
    .max(5),
});

const choices = z
  .array(z.object({ name: text(100), value: z.union([text(100), z.number()]) }))
  .max(25);
export const suggestionRules = z.object({ choices });

const setOf = (...values: number[]): z.ZodType =>
  z.array(z.literal(values)).min(1).refine(unique).nullish();
const haveOwnNames = (all: { name: string }[]): boolean => unique(all.map(({ name }) => name));

interface Definition {
  name: string;
  type?: number;
  required?: boolean;
  options?: Definition[];
}

const definition: z.ZodType<Definition> = z.lazy(() =>
  z
    .object({
      name: z.string().regex(/^[-_\p{Ll}\p{N}]{1,32}$/u),
      description: text(100),
      description_localizations: z.partialRecord(z.enum(Locale), text(100)).optional(),
      type: z.int().optional(),
      required: z.boolean().optional(),
      choices: choices.optional(),
      autocomplete: z.boolean().optional(),
      contexts: setOf(0, 1, 2),
      integration_types: setOf(0, 1),
      options: z.array(definition).max(25).refine(haveOwnNames, "names must be unique").optional(),
    })
    .refine((each) => !(each.choices && each.autocomplete), "autocomplete excludes choices")
    .refine(
      ({ options = [] }) =>
        options.every((each, at) => !each.required || options[at - 1]?.required || at === 0),
      "required options come first",
    )
    .refine(
      ({ options = [] }) => new Set(options.map(({ type }) => type === Type.Subcommand)).size < 2,
      "subcommands exclude other options",
    ),
);
const commandRules = z.array(definition).max(100).refine(haveOwnNames, "names must be unique");

const messageCommand = z.object({
  name: text(32),
  name_localizations: z.partialRecord(z.enum(Locale), text(32)).nullish(),
  description: z.literal("").nullish(),
  options: z.array(z.never()).nullish(),
  contexts: setOf(0, 1, 2),
  integration_types: setOf(0, 1),
});
const messageCommandRules = z.array(messageCommand).refine(haveOwnNames, "names must be unique");

export const isMessageCommand = ({ type }: { type?: number }): boolean =>
  type === ApplicationCommandType.Message;

export function invalid(cause: string): ApiError {
  return new ApiError(400, 50035, `Invalid Form Body: ${cause}`);
}

export function enforce(rules: z.ZodType, body: unknown): void {
  const { error } = rules.safeParse(body);
  if (error) throw invalid(z.prettifyError(error));
}

/** Message commands have rules of their own, and may share a name with a slash command. */
export function enforceCommands(body: unknown): void {
  enforce(z.array(z.object({})), body);
  const [onMessages, others] = partition(body as Definition[], isMessageCommand);
  enforce(messageCommandRules, onMessages);
  enforce(commandRules, others);
}

export function enforceMessage(message: Message): void {
  enforce(messageRules, message);
  const { content, embeds, components, files } = message;
  if (content.trim().length + embeds.length + components.length + files.length === 0) {
    throw new ApiError(400, 50006, "Cannot send an empty message");
  }
  for (const { image } of embeds) {
    const [, name] = /^attachment:\/\/(.*)/.exec(image?.url ?? "") ?? [];
    if (name && !files.some(({ filename }) => filename === name)) throw invalid(`no file ${name}`);
  }
}
