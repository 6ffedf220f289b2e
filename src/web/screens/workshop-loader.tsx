import { addressOf } from "../offline/version.js";
import { onDemand } from "./on-demand.js";

/** The workshop has a style sheet of its own. */
export const WorkshopLoader = onDemand(async () => {
  const styles = new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: addressOf("workshop.css"), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  const [{ Workshop }] = await Promise.all([import("../workshop/workshop.js"), styles]);
  return Workshop;
});
