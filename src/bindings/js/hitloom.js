// Hitbox files and 2D collision queries. hitloom.d.ts describes each of these.

export {contactShapes, spriteShapes, tileShapes, traceShape} from './debug.js';
export {TileMap, collideTiles, move} from './motion.js';
export {HitloomError, init, version} from './native.js';
export {collide, countPixels, measureShapes, nearest, sweep, sweepShapes} from './pairs.js';
export {Sheet} from './sheet.js';
export {World} from './world.js';
