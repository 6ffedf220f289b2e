import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect } from "vitest";
import {
  COURSE,
  CRASHER,
  courseFolder,
  passDeadline,
  SITTER,
  serve,
  walker,
} from "../server/support.js";
import { folderWith, json } from "../support/command.js";
import { button, newPage, PHONE, testsInChromium, textOf } from "./support.js";

const test = testsInChromium("the course server");

const LOOKS = {
  desktop: [{ width: 1280, height: 800 }, "light"],
  phone: [PHONE.viewport, "dark"],
};

test("a small term, from the invitations to the final, on a desktop and on a phone", async () => {
  const server = await serve(courseFolder({ ladder: { ...COURSE.ladder, bots: ["random3"] } }));
  const [student, teacher] = [await newPage(PHONE), await newPage()];
  const findings = [];
  const link = (page, name) => page.getByRole("link", { name, exact: true }).first();
  const shows = (page, text) => textOf(page.locator("main")).toContain(text);
  async function inspect(page, name) {
    await page.evaluate(axe.source);
    const own = page.viewportSize();
    for (const [look, [viewport, colorScheme]] of Object.entries(LOOKS)) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      for (const { id, nodes } of violations.filter(({ impact }) =>
        /serious|critical/.test(impact),
      )) {
        findings.push(`${name}, ${look}: ${id}: ${nodes[0].html}`);
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > viewport.width) findings.push(`${name}, ${look}: ${width} pixels wide`);
    }
    await page.setViewportSize(own);
  }
  async function upload(source) {
    await student
      .getByLabel("Your file")
      .setInputFiles({ name: "bot.js", mimeType: "text/plain", buffer: Buffer.from(source) });
    await button(student, "Upload").click();
  }

  await student.goto(server.teacher.origin);
  await inspect(student, "stranger");
  await student.goto(server.linkOf("Cy"));
  expect(student.url()).toBe(`${server.teacher.origin}/`);
  await link(student, "week-1").click();
  await upload(CRASHER);
  await shows(student, "secretName is not defined");
  await inspect(student, "broken");
  await link(student, "Back to week-1").click();
  await upload(walker("my own log"));
  await shows(student, "Practice mark: 4 out of 4");
  await inspect(student, "verdict");
  await student
    .getByRole("link", { name: /^Eats, game/ })
    .first()
    .click();
  await student.locator(".viewer").waitFor();
  await shows(student, "my own log");
  await inspect(student, "game");

  await link(student, "Workshop").click();
  await button(student, "TypeScript").click();
  await button(student, "Send").click();
  await student.getByRole("combobox", { name: "For" }).waitFor();
  await inspect(student, "send");
  await button(student, "Upload").click();
  await shows(student, "It runs");
  await (await server.student("Ada")).upload(walker());
  await (await server.student("Bo")).upload(SITTER);
  await teacher.goto(server.teacher.link);
  await button(teacher, "Freeze the ladder").click();
  await link(student, "Ladder").click();
  await shows(student, "resting");
  await student.reload();
  await student.getByLabel("Opponent").selectOption("Ada");
  await button(student, "Challenge").click();
  await textOf(student.locator("#challenges a")).toBe("Against Ada\nAgainst Ada");
  await inspect(student, "ladder");

  await passDeadline(server);
  await link(teacher, "week-1").click();
  await button(teacher, "Release the marks").click();
  await inspect(teacher, "class");
  await link(teacher, "Cy").click();
  await teacher.getByLabel("Your own mark").fill("3.5");
  await button(teacher, "Save").click();
  await shows(teacher, "3.5 out of 4");
  await inspect(teacher, "sheet");
  await link(teacher, "Course").click();
  await link(teacher, "Bo").click();
  await teacher.getByLabel("Extension until").fill("2099-03-04T12:30");
  await button(teacher, "Save").click();
  await expect
    .poll(() => teacher.getByLabel("Extension until").inputValue())
    .toBe("2099-03-04T12:30");
  await link(student, "Course").click();
  await shows(student, "Mark 3.5 / 4");
  await inspect(student, "home");
  await link(student, "week-1").click();
  await inspect(student, "mark");

  await link(teacher, "Course").click();
  await button(teacher, "Play the final").click();
  await button(teacher, "Publish the final").click();
  await inspect(teacher, "overview");
  await link(student, "Course").click();
  await link(student, "Final").click();
  await shows(student, "Standings");
  await link(teacher, "Projector view").click();
  // Its buttons work once its script has run.
  await teacher.waitForURL(/projector/, { waitUntil: "load" });
  await shows(teacher, "3 bots");
  await button(teacher, "Next").click();
  await shows(teacher, "Pool 1");

  // With two pools there is a knockout, and the static site shows it from the disk.
  server.edit((course) =>
    Object.assign(course.ladder, { sim: `${COURSE.ladder.sim} --pools 2`, bots: [] }),
  );
  await expect
    .poll(() => server.teacher.html("/ladder"), { timeout: 60_000 })
    .not.toContain("random3");
  await server.teacher.post("/teacher/ladder/final");
  await expect
    .poll(() => server.teacher.html("/teacher"), { timeout: 60_000 })
    .toContain("It has been played");
  const site = join(folderWith(), "site");
  json(["report", server.folder, "--html", site]);
  const { knockout } = json(["report", join(server.folder, "course.db")]);
  await teacher.goto(pathToFileURL(join(site, "projector.html")).href);
  const stage = teacher.locator(".projector");
  const headings = [];
  while (headings.at(-1) !== "The winner") {
    await teacher.keyboard.press("PageDown");
    headings.push(await stage.locator("> h2").textContent());
    if (headings.length === 2) await inspect(teacher, "pool");
    if (!headings.at(-1).includes("game 1")) continue;
    expect(headings.at(-1)).toContain("0–0");
    await stage.locator(".viewer").waitFor();
    expect(await stage.locator(".scrubber, .viewer-side").filter({ visible: true }).count()).toBe(
      0,
    );
    await inspect(teacher, "projector");
  }
  expect(headings.slice(0, 5)).toEqual(["Pool 1", "Pool 1", "Pool 2", "Pool 2", "Final"]);
  await textOf(stage.locator("li")).toBe(knockout[0].ties[0].winner);
  await inspect(teacher, "winner");
  expect(findings).toEqual([]);
}, 300_000);
