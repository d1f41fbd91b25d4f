import { AddressSpace } from "../../../../emulator/address-space.js";
import { writeRegister } from "../../../../emulator/arch/architecture.js";
import { stopsAfter } from "../kit.js";
import { Call } from "./call.js";
import { asOutput, filesWritten, type Task, typeInput } from "./task.js";

/** Throws `Killed` if the process has no memory left for the arguments. */
export const functionTask: Task = (scene) => {
  const { cpu, architecture, manifest, solution, trial, turn, output } = scene;
  const stops = stopsAfter(solution.start);
  typeInput(scene);
  const memory = new AddressSpace(cpu, turn.process);
  const call = new Call(cpu, memory, architecture, manifest, trial, solution.offset);
  return {
    async run() {
      const first = await scene.finish();
      if (first.kind !== "exited") return { stop: first, parts: [asOutput(output)] };
      if (!first.isAtStop || architecture.resumeAddress(cpu) !== stops.returned) {
        const breach = { kind: "no-return", names: manifest.function ?? "" } as const;
        return { stop: first, parts: [asOutput(output)], breach };
      }
      const { parts, breach } = call;
      // libc's flush needs a sound stack, which the solution may not have left.
      architecture.setStackPointer(cpu, call.sp);
      writeRegister(architecture, cpu, "pc", BigInt(stops.flush));
      turn.stop = undefined;
      const stop = await scene.finish();
      const seen = stop.kind === "exited" ? [...parts, ...filesWritten(scene)] : [];
      return { stop, parts: [...seen, asOutput(output)], breach };
    },
    causeOfBadAccess: (address) => call.causeOfBadAccess(address),
    release: () => call.release(),
  };
};
