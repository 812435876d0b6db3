#version 100
precision highp float;
varying vec2 v_local;
varying vec2 v_edge;
varying vec4 v_colour;
uniform sampler2D picture;

// The circle is cut here and not in the picture, so that its edge is sharp at any size.
void main() {
    float cover = clamp((1.0 - length(v_local)) * v_edge.x + 0.5, 0.0, 1.0);
    gl_FragColor = texture2D(picture, v_local * 0.5 + 0.5) * v_colour * cover;
}
