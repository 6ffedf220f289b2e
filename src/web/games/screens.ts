/** The games' own screens, which load together on demand. Apart, they would be many small chunks. */
export { Play as MinesPlay } from "./mines/play/play.js";
export { Editor as MazeEditor } from "./minotaur/editor/editor.js";
export { Play as MinotaurPlay } from "./minotaur/play.js";
export { Play as PyRatPlay } from "./pyrat/play.js";
