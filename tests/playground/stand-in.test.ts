import { InteractionType } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { StandIn } from "../../src/playground/discord/stand-in.js";
import { findViolation, hasSpecification } from "../support/openapi.js";

async function interaction() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  const actor = { user: { id: "1", name: "Ann" }, channel: "10" };
  const sent = discord.interact(actor, InteractionType.ApplicationCommand, {});
  const answer = async (type, data) => {
    const url = `${discord.apiUrl}/v10/interactions/${sent.id}/${sent.token}/callback`;
    const response = await fetch(url, { method: "POST", body: JSON.stringify({ type, data }) });
    return response.ok ? "accepted" : (await response.json()).code;
  };
  return { sent, answer };
}

const buttons = (...ids) => ({
  type: 1,
  components: ids.map((id) => ({ type: 2, style: 1, label: "A", custom_id: id })),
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
