import { observedText } from "../values.js";
import { asOutput, filesWritten, type Task, typeInput } from "./task.js";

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
