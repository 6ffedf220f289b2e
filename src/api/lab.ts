/** `gridarena/lab`. What is exported here is promised. */
export { Hero } from "../lab/hero.js";
export { main } from "../lab/main.js";
export { Maze } from "../lab/maze.js";
export { Minotaur } from "../lab/minotaur.js";
