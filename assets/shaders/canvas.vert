#version 100
attribute vec2 at;
attribute vec2 local;
attribute vec4 shape;
attribute vec2 edge;
attribute vec4 colour;
uniform vec2 window;
varying vec2 v_local;
varying vec4 v_shape;
varying vec2 v_edge;
varying vec4 v_colour;

void main() {
    gl_Position = vec4(at / window * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    v_local = local;
    v_shape = shape;
    v_edge = edge;
    v_colour = colour / 255.0;
}
