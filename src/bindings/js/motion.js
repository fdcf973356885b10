// Tile maps, and moving among tiles and solid sprites.

import {borrowText, put, putAll, putIfGiven, receive, receiveAll, uint32} from './fields.js';
import {blockOf, disown, locateFrame, own} from './lifetime.js';
import {allocate, c, check, invalid, scoped} from './native.js';
import {judge} from './pairs.js';
import * as S from './structs.js';

const destroyMap = (address) => c.free(address);

export class TileMap {
  #cells;

  // One block has the struct, then the tiles, then the cells.
  constructor(cells, {tileSize, position, tiles = [], overhang} = {}) {
    const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
    if (!cells.every((row) => row.length === columns)) {
      throw invalid('expected rows of cells, all of one length');
    }
    if (!Array.isArray(tiles)) throw invalid('expected a list of tiles, by id');
    const cellsOffset = S.TileMap.size + tiles.length * S.Tile.size;
    const address = allocate(cellsOffset + rows * columns * uint32.size);
    const block = own(this, address, destroyMap);
    this.#cells = address + cellsOffset;
    Object.defineProperties(this, {columns: {value: columns}, rows: {value: rows}});

    try {
      S.TileMap.write(address, {
        columns, rows, tileSize: tileSize ?? null, position, overhang, cells: this.#cells,
        tiles: address + S.TileMap.size, tileCount: tiles.length,
      });
      tiles.forEach((tile, id) => {
        const {frame, solid = true} = tile ?? {};
        if (frame) block.hold(id, locateFrame(frame).block);
        const place = address + S.TileMap.size + id * S.Tile.size;
        S.Tile.write(place, {frame: frame ?? undefined, flags: {notSolid: !solid}});
      });
      cells.forEach((line, row) => line.forEach((cell, column) => this.set(column, row, cell)));
    } catch (error) {
      this.free();
      throw error;
    }
  }

  #locate(column, row) {
    blockOf(this);
    const within = (index, count) => Number.isInteger(index) && index >= 0 && index < count;
    if (!within(column, this.columns) || !within(row, this.rows)) {
      throw invalid(`the map has no cell at column ${column}, row ${row}`);
    }
    return this.#cells + (row * this.columns + column) * uint32.size;
  }

  get(column, row) {
    return uint32.read(this.#locate(column, row));
  }

  set(column, row, cell) {
    uint32.write(this.#locate(column, row), cell);
  }

  free() {
    disown(this);
  }
}

export function locateMap(map) {
  if (!(map instanceof TileMap)) throw invalid('expected a TileMap');
  return blockOf(map).address;
}

export function collideTiles(sprite, map, {kind, rules} = {}) {
  return scoped(() => judge(S.Verdict, S.TileContact, (...results) => c.hitloom_collide_tiles(
    put(S.Sprite, sprite), borrowText(kind), locateMap(map), putIfGiven(S.Rules, rules),
    ...results)));
}

export function move(sprite, velocity, options = {}) {
  const {response = 'slide', map, kind, solidKind, rules} = options;
  const solids = Array.from(options.solids ?? []).filter((solid) => solid !== sprite);
  return scoped(() => {
    const firstSolid = putAll(S.Sprite, solids);
    const request = put(S.Move, {
      velocity: velocity ?? null, response, kind, solidKind, map: map ? locateMap(map) : 0,
      solids: firstSolid, solidCount: solids.length, rules: putIfGiven(S.Rules, rules),
    });
    let result;
    const hits = receiveAll(S.MoveHit, (...buffer) => {
      result = receive(S.MoveResult, (address) =>
        check(c.hitloom_move(put(S.Sprite, sprite), request, address, ...buffer)));
      return result.hitTotal;
    });
    for (const hit of hits) {
      hit.solid = hit.solid ? solids[(hit.solid - firstSolid) / S.Sprite.size] : null;
    }
    const {position, sides, startedInside, wayOut} = result;
    return {position, velocity: result.velocity, sides, startedInside, wayOut, hits};
  });
}
