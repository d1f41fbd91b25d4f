import { observedText } from "../values.js";
import type { Task } from "./task.js";
import { asOutput, filesWritten, typeInput } from "./task.js";

export const programTask: Task = (scene) => {
  typeInput(scene);
  return {
    async run() {
      const stop = await scene.finish();
      if (stop.kind !== "exited") return { stop, parts: [asOutput(scene.output)] };
      const status = scene.manifest.result ? [observedText("status", String(stop.status))] : [];
      return { stop, parts: [...status, ...filesWritten(scene), asOutput(scene.output)] };
    },
  };
};
