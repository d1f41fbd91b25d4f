import { STUDENTS } from "../../src/playground/discord/model.js";
import { ANN, BOB } from "./arcade.js";
import { testBot, watchedDiscord } from "./discord.js";

/** A server that takes uploads, where Ann and Bob may upload. */
export async function classroom(options = {}) {
  // Discord names the bot's servers when it connects, which changes how discord.js gives a member.
  const discord = await watchedDiscord();
  discord.gateway.guilds = [{ id: "1", channels: [] }];
  const scene = await testBot({ discord, takesUploads: true, ...options });
  const [ann, bob] = [ANN, BOB].map((user) => scene.discord.person(user, { roles: [STUDENTS.id] }));
  const upload = (who, bytes, options = "", filename = "Quiz.bin") =>
    who.type(`/cartridge upload ${options}`, { filename, bytes });
  await scene.manager.type("/settings uploaders:Students");
  return { ...scene, outsider: scene.bob, ann, bob, upload };
}
