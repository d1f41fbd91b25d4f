import type { Manifest } from "../../exercise/manifest.js";
import { checkerTask } from "./checker.js";
import { driverTask } from "./driver.js";
import { functionTask } from "./function.js";
import { openTask } from "./open.js";
import { programTask } from "./program.js";
import type { Task } from "./task.js";

export const TASKS: Readonly<Record<Manifest["task"], Task>> = {
  function: functionTask,
  program: programTask,
  driver: driverTask,
  checker: checkerTask,
  open: openTask,
};
