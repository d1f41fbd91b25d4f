import { InteractionType, PermissionFlagsBits } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "../../src/playground/discord/stand-in.js";
import { travelTo } from "../support/arcade.js";
import { findViolation, hasSpecification } from "../support/openapi.js";

async function interaction(where = {}) {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  const actor = { user: { id: "1", name: "Ann" }, channel: "10", ...where };
  const sent = discord.interact(actor, InteractionType.ApplicationCommand, {});
  const answer = async (type, data) => {
    const url = `${discord.apiUrl}/v10/interactions/${sent.id}/${sent.token}/callback`;
    const response = await fetch(url, { method: "POST", body: JSON.stringify({ type, data }) });
    return response.ok ? "accepted" : (await response.json()).code;
  };
  return { discord, sent, answer };
}

const buttons = (...ids) => ({
  type: 1,
  components: ids.map((id) => ({ type: 2, style: 1, label: "A", custom_id: id })),
});
const control = (more) => ({
  components: [{ type: 1, components: [{ custom_id: "a", ...more }] }],
});
const menu = (more) => control({ type: 3, options: [{ label: "A", value: "a" }], ...more });
const modal = (more) => ({
  custom_id: "a",
  title: "A",
  components: [{ type: 18, label: "A", component: { type: 4, style: 1, custom_id: "a", ...more } }],
});

test.each([
  [4, control({ type: 2, style: 1, emoji: { name: "✍️" } }), "accepted"],
  [4, control({ type: 2, style: 1, emoji: { name: "◀◀" } }), 50035],
  [4, control({ type: 2, style: 1, emoji: { name: "A" } }), 50035],
  [4, control({ type: 2, style: 1 }), 50035],
  [4, control({ type: 2, label: "A" }), 50035],
  [4, menu({ placeholder: "a".repeat(150), min_values: 0, required: false }), "accepted"],
  [4, menu({ placeholder: "a".repeat(151) }), 50035],
  [4, menu({ min_values: 0 }), 50035],
  [9, modal({ placeholder: "a".repeat(100) }), "accepted"],
  [9, modal({ placeholder: "a".repeat(101) }), 50035],
  [9, modal({ style: 2, value: "a\n".repeat(2000) }), "accepted"],
  [9, modal({ style: 2, value: "a".repeat(4001) }), 50035],
  [9, modal({ style: 2, max_length: 4001 }), 50035],
])("control %# is judged as Discord would", async (type, data, verdict) => {
  expect(await (await interaction()).answer(type, data)).toBe(verdict);
});

test.each([
  ["a name twice", [{}, {}]],
  ["an unknown context", [{ contexts: [3] }]],
  ["no context", [{ contexts: [] }]],
  ["a user install that is not on", [{ integration_types: [1] }]],
  ["contexts in one server", [{ contexts: [0] }], "1"],
])("the stand-in refuses commands with %s", async (_, commands, guild) => {
  const { application } = (await interaction()).discord;
  const named = commands.map((more) => ({ name: "a", description: "A", ...more }));
  expect(() => application.register(named, guild)).toThrow("Invalid Form Body");
});

test("a server's commands and the global ones are kept apart, and permissions count", async () => {
  const { discord, sent } = await interaction({ guild: "1", appPermissions: 0n });
  const { application, channels } = discord;
  const { ManageGuild } = PermissionFlagsBits;
  application.register([{ name: "a", description: "A" }]);
  application.register(
    [{ name: "a", description: "A", default_member_permissions: String(ManageGuild) }],
    "1",
  );
  const offered = (where) => application.commandsFor({ ...sent.actor, ...where }).length;
  const asManager = { permissions: ManageGuild };
  expect([{}, asManager, { ...asManager, guild: "2" }].map(offered)).toEqual([1, 2, 1]);
  expect(application.whyNotOffered("a", { ...sent.actor, byUserInstall: true })).toBe(
    "the bot is not installed here",
  );
  const upload = { index: "0", filename: "a.txt", bytes: Buffer.from("a") };
  expect(() => channels.post(sent.actor, { command: "a" }, 0, {}, [upload])).toThrow(
    "Missing Permissions",
  );
});

test("a token lasts 15 minutes", async () => {
  const { discord, sent, answer } = await interaction();
  await answer(4, { content: "a" });
  const statusAt = async (minutes) => {
    travelTo(sent.createdAt + minutes * 60_000);
    return (await fetch(`${discord.apiUrl}/v10/webhooks/1/${sent.token}/messages/@original`))
      .status;
  };
  expect([await statusAt(14.9), await statusAt(15.1)]).toEqual([200, 401]);
});

test.each([
  ["an empty field", { embeds: [{ fields: [{ name: "a", value: " " }] }] }],
  ["long content", { content: "a".repeat(2001) }],
  ["too much text in embeds", { embeds: Array(2).fill({ description: "a".repeat(3001) }) }],
  ["six buttons in a row", { components: [buttons(..."abcdef")] }],
  ["a repeated custom_id", { components: [buttons("a"), buttons("a")] }],
  ["a picture that is not attached", { embeds: [{ image: { url: "attachment://a.png" } }] }],
])("the stand-in refuses %s", async (_, message) => {
  expect(await (await interaction()).answer(4, message)).toBe(50035);
});

test("the stand-in takes one acknowledgement, of a fitting type, in time", async () => {
  const { answer } = await interaction();
  expect([
    await answer(7, { content: "a" }),
    await answer(5),
    await answer(4, { content: "a" }),
  ]).toEqual([50035, "accepted", 40060]);
  const late = await interaction();
  expect(await late.sent.outcome).toEqual({ failed: true });
  expect(await late.answer(5)).toBe(10062);
});

test.skipIf(!hasSpecification)("Discord's own description catches a malformed request", () => {
  const check = (data) =>
    findViolation({
      method: "POST",
      path: "/interactions/1/token/callback",
      body: { type: 4, data },
    });
  expect(check({ content: "a" })).toBeUndefined();
  expect(check({ embeds: [{ title: 5 }] })).toContain("must be");
});
