// Plays the scene from the page for nine ticks, and prints where its Arcade sprite ends.
import { start } from "./browser.cjs";

const scene = await start((await import("./fight.js")).Fight);
for (let tick = 1; tick <= 9; tick++) {
  console.log(tick);
  scene.game.loop.delta = 1000 / 60;
  scene.game.step(tick * 17, 17);
}
const { x, body, frame } = scene.runner;
console.log(frame.name, ...[x, body.x - x, body.width].map(Math.round));
