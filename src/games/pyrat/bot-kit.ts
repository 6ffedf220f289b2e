import type { BotKit } from "../../core/bot-kit.js";
import type { PyRatTypes } from "./types.js";

function unwritten(): never {
  throw new Error("The bot kit is not written yet");
}

export const botKit: BotKit<PyRatTypes> = {
  starter: unwritten,
  sender: unwritten,
  receiver: unwritten,
};
