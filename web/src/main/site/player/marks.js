// Draws what lies over the cells, at the screen's full sharpness: neighbour counts, the picked cell and labels.

/** @import { Picture } from "../engine/api.js" */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {number} scale how many of the screen's pixels lie along one of the picture's
 */
export function drawMarks(canvas, picture, scale) {
  canvas.hidden = picture.counts.length + picture.picked.length + picture.labels.length === 0;
  const pen = canvas.getContext("2d");
  if (canvas.hidden || !pen) {
    return;
  }
  Object.assign(canvas, { width: picture.width * scale, height: picture.height * scale });
  pen.scale(scale, scale);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const style = getComputedStyle(canvas);
  drawCounts(pen, picture, style.fontFamily);
  drawPicked(pen, picture, style.color);
  drawLabels(pen, picture, style.fontFamily);
}

/** @type {(pen: CanvasRenderingContext2D, picture: Picture, font: string) => void} */
function drawCounts(pen, { counts, cellSize }, font) {
  pen.font = `500 ${Math.round(cellSize * 0.55)}px ${font}`;
  for (let i = 0; i < counts.length; i += 4) {
    const [x, y, count, colour] = counts.subarray(i, i + 4);
    const brightness = 0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 0xff) + 0.1 * (colour & 0xff);
    pen.fillStyle = brightness > 140 ? "#14171c" : "#fff";
    pen.globalAlpha = count === 0 ? 0.25 : 1;
    pen.fillText(String(count), x + (cellSize + 1) / 2, y + cellSize / 2 + 1.5, cellSize - 2);
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: CanvasRenderingContext2D, picture: Picture, colour: string) => void} */
function drawPicked(pen, { picked, cellSize }, colour) {
  pen.strokeStyle = pen.fillStyle = colour;
  picked.forEach(({ x, y, alive }, index) => {
    pen.beginPath();
    if (index === 0) {
      pen.lineWidth = 2.5;
      pen.roundRect(x, y, cellSize + 1, cellSize + 1, cellSize / 8);
    } else {
      pen.globalAlpha = 0.14;
      pen.fillRect(x, y, cellSize, cellSize);
      pen.globalAlpha = 1;
      if (alive) {
        pen.lineWidth = 2;
        pen.arc(x + (cellSize + 1) / 2, y + (cellSize + 1) / 2, cellSize * 0.38, 0, 2 * Math.PI);
      }
    }
    pen.stroke();
  });
}

/** @type {(pen: CanvasRenderingContext2D, picture: Picture, font: string) => void} */
function drawLabels(pen, { labels }, font) {
  const lineHeight = 18;
  pen.font = `600 14px ${font}`;
  for (const { x, y, text } of labels) {
    const lines = text.split("\n");
    const width = Math.max(...lines.map((line) => pen.measureText(line).width)) + 16;
    const height = lines.length * lineHeight + 8;
    pen.fillStyle = "#1d2129d9";
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, 7);
    pen.fill();
    pen.fillStyle = "#fff";
    lines.forEach((line, index) => pen.fillText(line, x, y + 1 + (index - (lines.length - 1) / 2) * lineHeight));
  }
}
