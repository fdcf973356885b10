// Just enough of a browser for a whole Phaser game. Files come from the working folder, and the
// canvas only lists the images that it is told to draw, in `drawn`.
const fs = require("fs");

const nothing = () => {};
const read = (url) => fs.readFileSync(decodeURIComponent(url.split("#")[0]));

function context(canvas) {
  let matrix = [1, 0, 0, 1, 0, 0];
  const methods = {
    canvas,
    getImageData: () => ({ data: new Uint8ClampedArray(4) }),
    setTransform: (...numbers) => (matrix = numbers),
    drawImage(image, sx, sy, sw, sh, x, y, width) {
      const [a, , , d, e, f] = matrix;
      const sides = [a * x + e, a * (x + width) + e];
      drawn.push({ file: image.file, region: [sx, sy, sw, sh], sides, top: d * y + f });
    },
  };
  return new Proxy(methods, { get: (own, key) => own[key] ?? nothing });
}

class Element {
  style = {};
  addEventListener() {}
  removeEventListener() {}
  appendChild() {}
  getBoundingClientRect = () => ({ left: 0, top: 0, width: 800, height: 600 });
  getContext = (type) => (type === "2d" ? context(this) : null);
}

class Image extends Element {
  set src(url) {
    const isInline = url.startsWith("data:");
    const png = isInline ? Buffer.from(url.split(",")[1], "base64") : read(url);
    this.file = decodeURIComponent(url);
    [this.width, this.height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    setImmediate(() => this.onload?.());
  }
}

class XMLHttpRequest {
  open(method, url) {
    Object.assign(this, { responseText: read(url).toString(), readyState: 4, status: 200 });
  }
  send() {
    setImmediate(() => this.onload({ target: this }));
  }
}

const document = Object.assign(new Element(), {
  readyState: "complete",
  body: new Element(),
  documentElement: new Element(),
  createElement: () => new Element(),
});
const globals = {
  window: globalThis,
  self: globalThis,
  document,
  navigator: { userAgent: "", appVersion: "" },
  screen: {},
  drawn: [],
  Element,
  Image,
  XMLHttpRequest,
  HTMLCanvasElement: Element,
  HTMLVideoElement: class {},
  CanvasRenderingContext2D: class {},
  addEventListener: nothing,
  removeEventListener: nothing,
  requestAnimationFrame: nothing,
  focus: nothing,
};
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, writable: true });

globalThis.Phaser = require("phaser/dist/phaser.min.js");
console.warn = (...words) => {
  throw new Error(words.join(" "));
};

// Resolves to the scene once it has been created. From then on, only game.step() moves time.
exports.start = async (scene) => {
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    banner: false,
    audio: { noAudio: true },
    loader: { imageLoadType: "HTMLImageElement" },
    scene,
  });
  while (!game.scene.scenes[0]?.sys.isActive()) {
    await new Promise(setImmediate);
    if (game.isRunning && !game.scene.scenes[0]?.sys.isActive()) game.step(0, 0);
  }
  return game.scene.scenes[0];
};
