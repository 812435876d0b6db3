#version 100
precision highp float;
varying vec2 v_local;
varying vec4 v_shape;
varying vec2 v_edge;
varying vec4 v_colour;

void main() {
    float outside = length(max(abs(v_local) - v_shape.xy, 0.0)) - v_shape.z;
    float cover = clamp(0.5 - max(outside, -outside - v_shape.w) * v_edge.x, 0.0, 1.0);
    gl_FragColor = v_colour * (cover * mix(1.0, cover * cover, v_edge.y));
}
