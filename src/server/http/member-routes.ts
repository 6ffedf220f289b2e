/** The pages that students use. The teacher may look at most of them too. */
import type { FastifyInstance } from "fastify";
import { readGame } from "../../store/games.js";
import type { Site } from "../../tournament/site/site.js";
import { siteFiles, sitePages } from "../../tournament/site/write-site.js";
import { CHALLENGES_PER_HOUR } from "../course/limits.js";
import { TEACHER } from "../course/links.js";
import type { Term } from "../course/term.js";
import { gamePage, seatsOf } from "../pages/game-page.js";
import { ladderPage } from "../pages/ladder-page.js";
import { assignmentPage, homePage } from "../pages/student-pages.js";
import { addChallenge, challengesBy } from "../work/challenges.js";
import { finalSite, finalStage } from "../work/final.js";
import { sidesIn } from "../work/sides.js";
import {
  checkRate,
  field,
  forRole,
  found,
  Refusal,
  type Services,
  sendPage,
  studentOf,
} from "./access.js";

export function addMemberRoutes(app: FastifyInstance, { term, scheduler }: Services): void {
  app.get("/", forRole("member"), (request, reply) =>
    request.user === TEACHER
      ? reply.redirect("/teacher", 303)
      : sendPage(reply, homePage(term, studentOf(request), scheduler.ladder)),
  );

  app.get("/assignments/:name", forRole("student"), (request, reply) => {
    const assignment = found(term.assignment(field(request, "name")));
    return sendPage(reply, assignmentPage(term, studentOf(request), assignment));
  });

  app.get("/ladder", forRole("member"), (request, reply) => {
    found(term.course.ladder);
    return sendPage(reply, ladderPage({ term, user: request.user }, scheduler));
  });

  app.post("/challenges", forRole("student"), (request, reply) => {
    const student = studentOf(request);
    const entrants = term.course.entry.game.contest ? scheduler.ladder.entrants() : [];
    const own = entrants.find(({ team }) => team === student.team)?.upload;
    const opponent = entrants.find(({ name }) => name === field(request, "opponent"));
    if (!own || !opponent || opponent.upload === own) {
      throw new Refusal(400, "A challenge needs your bot, and another that is on the ladder.");
    }
    const times = challengesBy(term, student).map(({ made }) => made);
    checkRate(times, CHALLENGES_PER_HOUR, "challenges");
    addChallenge(term, own, opponent);
    scheduler.wake();
    return reply.redirect("/ladder#challenges", 303);
  });

  app.get("/games/:id", forRole("member"), (request, reply) => {
    const [user, id] = [found(request.user), Number(field(request, "id")) || 0];
    const seats = seatsOf(term, user, sidesIn(term.store, id));
    found(seats.length > 0);
    return sendPage(reply, gamePage({ term, user }, id, readGame(term.store, id), seats));
  });

  addFinal(app, term);
}

/** A tournament's static site, made page by page as it is asked for. */
function addFinal(app: FastifyInstance, term: Term): void {
  const files = siteFiles();
  let kept: { settings: string; site?: Site } | undefined;
  app.get("/final/*", forRole("member"), (request, reply) => {
    const stage = finalStage(term);
    found(stage === "published" || (stage === "played" && request.user === TEACHER));
    const path = field(request, "*") || "index.html";
    const file = files.get(path);
    if (file) return reply.type(path.endsWith(".css") ? "text/css" : "text/javascript").send(file);
    // Each final has a seed of its own.
    const [{ settings }] = term.store.rows<{ settings: string }>("SELECT settings FROM tournament");
    if (kept?.settings !== settings || kept.site?.title !== term.course.title)
      kept = { settings, site: finalSite(term) };
    return sendPage(reply, found(sitePages(found(kept.site), term.store).get(path))());
  });
}
