/** app.js: the browser app. */
import { render } from "preact";
import { App } from "./app.js";
import { store } from "./store/store.js";

const root = document.getElementById("app") ?? document.body;
store.open();
root.replaceChildren();
render(<App />, root);
