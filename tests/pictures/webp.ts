// Joins screenshots into an animated WebP. Chromium encodes each frame, and only the part that has changed.

/** Runs in a page. Gives each frame's box and its still WebP, or null for one that is like the last. */
async function encodeChanges([screenshots, quality]) {
  const frames = [];
  let last;
  for (const screenshot of screenshots) {
    const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const whole = new OffscreenCanvas(image.width, image.height).getContext("2d");
    whole.drawImage(image, 0, 0);
    const pixels = new Uint32Array(whole.getImageData(0, 0, image.width, image.height).data.buffer);
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let index = 0; index < pixels.length; index++) {
      if (pixels[index] === last?.[index]) continue;
      const [x, y] = [index % image.width, Math.floor(index / image.width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
    last = pixels;
    if (right < 0) {
      frames.push(null);
      continue;
    }
    // On the encoder's own blocks, so that no seam shows.
    const [x, y] = [left - (left % 16), top - (top % 16)];
    const part = new OffscreenCanvas(right + 1 - x, bottom + 1 - y);
    part.getContext("2d", { alpha: false }).drawImage(image, -x, -y);
    const still = await (await part.convertToBlob({ type: "image/webp", quality })).arrayBuffer();
    frames.push({
      x,
      y,
      width: part.width,
      height: part.height,
      still: btoa(Array.from(new Uint8Array(still), (byte) => String.fromCharCode(byte)).join("")),
    });
  }
  return frames;
}

function numbers(bytesEach, ...values) {
  const buffer = Buffer.alloc(bytesEach * values.length);
  values.forEach((value, index) => buffer.writeUIntLE(value, index * bytesEach, bytesEach));
  return buffer;
}

function chunk(name, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), numbers(4, body.length), body, Buffer.alloc(body.length % 2)]);
}

function pictureIn(still) {
  for (let at = 12; at < still.length;) {
    const length = still.readUInt32LE(at + 4);
    if (still.toString("latin1", at, at + 4) === "VP8 ")
      return chunk("VP8 ", still.subarray(at + 8, at + 8 + length));
    at += 8 + length + (length % 2);
  }
  throw new Error("Chromium's WebP has no lossy picture in it.");
}

/** It loops for ever. */
export async function animatedWebp(page, screenshots, frameMs, quality = 0.6) {
  const encoded = await page.evaluate(encodeChanges, [
    screenshots.map((one) => one.toString("base64")),
    quality,
  ]);
  const frames = [];
  for (const frame of encoded) {
    if (frame) frames.push({ ...frame, duration: frameMs });
    else frames.at(-1).duration += frameMs;
  }
  const IS_ANIMATED = 2;
  return chunk(
    "RIFF",
    Buffer.from("WEBP"),
    chunk("VP8X", numbers(4, IS_ANIMATED), numbers(3, frames[0].width - 1, frames[0].height - 1)),
    chunk("ANIM", numbers(4, 0), numbers(2, 0)),
    ...frames.map(({ x, y, width, height, duration, still }) =>
      chunk(
        "ANMF",
        numbers(3, x / 2, y / 2, width - 1, height - 1, duration),
        numbers(1, 0),
        pictureIn(Buffer.from(still, "base64")),
      ),
    ),
  );
}
