import { InteractionType, PermissionFlagsBits } from "discord.js";
import { expect, onTestFinished } from "vitest";
import { Bot } from "../../src/bot/bot.js";
import { Client } from "../../src/playground/discord/client.js";
import { splitLine } from "../../src/playground/discord/command-line.js";
import { StandIn } from "../../src/playground/discord/stand-in.js";
import { ANN, BOB, FEATURES, MAX, testArcade } from "./arcade.js";
import { findViolation } from "./openapi.js";
import { untilJudged } from "./verdicts.js";

/** A stand-in that fails the test if the bot breaks a rule of Discord's, or could ping. */
export async function watchedDiscord() {
  const standIn = await StandIn.start();
  const violations = [];
  const discord = Object.assign(standIn, {
    requests: [],
    /** Replace this to fail or delay calls. */
    fault: (_request, serve) => serve(),
    /** Errors that the test provokes. */
    tolerated: [],
    person: (user = ANN, where = {}) => person(standIn, user, where),
  });
  discord.intercept = (request, serve) => {
    discord.requests.push(request);
    const message = request.body?.data ?? request.body;
    const mayPing =
      (message?.content || message?.embeds) && message.allowed_mentions?.parse?.length !== 0;
    violations.push(findViolation(request), mayPing && `${request.path} may ping`);
    return discord.fault(request, () => {
      const response = serve();
      const refused = response.status >= 400 && !discord.tolerated.includes(response.body.code);
      violations.push(refused && response.body.message);
      return response;
    });
  };
  onTestFinished(() => {
    discord.close();
    expect(violations.filter(Boolean)).toEqual([]);
  });
  return discord;
}

/** Discord's codes for a board that it does not know, as when it was posted on another stand-in. */
export const UNKNOWN_BOARD = [10008, 50027];

/** The real bot in this process, on the stand-in. */
export async function testBot({
  pictures = true,
  guildId,
  discord: given,
  features = FEATURES,
  ...options
} = {}) {
  const discord = given ?? (await watchedDiscord());
  const arcade = await testArcade({ ...options, features });
  const { apiUrl, token } = discord;
  const shard = { id: 0, count: 1 };
  const bot = new Bot({ arcade, features, pictures, apiUrl, token, guildId, shard });
  await bot.start();
  onTestFinished(() => bot.stop());
  return {
    discord,
    arcade,
    bot,
    ann: discord.person(ANN),
    bob: discord.person(BOB),
    manager: discord.person(MAX, { permissions: PermissionFlagsBits.ManageGuild }),
    /** Waits for what the bot does after its answers. */
    async tidied() {
      while (bot.pending.size > 0) await Promise.all(bot.pending);
    },
  };
}

/** The messages that this person sees with a game's controls on them, oldest first. */
export const liveBoards = (discord, { client }) =>
  discord.channels
    .visibleTo(client.actor)
    .filter((message) =>
      controlsOf(message).some((control) => control.custom_id.startsWith("move:")),
    );

export const controlsOf = (message) => message.components.flatMap((row) => row.components);

/** The letters that a Hangman board offers, on its buttons and in its menu. */
export const lettersOn = (message) =>
  controlsOf(message)
    .flatMap((control) => control.options ?? control)
    .flatMap(({ label }) => (label.length === 1 ? label : []));

export function textOf({ content, embeds }) {
  const parts = embeds.flatMap(({ author, title, description, fields = [], footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...parts].filter(Boolean).join("\n").replaceAll("\u00a0", " ");
}

/** A race's Join and a confirmed Give up answer with an update, and what their player looks at follows it. */
const isFollowedUp = (interaction, message) =>
  message &&
  message === interaction.source &&
  /^(You gave up the game|🏁.*It ends)/s.test(textOf(message));

async function followUpTo(discord, { channel }, { followUps }) {
  await expect.poll(() => followUps.size, { interval: 5 }).toBeGreaterThan(0);
  return discord.channels.get(channel, [...followUps][0]);
}

function findControl(message, label) {
  for (const control of controlsOf(message)) {
    const option = control.options?.find((each) => each.label === label);
    if (option || control.label === label) return { ...control, value: option?.value };
  }
  throw new Error(`There is no control labelled ${label}.`);
}

/**
 * Someone in channel 10 of server 1, unless `where` says otherwise. Each act returns what
 * they then see. Unless `isImpatient`, they wait for a verdict that is on its way.
 */
function person(discord, user, { isImpatient = false, ...where }) {
  // A server can show anyone any command, so the bot must check for itself.
  const actor = { user, guild: "1", channel: "10", seesEveryCommand: true, ...where };
  const client = new Client(discord, actor, [ANN, BOB]);
  const see = async (interaction) => {
    const { modal, failed, ...outcome } = await interaction.outcome;
    const message = isFollowedUp(interaction, outcome.message)
      ? await followUpTo(discord, actor, interaction)
      : outcome.message;
    if (!isImpatient) await untilJudged(message);
    if (modal)
      return { modal, submit: (text) => see(client.submit(modal, [text], interaction.source)) };
    return failed ? { failed, text: "" } : { ...message, text: textOf(message), live: message };
  };
  return {
    client,
    type: (line, file?) => see(client.command(line, file)),
    useApp: (name, message) => see(client.messageCommand(name, message.live ?? message)),
    async suggestions(line) {
      const typed = splitLine(client.commands, line);
      return (await client.autocomplete(typed, typed.values.at(-1)).outcome).choices;
    },
    /** Taps the button or menu option with this label, on the message as it now stands. */
    tap({ live }, label) {
      const { custom_id, value } = findControl(live, label);
      return see(client.press(live, custom_id, value));
    },
    /** The same on the message as it was when it was seen, as from an app that has missed an edit. */
    tapAsItWas(seen, label) {
      const { custom_id, type, value } = findControl(seen, label);
      const data = { custom_id, component_type: type, values: value ? [value] : [] };
      return see(
        discord.interact(client.actor, InteractionType.MessageComponent, data, undefined, seen),
      );
    },
    /** By the control, and then by the question that it asks. */
    async giveUp(message) {
      return this.tap(await this.tap(message, "Give up"), "Give up");
    },
    async tapAll(message, labels) {
      let seen = message;
      for (const label of labels) seen = await this.tap(message, label);
      return seen;
    },
  };
}

export function expectRefusal(seen, text) {
  expect(seen.text).toMatch(text);
  expect(seen.ephemeral).toBe(true);
}
