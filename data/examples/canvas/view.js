// Paints sprites, and over them the very shapes that were tested.

import {spriteShapes, traceShape} from 'hitloom';

const ZOOM = 4;
const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d');

export const [WIDTH, HEIGHT] = [canvas.width / ZOOM, canvas.height / ZOOM];

function drawFloor() {
  for (let row = 0; row * 15 < HEIGHT; row++) {
    for (let column = 0; column * 15 < WIDTH; column++) {
      pen.fillStyle = (row + column) % 2 ? '#2b3045' : '#272c3f';
      pen.fillRect(column * 15, row * 15, 15, 15);
    }
  }
}

function drawSprite({image, frame: {region, origin}, x, y, flipX, scale = 1}) {
  pen.save();
  pen.translate(x, y);
  pen.scale(flipX ? -scale : scale, scale);
  pen.fillStyle = '#0004';
  pen.beginPath();
  pen.ellipse(0, 0, 17, 3, 0, 0, 2 * Math.PI);
  pen.fill();
  const {w, h} = region;
  pen.drawImage(image, region.x, region.y, w, h, -origin.x, -origin.y, w, h);
  pen.restore();
}

function drawShape(shape, colour, fillAlpha) {
  pen.beginPath();
  traceShape(pen, shape, 1.5);
  pen.strokeStyle = colour;
  pen.fillStyle = colour + fillAlpha;
  pen.fill();
  pen.stroke();
}

function drawOverlay(sprite, contact) {
  for (const {role, shape, part, kind} of spriteShapes(sprite)) {
    if (role !== 'shape') continue;
    const met = part === contact?.partA || part === contact?.partB;
    if (met) drawShape(shape, '#f5c211', '33');
    else drawShape(shape, kind === 'hit' ? '#ff5a5f' : '#55a2ff', '22');
  }
}

export function draw(sprites, overlay, hit) {
  pen.setTransform(ZOOM, 0, 0, ZOOM, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.lineWidth = 2 / ZOOM;
  drawFloor();
  [...sprites].sort((a, b) => a.y - b.y).forEach(drawSprite);
  if (!overlay) return;
  for (const sprite of sprites) drawOverlay(sprite, hit?.contact);
  if (hit) drawShape({point: [hit.point.x, hit.point.y]}, '#ffffff', 'ff');
}
