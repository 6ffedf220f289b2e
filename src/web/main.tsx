/** app.js: the browser app. */
import { render } from "preact";
import { App } from "./app.js";
import { installer } from "./offline/install.js";
import { store } from "./store/store.js";
import { keepKeysOnBoards } from "./ui/focus.js";

const root = document.getElementById("app") ?? document.body;
store.open();
installer.start();
keepKeysOnBoards(root);
root.replaceChildren();
render(<App />, root);
