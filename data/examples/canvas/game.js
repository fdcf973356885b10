// A fox walks into a crystal, and stops or bounces.

import {Sheet, TileMap, init, move} from 'hitloom';
import {HEIGHT, WIDTH, draw} from './view.js';

const TICK_MS = 1000 / 60;
const SPEED = 1.5; // pixels a tick
const REBOUND_TICKS = 20;

const find = (selector) => document.querySelector(selector);

async function load(name) {
  const url = new URL(`../../samples/${name}.hitloom.json`, import.meta.url);
  const sheet = new Sheet(await (await fetch(url)).text(), name);
  const image = new Image();
  image.src = new URL(sheet.images[0], url);
  await image.decode();
  return {sheet, image};
}

const held = new Set();
addEventListener('keydown', (event) => held.add(event.code));
addEventListener('keyup', (event) => held.delete(event.code));
addEventListener('blur', () => held.clear());

function steering() {
  const x = held.has('KeyD') - held.has('KeyA');
  const y = held.has('KeyS') - held.has('KeyW');
  const scale = SPEED / (Math.hypot(x, y) || 1);
  return {x: x * scale, y: y * scale};
}

await init();
const [fighter, obstacle] = await Promise.all([load('fighter'), load('obstacle')]);

// A sprite is any object with a frame and a pose.
const fox = {image: fighter.image, frame: fighter.sheet.frame('idle_0'), x: 70, y: 105};
const crystal = {image: obstacle.image, frame: obstacle.sheet.frame(0), x: 165, y: 105, scale: 2};

// Eight tiles, each as large as the canvas, wall it in.
const walls = new TileMap([[1, 1, 1], [1, 0, 1], [1, 1, 1]], {
  tileSize: {x: WIDTH, y: HEIGHT},
  position: {x: -WIDTH, y: -HEIGHT},
});

let ticks = 0;
let velocity = {x: 0, y: 0};
let reboundEnds = 0;
let lastHit = null;

function tick() {
  ticks++;
  if (ticks >= reboundEnds) {
    velocity = steering();
    if (velocity.x) fox.flipX = velocity.x < 0;
  }
  fox.frame = fighter.sheet.animation(velocity.x || velocity.y ? 'walk' : 'idle').atTick(ticks);

  const response = find('[name=response]:checked').value;
  const moved = move(fox, velocity, {response, solids: [crystal], map: walls});
  Object.assign(fox, moved.position);
  velocity = moved.velocity;
  if (moved.hits.length > 0 && response === 'bounce') reboundEnds = ticks + REBOUND_TICKS;

  const hit = moved.hits.find(({solid}) => solid === crystal);
  if (hit) {
    lastHit = {...hit, tick: ticks};
    const verb = response === 'bounce' ? 'Bounced' : 'Stopped';
    const words = `${verb}: ${hit.contact.partA} met ${hit.contact.partB}`;
    if (find('#met').textContent !== words) find('#met').textContent = words;
  }
}

let clock = performance.now();

function show(now) {
  // Ticks keep their rate on any screen, and do not catch up after a pause.
  for (clock = Math.max(clock, now - 100); clock < now; clock += TICK_MS) tick();
  draw([crystal, fox], find('#overlay').checked, ticks - lastHit?.tick < 45 ? lastHit : null);
  find('#place').textContent = `${fox.frame.name} at ${fox.x.toFixed(2)}, ${fox.y.toFixed(2)}`;
  requestAnimationFrame(show);
}

find('#met').textContent = 'Walk into the crystal';
requestAnimationFrame(show);
