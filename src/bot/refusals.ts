import type { Reason, Refusal } from "../core/refusal.js";
import { shortened } from "../core/text.js";
import { asName, asText, codeBlock, relativeTime } from "../core/wording/escape.js";
import type { Translate } from "../core/wording/translate.js";
import { MiB } from "../emulator/limits.js";
import { RUNS_KEPT } from "../features/asm/records.js";
import { RUNS_A_MINUTE } from "../features/asm/runs.js";
import { UPLOADS_MAX } from "../features/cartridges/uploads.js";
import { BANS_MAX } from "../features/general/moderation.js";
import { EXERCISES_MAX } from "../features/lab/course/teaching.js";
import {
  ASSIGNED_MAX,
  ASSIGNMENT_NAME_MAX,
  ASSIGNMENTS_MAX,
} from "../features/lab/gradebook/assignments.js";
import { STUDENT_BYTES_MAX, SUBMISSION_BYTES_MAX } from "../features/lab/gradebook/submissions.js";
import { LATEST_KEPT } from "../features/lab/gradebook/work.js";
import { playAgain, playInPrivate } from "../features/play/discord/views/game-view.js";
import { builtInViewFor, viewFor } from "../features/play/discord/views/games.js";
import type { Missing } from "../features/play/game.js";
import { DRAFTS_MAX } from "../features/play/moves/moves.js";
import { translateSayings } from "../features/play/sayings.js";
import { LIST_NAME_MAX, NAMED_LISTS_MAX } from "../features/wordlists/lists.js";
import { describeFault, skippedFiles } from "../features/wordlists/wording.js";
import { KEPT } from "../programs/holdings.js";
import { describeSourceFault } from "../programs/wording.js";
import { EMBED_COLORS } from "./colors.js";
import { row } from "./components.js";
import type { Message } from "./message.js";

const CAUSE_MAX = 800;
const NAME_SHOWN = 40;

const causeBlock = (cause: string): string =>
  codeBlock(shortened(cause, CAUSE_MAX), 2 * CAUSE_MAX + 100);

const MISSING: Record<Missing["missing"], string> = {
  "server words": "refusal-no-server-list",
  theme: "refusal-no-theme",
  "theme in language": "refusal-theme-language",
  "shorter list": "refusal-evil-list-too-long",
  "any cartridge": "refusal-no-cartridges",
  cartridge: "refusal-no-cartridge-to-play",
};

function justEnded(t: Translate, reason: Extract<Reason, { kind: "just ended" }>): string {
  const values = { who: asName(reason.by ?? t("board-a-player")), game: t(`game-${reason.game}`) };
  if (reason.outcome === "won") return t("refusal-just-won", values);
  return t(reason.outcome === "given up" ? "refusal-just-given-up" : "refusal-just-ended", values);
}

