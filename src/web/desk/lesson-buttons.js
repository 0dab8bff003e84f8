// The buttons and switches at the top of the lesson.

import { switchButton } from "../parts/widgets.js";
import { withJson } from "../server/http.js";
import { attempt, request } from "./requests.js";
import { words } from "./words.js";

/**
 * @typedef {object} Lesson
 * @property {Desk} desk
 * @property {ClassOk} state The latest reply to `CLASS`.
 * @property {Act} act Sends a teacher's command, shows any refusal, and redraws the desk.
 * @property {HTMLElement} problem Where a refusal is shown.
 */

/** One row for each. They are drawn again every few seconds. @param {Lesson} lesson */
export function lessonButtons({ desk, state, act, problem }) {
  /** @param {string} label @param {boolean} isOn @param {string} turnOn @param {string} turnOff */
  const commandSwitch = (label, isOn, turnOn, turnOff) =>
    switchButton(label, isOn, () => act(isOn ? turnOff : turnOn));

  async function flipRunsCode() {
    const change = withJson("PATCH", { runs_code: !desk.class.runs_code });
    await attempt(problem, () => request("classes", change));
    desk.refresh(true);
  }

  const isClass = desk.class.stage === "active";
  return [
    desk.hasClasses && desk.class.is_visitors
      ? commandSwitch(words.letVisitorsIn, state.door === "open", "DOOR open", "DOOR close")
      : commandSwitch(words.closeDoor, state.door === "closed", "DOOR close", "DOOR open"),
    commandSwitch(words.pauseGames, state.paused, "PAUSE", "CONTINUE"),
    commandSwitch(words.muteChat, state.chat === "muted", "MUTE all", "UNMUTE all"),
    commandSwitch(words.listedSecrets, state.secrets === "listed", "SECRETS listed", "SECRETS any"),
    commandSwitch(words.shareWords, state.words === "shared", "SECRETS shared", "SECRETS hidden"),
    isClass && switchButton(words.runCode, desk.class.runs_code, flipRunsCode),
  ];
}
