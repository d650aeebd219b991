// Draws many discs in one instanced WebGL2 call, coloured by speed.

import { bytesOf } from "../base/theme/palette.ts";

export interface DiscView {
  /** The point at the middle of the canvas, in metres. */
  centre: readonly [x: number, y: number];
  /** Device pixels in a metre. */
  scale: number;
  /** The speed that gets the palette's last colour. */
  maxSpeed: number;
  /** Colours as `#rrggbb`, from slow to fast. */
  palette: readonly string[];
  /** If given, the discs take the colours in turn, so many each, whatever their speed. */
  groupSizes?: readonly number[];
}

/** Gives each disc's place in the palette, from 0 to 1. Discs must be asked for in their order. */
export function shader(view: DiscView): (disc: number, vx: number, vy: number) => number {
  const { maxSpeed, groupSizes } = view;
  if (!groupSizes)
    return (_, vx, vy) => Math.min(Math.sqrt(vx * vx + vy * vy) / (maxSpeed || Infinity), 1);
  let [group, end] = [-1, 0];
  return (disc) => {
    while (disc >= end) end += groupSizes[++group] ?? Infinity;
    return Math.min(group / Math.max(1, groupSizes.length - 1), 1);
  };
}

export interface DiscLayer {
  /** Replaces the picture. `frame` holds x, y, vx, vy and radius for each disc. */
  draw(frame: Float64Array, view: DiscView): void;
  /** Gives the context back, since a browser allows only a few. The canvas is then of no use. */
  dispose(): void;
}

const FRAME_STRIDE = 5;
/** x, y and radius in pixels from the middle, and speed as a fraction of the fastest colour's. */
const INSTANCE_STRIDE = 4;
/** A smaller disc could fall between the centres of pixels, and flicker or vanish. */
const SMALLEST_RADIUS_PX = 0.75;

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec4 disc;
uniform vec2 halfSize;
uniform sampler2D palette;
out vec2 offset;
flat out float radius;
flat out vec3 colour;
void main() {
  radius = disc.z;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vec2 place = clamp(disc.xy + corner * (radius + 0.5), -halfSize, halfSize);
  offset = place - disc.xy;
  float stops = float(textureSize(palette, 0).x);
  colour = texture(palette, vec2((0.5 + disc.w * (stops - 1.0)) / stops, 0.5)).rgb;
  gl_Position = vec4(place / halfSize, 0.0, 1.0);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec2 offset;
flat in float radius;
flat in vec3 colour;
out vec4 pixel;
void main() {
  pixel = vec4(colour, 1.0) * clamp(radius + 0.5 - length(offset), 0.0, 1.0);
}`;

/** Binds all that drawing needs, for good, and returns the one uniform that changes. */
function setUp(gl: WebGL2RenderingContext): WebGLUniformLocation | null {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(kind);
    if (!shader) return null;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return null;
  gl.useProgram(program);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, INSTANCE_STRIDE, gl.FLOAT, false, 0, 0);
  gl.vertexAttribDivisor(0, 1);

  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);

  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return gl.getUniformLocation(program, "halfSize");
}

function uploadPalette(gl: WebGL2RenderingContext, palette: readonly string[]): void {
  const bytes = Uint8Array.from(palette.flatMap((colour) => [...bytesOf(colour), 255]));
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, palette.length, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
}

/**
 * Writes the discs that are in view and returns their number. The camera is applied here, in double
 * precision, because the graphics card's single precision would fail far from the origin.
 */
function project(
  frame: Float64Array,
  view: DiscView,
  [halfWidth, halfHeight]: readonly [number, number],
  instances: Float32Array,
): number {
  const { centre, scale } = view;
  const [centreX, centreY] = centre;
  const shadeOf = shader(view);
  let end = 0;
  for (let i = 0; i < frame.length; i += FRAME_STRIDE) {
    const x = ((frame[i] as number) - centreX) * scale;
    const y = ((frame[i + 1] as number) - centreY) * scale;
    const radius = Math.max((frame[i + 4] as number) * scale, SMALLEST_RADIUS_PX);
    if (Math.abs(x) > halfWidth + radius || Math.abs(y) > halfHeight + radius) continue;
    const vx = frame[i + 2] as number;
    const vy = frame[i + 3] as number;
    instances[end++] = x;
    instances[end++] = y;
    instances[end++] = radius;
    instances[end++] = shadeOf(i / FRAME_STRIDE, vx, vy);
  }
  return end / INSTANCE_STRIDE;
}

/** Returns `null` where there is no WebGL2. The caller sets the canvas's width and height. */
export function createDiscLayer(canvas: HTMLCanvasElement): DiscLayer | null {
  // The shader smooths edges itself. The buffer is kept so that the picture can be saved later.
  const options: WebGLContextAttributes = {
    antialias: false,
    depth: false,
    preserveDrawingBuffer: true,
  };
  const gl = canvas.getContext("webgl2", options);
  let halfSizeUniform = gl && setUp(gl);
  if (!gl || !halfSizeUniform) return null;
  let instances = new Float32Array(0);
  let last: Parameters<DiscLayer["draw"]> | undefined;

  const draw: DiscLayer["draw"] = (frame, view) => {
    last = [frame, view];
    if (gl.isContextLost()) return;
    const needed = (frame.length / FRAME_STRIDE) * INSTANCE_STRIDE;
    if (instances.length < needed) instances = new Float32Array(needed);
    const halfSize = [canvas.width / 2, canvas.height / 2] as const;
    const count = project(frame, view, halfSize, instances);

    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.uniform2f(halfSizeUniform, ...halfSize);
    uploadPalette(gl, view.palette);
    gl.bufferData(gl.ARRAY_BUFFER, instances.subarray(0, count * INSTANCE_STRIDE), gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  };

  const listening = new AbortController();
  const { signal } = listening;
  // Without this the browser would never restore the context.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault(), { signal });
  const restore = (): void => {
    halfSizeUniform = setUp(gl);
    if (last) draw(...last);
  };
  canvas.addEventListener("webglcontextrestored", restore, { signal });

  return {
    draw,
    dispose() {
      listening.abort();
      gl.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}