function sentence(t: Translate, reason: Reason): string {
  switch (reason.kind) {
    case "worded":
      return t(reason.id, reason.values);
    case "explained":
      return translateSayings(t, builtInViewFor(reason.game).game, reason.explanation);
    case "missing":
      return t(MISSING[reason.missing]);
    case "no game": {
      const game = t(`game-${reason.game}`);
      const command = reason.isDaily ? "/daily" : viewFor(reason.game).command;
      const cause = reason.isOver ? t("play-over") : t("refusal-not-running", { game });
      return `${cause} ${t("play-start-one", { command })}`;
    }
    case "just ended":
      return justEnded(t, reason);
    case "already running":
      return t("refusal-already-running", { game: t(`game-${reason.game}`) });
    case "not a guess":
      return t(reason.command === "hint" ? "refusal-typed-hint" : "refusal-typed-give-up");
    case "own challenge":
      return t("refusal-own-challenge");
    case "offensive secret":
      return t("refusal-offensive-secret", { word: asText(reason.word) });
    case "repeated":
      return t("refusal-repeated", { guess: asText(reason.guess) });
    case "nothing to share":
      return t("refusal-nothing-to-share");
    case "solo":
      return t("refusal-solo");
    case "banned":
      return t("refusal-banned");
    case "crowd limit": {
      const { game, share, until } = reason;
      const cause = share ? t(`refusal-share-of-${game}`, { share }) : t(`refusal-last-of-${game}`);
      return `${cause} ${t("refusal-go-on", { againAt: relativeTime(until) })}`;
    }
    case "second hint":
      return reason.until
        ? t("refusal-second-hint-until", { againAt: relativeTime(reason.until) })
        : t("refusal-second-hint");
    case "nothing picked":
      return t("refusal-nothing-picked");
    case "too many pickers":
      return t("refusal-too-many-pickers", { most: DRAFTS_MAX });
    case "not yours to end":
      return t(reason.isChallenge ? "refusal-not-your-challenge" : "refusal-not-your-game", {
        idleAt: relativeTime(reason.idleAt),
      });
    case "daily closed":
      return t("refusal-daily-closed");
    case "daily withdrawn":
      return t("refusal-daily-withdrawn", { nextAt: relativeTime(reason.nextAt) });
    case "daily lost":
      return t("refusal-daily-lost", { nextAt: relativeTime(reason.nextAt) });
    case "daily unfinished":
      return t("refusal-daily-unfinished", { day: reason.day });
    case "just shared":
      return t("refusal-just-shared", { againAt: relativeTime(reason.againAt) });
    case "too many games":
      return t("refusal-too-many-games", { againAt: relativeTime(reason.againAt) });
    case "move gone":
      return t("refusal-move-gone");
    case "no proof":
      return t("refusal-no-proof");
    case "no earlier daily":
      return t("refusal-no-earlier-daily");
    case "proof sealed":
      return t("refusal-proof-sealed", { opensAt: relativeTime(reason.until) });
    case "too many bans":
      return t("refusal-too-many-bans", { most: BANS_MAX });
    case "season already over":
      return t("refusal-season-over");
    case "no last season":
      return t("refusal-no-last-season");
    case "turn stopped":
      return t("refusal-turn-stopped");
    case "start stopped":
      return t("refusal-start-stopped");
    case "uploads off":
      return t("refusal-uploads-off");
    case "no jail":
      return t("refusal-no-jail");
    case "not an uploader":
      return t("refusal-not-uploader");
    case "bad cartridge name":
      return t("refusal-bad-cartridge-name");
    case "no such upload":
      return t("refusal-no-upload");
    case "too many cartridges":
      return t("refusal-too-many-cartridges", { most: UPLOADS_MAX });
    case "over quota":
      return t("refusal-over-quota", { most: reason.quota / MiB });
    case "action cancelled":
      return t("refusal-action-cancelled");
    case "cartridge too big":
      return t("refusal-cartridge-too-big");
    case "not your cartridge":
      return t("refusal-not-your-cartridge", { name: reason.name });
    case "cartridge name taken":
      return t("refusal-cartridge-name-taken", { name: reason.name });
    case "cartridge unusable":
      return `${t("refusal-cartridge-unusable")}\n${causeBlock(reason.cause)}`;
    case "lab off":
    case "lab unavailable": {
      const cause = t(reason.kind === "lab off" ? "refusal-lab-off" : "refusal-lab-unavailable");
      return reason.isUpload ? `${cause} ${t("refusal-build-it")}` : cause;
    }
    case "source gone":
      return t("refusal-source-gone", { most: RUNS_KEPT });
    case "too many runs":
      return t("refusal-too-many-runs", {
        most: RUNS_A_MINUTE,
        againAt: relativeTime(reason.againAt),
      });
    case "not built":
      return t("refusal-not-built");
    case "another author":
      return t("refusal-another-author", { name: reason.name, who: asName(reason.author) });
    case "sources or executable":
      return t("refusal-sources-or-executable", { executables: asText(reason.executables) });
    case "replacing gone":
      return t("refusal-replacing-gone");
    case "share gone":
      return t("refusal-share-gone", { most: KEPT.share });
    case "debugging closed":
      return t("refusal-debugging-closed");
    case "not debuggable":
      return t("refusal-not-debuggable");
    case "nothing to debug":
      return t("refusal-nothing-to-debug");
    case "run gone":
      return t("refusal-run-gone", { most: KEPT.run });
    case "not waiting":
      return t("refusal-not-waiting");
    case "too much typed":
      return t("refusal-too-much-typed");
    case "debugging sealed":
      return t("refusal-debugging-sealed", { opensAt: relativeTime(reason.until) });
    case "no such exercise":
      return t("refusal-no-exercise", { name: asText(shortened(reason.name, NAME_SHOWN)) });
    case "not own exercise":
      return t("refusal-not-own-exercise");
    case "exercise name taken":
      return t("refusal-exercise-name-taken", { name: reason.name });
    case "bad exercise name":
      return t("refusal-bad-exercise-name");
    case "too many exercises":
      return t("refusal-too-many-exercises", { most: EXERCISES_MAX });
    case "exercise too big":
      return t("refusal-exercise-too-big");
    case "exercise unusable":
      return `${t("refusal-exercise-unusable")}\n${causeBlock(reason.cause)}`;
    case "exercise assigned":
      return t("refusal-exercise-assigned", { name: asText(reason.name) });
    case "exercise changed":
      return t("refusal-exercise-changed");
    case "assignment name taken":
      return t("refusal-assignment-name-taken", { name: asText(reason.name) });
    case "no such assignment":
      return t("refusal-no-assignment");
    case "too many assignments":
      return t("refusal-too-many-assignments", { most: ASSIGNMENTS_MAX });
    case "bad due time":
      return t("refusal-bad-due");
    case "bad assignment":
      return t("refusal-bad-assignment", { length: ASSIGNMENT_NAME_MAX, most: ASSIGNED_MAX });
    case "submission gone":
      return t("refusal-submission-gone", { most: LATEST_KEPT });
    case "submission too long":
      return t("source-too-long", { most: SUBMISSION_BYTES_MAX / 1024 });
    case "too much submitted":
      return t("refusal-too-much-submitted", { most: STUDENT_BYTES_MAX / MiB });
    case "assignment unchanged":
      return t("refusal-assignment-unchanged");
    case "question gone":
      return t("refusal-question-gone");
    case "list too long":
      return t("refusal-list-too-long");
    case "bad list name":
      return t("refusal-bad-list-name", { most: LIST_NAME_MAX });
    case "list name taken":
      return t("refusal-list-name-taken", { name: reason.name });
    case "too many lists":
      return t("refusal-too-many-lists", {
        most: NAMED_LISTS_MAX,
        names: asText(reason.names.join(", ")),
      });
    case "upload gone":
      return t("refusal-upload-gone");
    case "list unusable":
      return `${describeFault(t, reason.fault)}\n${t("list-unchanged")}`;
  }
}

/** Names the cause, and says what to do. */
export function wordRefusal(t: Translate, { reason }: Refusal): Message {
  const content = sentence(t, reason);
  if (reason.kind === "list unusable" && "skipped" in reason.fault)
    return { content, files: skippedFiles(t, reason.fault.skipped) };
  if (reason.kind === "not built")
    return {
      content,
      embeds: [{ color: EMBED_COLORS.lost, description: describeSourceFault(t, reason.fault) }],
    };
  if (reason.kind !== "just ended" && reason.kind !== "solo") return { content };
  const { game, optionsToParts } = viewFor(reason.game);
  const parts = optionsToParts(reason.options);
  const offer =
    reason.kind === "solo"
      ? playInPrivate(t, game, parts)
      : { ...playAgain(t, game, parts), label: t("button-new-game") };
  return { content, components: [row(offer)] };
}
