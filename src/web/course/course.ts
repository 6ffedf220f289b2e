/** course.js: the little that a course's pages do in the browser. Their forms work without it. */
import { mountViewer } from "./mount.js";

const FIRST_PAUSE_MS = 700;
const LONGEST_PAUSE_MS = 30_000;
const LOCAL_TIME = new Intl.DateTimeFormat("en-GB", {
  ...{ weekday: "short", day: "numeric", month: "short", year: "numeric" },
  ...{ hour: "2-digit", minute: "2-digit", timeZoneName: "short" },
});

function localizeTimes(page: Document): void {
  for (const time of page.querySelectorAll("time")) {
    time.textContent = LOCAL_TIME.format(new Date(time.dateTime));
  }
}

/** While the server has work under way, the parts that it may change are fetched again. */
async function keepFresh(): Promise<void> {
  let page = document;
  for (let pause = FIRST_PAUSE_MS; page.querySelector("meta[name=busy]"); pause *= 1.15) {
    await new Promise((resolve) => setTimeout(resolve, Math.min(pause, LONGEST_PAUSE_MS)));
    const response = document.hidden
      ? undefined
      : await fetch(location.href).catch(() => undefined);
    if (!response?.ok) continue;
    page = new DOMParser().parseFromString(await response.text(), "text/html");
    localizeTimes(page);
    for (const part of page.querySelectorAll(".refreshed")) {
      const old = document.getElementById(part.id);
      if (old && !old.isEqualNode(part)) old.replaceChildren(...part.childNodes);
    }
  }
}

/** The server takes a time with its offset, and people pick one on their own clock. */
function offerLocalTime(field: HTMLInputElement): void {
  const sent = Object.assign(document.createElement("input"), {
    type: "hidden",
    name: field.name,
    value: field.value,
  });
  const time = new Date(field.value);
  const local = field.value && new Date(+time - time.getTimezoneOffset() * 60_000).toISOString();
  field.removeAttribute("name");
  Object.assign(field, { type: "datetime-local", value: local.slice(0, 16) });
  field.after(sent);
  field.addEventListener("input", () => {
    sent.value = field.value && new Date(field.value).toISOString();
  });
}

function refuseLargeFiles(field: HTMLInputElement): void {
  field.addEventListener("change", () => {
    const megabytes = [...(field.files ?? [])].reduce((sum, { size }) => sum + size, 0) / 2 ** 20;
    const { mostMb } = field.dataset;
    field.setCustomValidity(megabytes > Number(mostMb) ? `The limit is ${mostMb} MB.` : "");
  });
}

function showGame(place: HTMLElement): void {
  const [{ textContent }, mount, save] = place.children;
  save.setAttribute("href", URL.createObjectURL(new Blob([textContent])));
  mountViewer(mount, textContent, { seat: Number(place.dataset.seat) });
}

localizeTimes(document);
document.querySelectorAll<HTMLInputElement>("[data-time]").forEach(offerLocalTime);
document.querySelectorAll<HTMLInputElement>("[data-most-mb]").forEach(refuseLargeFiles);
document.querySelectorAll<HTMLElement>(".embedded").forEach(showGame);
addEventListener("submit", (event) => {
  const { warning } = (event.target as HTMLElement).dataset;
  if (warning && !confirm(warning)) event.preventDefault();
});
void keepFresh();
