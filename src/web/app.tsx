import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { messageOf } from "../core/errors.js";
import { WEB_GAMES } from "./games/index.js";
import type { PlayableGame } from "./games/playable-game.js";
import { DropTarget } from "./screens/drop-target.js";
import { Home } from "./screens/home.js";
import { OpenedScreen } from "./screens/opened-screen.js";
import { PlayScreen } from "./screens/play-screen.js";
import { TopBar } from "./screens/top-bar.js";
import { WatchScreen } from "./screens/watch-screen.js";
import { WorkshopLoader } from "./screens/workshop-loader.js";
import { StoreNotice } from "./store/store-notice.js";
import { Problem } from "./ui/fields.js";
import { dropQuestion, QuestionArea } from "./ui/question.js";
import { useRoute } from "./ui/route.js";
import { ToastArea, toast } from "./ui/toast.js";

export function App(): VNode {
  const [page = "", gameId, code] = useRoute();
  const webGame = WEB_GAMES.find(({ entry }) => entry.game.id === gameId);
  const [title, screen] = screenFor(page, webGame, code);
  const [failure, retry] = useErrorBoundary();
  useLayoutEffect(() => {
    document.title = title ? `${title} · gridarena` : "gridarena";
    scrollTo(0, 0);
    toast.dismissProblem();
    dropQuestion();
    retry();
  }, [title]);

  return (
    <div class="app" style={{ "--accent": webGame?.accent }}>
      <TopBar page={page} webGame={webGame} />
      <main>
        <StoreNotice />
        {failure ? (
          <Problem text={`This screen failed: ${messageOf(failure)}`} />
        ) : (
          <div key={title}>{screen}</div>
        )}
        <QuestionArea />
        <ToastArea />
        <DropTarget />
      </main>
    </div>
  );
}

function screenFor(page: string, webGame?: PlayableGame, code?: string): [title: string, VNode] {
  if (page === "opened") return ["Viewer", <OpenedScreen />];
  if (!webGame) return ["", <Home />];
  const { title } = webGame.entry;
  if (page === "watch") return [`Watch ${title}`, <WatchScreen webGame={webGame} />];
  if (page === "workshop")
    return [`${title} workshop`, <WorkshopLoader webGame={webGame} exerciseId={code} />];
  if (page === "edit" && webGame.Editor)
    return [`${title} editor`, <webGame.Editor webGame={webGame} />];
  return [title, <PlayScreen webGame={webGame} code={code} />];
}
